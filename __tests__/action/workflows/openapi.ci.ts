import { expect, test } from "@jest/globals";
import { BREAKING, createRepository } from "../../helpers/github/repository.ts";
import { checkOut, runAction } from "../../helpers/github/runner.ts";
import { ROUTES } from "../../helpers/github/server.ts";
import { FORK } from "../../helpers/github/state.ts";
import { store } from "../../helpers/github/stored.ts";
import { faultsOf } from "./openapi.ts";

const isRest = (route) => route.includes(" /repos/");

test("the Action's requests and the stand-in's replies fit GitHub's description, on every REST route", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  repo.advance();
  const pull = repo.openPull(BREAKING, { from: FORK });
  pull.labels.push("bug");
  for (let index = 0; index < 101; index++) repo.github.addComment(pull.number, "visitor", "hello");
  const event = pull.event();
  await runAction(repo, event, { workspace: checkOut(repo, pull.head.sha), inputs: { comment: "never" } });
  await runAction(repo, repo.onMain("workflow_run", { workflow_run: event.run }), { inputs: { mode: "comment" } });
  await runAction(repo, pull.accept(), { inputs: { comment: "never" } });
  await runAction(repo, pull.push({}), {
    permissions: { actions: "read", contents: "read", "pull-requests": "write" },
  });

  const exchanges = repo.github.exchanges.filter(({ route }) => isRest(route));
  expect(exchanges.flatMap(faultsOf)).toEqual([]);
  expect(new Set(exchanges.map(({ route }) => route))).toEqual(new Set(ROUTES.map(([route]) => route).filter(isRest)));
});

const valid = {
  route: "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
  path: { owner: "acme", repo: "app", issue_number: "1" },
  query: {},
  json: { body: "text" },
  status: 201,
  reply: { id: 1, user: { login: "someone" } },
};

test.each([
  ["an unknown route", { route: "POST /repos/{owner}/{repo}/notes" }],
  ["a parameter of the wrong type", { path: { ...valid.path, issue_number: "first" } }],
  ["an unknown parameter", { query: { marker: "x" } }],
  ["a request without a required field", { json: {} }],
  ["a status that GitHub does not give", { status: 200 }],
  ["a reply's field of the wrong type", { reply: { id: "1" } }],
  ["a reply's invented field", { reply: { user: { is_bot: true } } }],
])("the check refuses %s", (_name, change) => {
  expect(faultsOf(valid)).toEqual([]);
  expect(faultsOf({ ...valid, ...change })).toHaveLength(1);
});
