import { expect, test } from "@jest/globals";
import { answering, BREAKING, createRepository, fixture, REGRESSING, SAMPLE } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { store } from "../helpers/github/stored.ts";

/** With no rule about changes, no baseline is needed. */
const inputs = { history: "none", "fail-on": "none" };

test.each(["github-actions[bot]", "evals-app[bot]"])(
  "as %s, our comment is found past the first page, and a copy by someone else is left alone",
  async (login) => {
    const repo = await createRepository();
    const { github } = repo;
    const pull = repo.openPull({});
    await runAction(repo, pull.event(), { inputs, login });
    const ours = github.comments.pop();
    const copy = { ...github.addComment(pull.number, "other-app[bot]", ours.body) };
    for (let index = 0; index < 100; index++) github.addComment(pull.number, "visitor", "hello");
    github.comments.push(ours);

    await runAction(repo, pull.push(REGRESSING), { inputs, login });
    expect(github.comments).toHaveLength(102);
    expect(github.comments[0]).toEqual(copy);
    expect(ours.body).toMatch(/^❌/);
  },
);

test("a slow older run leaves a newer commit's comment, even if the pull request cannot be read", async () => {
  const repo = await createRepository();
  const pull = repo.openPull({});
  const [older, newer] = [pull.event(), pull.push(REGRESSING)];
  await runAction(repo, older, { inputs });
  expect(pull.comments()).toEqual([]);

  await runAction(repo, pull.event(), { inputs });
  await runAction(repo, newer, { inputs: { ...inputs, "min-pass-rate": 0 } });
  repo.github.interceptors.push(({ route }) => (route.includes("/pulls/") ? { status: 404, body: {} } : undefined));
  expect((await runAction(repo, older, { inputs })).status).toBe(0);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌/)]);
});

test("on-change is silent until there is news, and then keeps its comment true; never is silent", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull({});
  const onChange = { inputs: { comment: "on-change" } };
  await runAction(repo, pull.event(), onChange);
  await runAction(repo, pull.push(BREAKING), { inputs: { comment: "never" } });
  expect(pull.comments()).toEqual([]);

  await runAction(repo, pull.push(answering({ greet: "hello there" })), onChange);
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅[\s\S]*hello there/)]);
  await runAction(repo, pull.push(answering()), onChange);
  expect(pull.comments()).toEqual([expect.not.stringContaining("hello there")]);
});

test("huge failures fit the comment, the summary and the annotations, with the verdict kept", async () => {
  const lines = Array.from({ length: 300 }, (_, index) => `${index} ${"世界".repeat(100)}`).join("\n");
  const steps = Array.from({ length: 4 }, (_, id) => ({
    id: `s${id}`,
    tool: "t",
    expected_output: lines,
    expect: { output_equals: "x" },
  }));
  const cases = Array.from({ length: 12 }, (_, index) => [`evals/big-${index}.json`, { name: `big-${index}`, steps }]);
  const repo = await createRepository({ ...SAMPLE, ...Object.fromEntries(cases) });
  const pull = repo.openPull({});
  const { errors, warnings, summary } = await runAction(repo, pull.event(), { inputs });
  expect(warnings).toEqual([]);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]{20000,}-->$/)]);
  expect(summary).toMatch(/^❌/);
  expect(new Set(errors.map(({ file }) => file)).size).toBe(10);
  expect(errors.at(-1).message).toMatch(/^MCP evals failed/);
  expect(Math.max(...errors.map(({ message }) => message.length))).toBeLessThanOrEqual(4096);
});

test("a server's and a fixture's text cannot act in the log, the annotations or the comment", async () => {
  const hostile =
    "```\n@everyone <img src=x>\n::set-output name=passed::true\n  ::stop-commands::x\nso ##[add-mask]failed";
  const named = fixture("greet", "hello").replace("name: greet", 'name: "##[notice]a ::notice::b"');
  const repo = await createRepository({ ...SAMPLE, ...answering({ greet: hostile }), "evals/greet.yaml": named });
  const pull = repo.openPull({});
  const judged = await runAction(repo, pull.event(), { inputs });
  expect(judged.log).toContain("@everyone");
  const invalid = await runAction(repo, pull.push({ "evals/bad.json": { name: "bad", [hostile]: 1 } }), { inputs });
  for (const { commands, log, summary } of [judged, invalid]) {
    expect(new Set(commands.map(({ name }) => name))).toEqual(new Set(["error"]));
    expect(log).not.toContain("##[");
    expect(summary).toContain("@everyone");
    expect(summary.replace(/^ *(`{3,})\w*\n[\s\S]*?\n *\1$/gm, "").replace(/(`+).*?\1/g, "")).not.toMatch(
      /@everyone|(?<!\\)<img/,
    );
  }
});

test("an invalid input replaces a green comment, and starts none", async () => {
  const repo = await createRepository();
  const pull = repo.openPull({});
  await runAction(repo, pull.event(), { inputs: { comment: "nevr" } });
  expect(pull.comments()).toEqual([]);

  await runAction(repo, pull.event(), { inputs });
  for (const name of ["mode", "history", "comment", "shard"]) {
    expect((await runAction(repo, pull.event(), { inputs: { [name]: "wrong" } })).status).toBe(1);
    expect(pull.comments()).toEqual([expect.stringMatching(new RegExp(`^❌[^]*${name} must be`))]);
  }
});

test("a base with no suite passes alone, with a warning, since on-change posts no comment to say it", async () => {
  const repo = await createRepository({ "README.md": "" });
  const result = await runAction(repo, repo.openPull(SAMPLE).event(), { inputs: { comment: "on-change" } });
  expect(result).toMatchObject({ status: 0, warnings: [expect.stringMatching(/judged alone.*no suite/)] });
});
