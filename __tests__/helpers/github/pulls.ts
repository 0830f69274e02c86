import { NOT_FOUND, paginate } from "./http.ts";

export const showPull = ({ number, state, labels, head, base }) => ({
  number,
  state,
  labels: labels.map((name) => ({ name })),
  head: { ...head },
  base: { ...base },
});

export const pullRoutes = [
  [
    "GET /repos/{owner}/{repo}/pulls/{pull_number}",
    "pull-requests: read",
    ({ pulls }, { path }) => {
      const pull = pulls.find(({ number }) => number === Number(path.pull_number));
      return pull ? { body: showPull(pull) } : NOT_FOUND;
    },
  ],
  [
    "GET /repos/{owner}/{repo}/pulls",
    "pull-requests: read",
    ({ pulls }, request) => {
      const { state: wanted = "open", head: label } = request.query;
      const hasHead = ({ repo, ref }) => !label || label === `${repo.owner.login}:${ref}`;
      return paginate(request, pulls.filter(({ state, head }) => state === wanted && hasHead(head)).map(showPull));
    },
  ],
];
