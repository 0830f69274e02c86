import { NOT_FOUND, paginate, refuse } from "./http.ts";

const show = ({ id, user, body }) => ({ id, user, body });
const tooLong = ({ body }) => body.length > 65_536 && refuse(422, "Body is too long (maximum is 65536 characters)");

export const commentRoutes = [
  [
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    "pull-requests: read",
    ({ comments }, request) =>
      paginate(request, comments.filter(({ number }) => number === Number(request.path.issue_number)).map(show)),
  ],
  [
    "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
    "pull-requests: write",
    (state, { path, json, login }) =>
      tooLong(json) || { status: 201, body: show(state.addComment(Number(path.issue_number), login, json.body)) },
  ],
  [
    "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",
    "pull-requests: write",
    ({ comments }, { path, json }) => {
      const comment = comments.find(({ id }) => id === Number(path.comment_id));
      if (!comment) return NOT_FOUND;
      return tooLong(json) || { body: show(Object.assign(comment, { body: json.body })) };
    },
  ],
  ["POST /graphql", "contents: read", (_state, { login }) => ({ body: { data: { viewer: { login } } } })],
];
