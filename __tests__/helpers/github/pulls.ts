import { NOT_FOUND, paginate } from "./http.ts";

export const showPull = ({ number, state, labels, head, base, merged_at = null, merge_commit_sha = null }) => ({
  merged_at,
  merge_commit_sha,
  number,
  state,
  labels: labels.map((name) => ({ name })),
  head: { ...head },
  base: { ...base },
});

export const pullRoutes = [
  [
    "GET /repos/{owner}/{repo}/issues/{issue_number}/events",
    "pull-requests: read",
    ({ pulls }, request) => paginate(request, pulls[request.path.issue_number - 1]?.events ?? []),
  ],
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
      const { state: wanted = "open", head: label, base: target } = request.query;
      const hasHead = ({ repo, ref }) => !label || label === `${repo.owner.login}:${ref}`;
      return paginate(
        request,
        pulls
          .filter(({ state, head, base }) => state === wanted && hasHead(head) && base.ref === (target ?? base.ref))
          .map(showPull),
      );
    },
  ],
];
