import { expect, test } from "@jest/globals";
import { withMadeUpSecrets } from "../../src/runner/made-up.ts";
import { expandVariables } from "../../src/suite/variables.ts";

const SPEC = {
  command: "server",
  args: ["${ACME}", "${API_KEY:-default}", "${REGION:-eu}"],
  env: { TOKEN: "${API_TOKEN}", HOOK: "${WEBHOOK_URL}", PASSWORD: "as-written" },
  headers: {},
};
const REAL = {
  ACME: "9f8e7d6c5b4a39281706f5e4",
  API_KEY: "real-key",
  API_TOKEN: "abc",
  WEBHOOK_URL: "https://hooks.test/real",
};

const started = (env, spec = SPEC) => {
  const madeUp = withMadeUpSecrets(spec, { env, variables: env });
  return { inherited: madeUp.env, ...expandVariables(spec, madeUp.variables) };
};

test("a server is started alike with secrets, with a fork's empty ones and with none", () => {
  const { spec, unset, inherited } = started(REAL);
  expect([unset, spec.args[1], spec.env.PASSWORD]).toEqual([[], "default", "as-written"]);
  expect(JSON.stringify([spec, inherited])).not.toMatch(/real|9f8e7d|"abc"/);
  expect(started({}).spec).toEqual(spec);
  expect(started(Object.fromEntries(Object.keys(REAL).map((name) => [name, ""]))).spec).toEqual(spec);
});

test("settings stay, and a password inside one does not", () => {
  const env = { REGION: "us", USE_AUTH: "true", PATH: "/bin", DB: "postgres://ann:real-password@localhost/db" };
  const { inherited, spec } = started(env);
  expect(spec.args[2]).toBe("us");
  expect(inherited).toEqual({ ...env, DB: expect.stringMatching(/^postgres:\/\/ann:madeup\w+@localhost\/db$/) });
});

test("what is unset gets the form that its name asks for", () => {
  const { spec } = started({}, { ...SPEC, args: ["${JIRA_URL}", "${JIRA_EMAIL}", "${TEAM_ID}"] });
  expect(spec.args).toEqual(["https://jira-url.example", "jira-email@example.com", "made-up-team-id"]);
});
