import { tmpdir } from "node:os";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { createRedactor } from "../../src/record/redaction.ts";
import { secretsAmong, secretsAmongPassed, secretsInArguments } from "../../src/record/secrets.ts";
import { logTail, recordedMessage, recordedOutput } from "../../src/runner/recording.ts";

const VALUE = "hunter2-hunter2";

test.each([
  "API_KEY",
  "GITHUB_TOKEN",
  "PGPASSWORD",
  "DB_PASS",
  "AWS_SECRET_ACCESS_KEY",
  "X-Api-Key",
  "Authorization",
  "Cookie",
  "apiKey",
  "INPUT_GITHUB-TOKEN",
  "SLACK_WEBHOOK_URL",
])("%s is a secret", (name) => expect(secretsAmong({ [name]: VALUE })).toContain(VALUE));

test.each([
  "PWD",
  "GIT_AUTHOR_NAME",
  "KEYBOARD",
  "MAX_TOKENS",
  "TOKEN_URL",
  "SSH_AUTH_SOCK",
  "API_KEY_FILE",
  "INPUT_KEY",
  "PASSPORT",
])("%s is not", (name) => expect(secretsAmong({ [name]: VALUE })).toEqual([]));

test("flags, counts and existing paths are not secrets, whatever their names", () => {
  expect(secretsAmong({ USE_AUTH: "false", SIGN_KEY: "1", GOOGLE_APPLICATION_CREDENTIALS: `${tmpdir()}/./.` })).toEqual(
    [],
  );
});

test("a long value passed by name is a secret unless it is a path", () => {
  const paths = {
    a: `${tmpdir()}/not/there/yet`,
    b: "./dist/server/index.js",
    c: "dist/server/index.js",
    d: "C:\\Users\\ada\\project",
  };
  const secret = "/JalrXUtnFEMI/K7MDENG/bPxRfiCY";
  expect(secretsAmongPassed({ ...paths, short: "staging", secret })).toEqual([secret]);
});

test.each([
  [["--api-key", VALUE]],
  [[`--token=${VALUE}`]],
  [["-e", `SHOP_TOKEN=${VALUE}`]],
  [["--header", `Authorization: Bearer ${VALUE}`]],
  [[`postgres://ada:${VALUE}@db/shop`]],
  [[`--url=https://shop.example/mcp?api_key=${VALUE}`]],
])("the command line %j holds a secret", (args) => {
  expect(secretsInArguments(args)).toContain(VALUE);
});

test.each([
  [`Bearer ${VALUE}`],
  [JSON.stringify({ Authorization: `Bearer ${VALUE}` })],
  [JSON.stringify({ account: { private_key: VALUE } })],
  [`Server=db;Password=${VALUE}`],
  [`Pwd=${VALUE};Server=db`],
])("whatever its name, a value of %s holds a secret", (value) => {
  expect(secretsAmong({ SETTINGS: value })).toContain(VALUE);
});

test("a password inside any URL is hidden, known or not", () => {
  expect(createRedactor({}).text("at redis://:pw@cache and https://ada:pw@host:8080/a@b")).toBe(
    "at redis://:***@cache and https://ada:***@host:8080/a@b",
  );
});

test("the values inside a secret that holds assignments are hidden", () => {
  expect(createRedactor({ MCP_EVAL_SECRETS: "# Shop\r\nSHOP=hunter2\r\n" }).text("got hunter2")).toBe("got ***");
});

test("each line of a long secret is hidden alone", () => {
  const redactor = createRedactor({ PRIVATE_KEY: "first-line-of-the-key\nsecond-line-of-the-key\n" });
  expect(redactor.text("bad: second-line-of-the-key")).toBe("bad: ***");
});

const secrets = fc.array(
  fc.string({ unit: "grapheme", minLength: 8 }).filter((text) => text.trim().length >= 8 && !text.includes("*")),
  { minLength: 1 },
);
const SPELLINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => Buffer.from(text).toString("base64"),
];

test("no secret survives, however it is spelt and wherever it stands", () => {
  const property = fc.property(secrets, fc.string(), fc.constantFrom(...SPELLINGS), (values, filler, spell) => {
    const spelt = values.map((value) => spell(value.trim()));
    const redacted = createRedactor({}, values).value({ deep: [filler + spelt.join(filler)] }).deep[0];
    expect(spelt.filter((secret) => redacted.includes(secret))).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("text without a secret is left as it is", () => {
  const redactor = createRedactor({ API_KEY: VALUE });
  fc.assert(
    fc.property(fc.string(), (text) => redactor.text(text) === text),
    { seed: 3 },
  );
});

test("a secret at the place where a text is cut leaves no part behind", () => {
  const redactor = createRedactor({ API_KEY: VALUE });
  const volatile = { literals: {}, patterns: [], at: 0 };
  expect(
    recordedOutput({ output: "x".repeat(99_992) + VALUE + "x".repeat(99) }, redactor, volatile).output,
  ).not.toContain("hunter");
  expect(recordedMessage("x".repeat(1992) + VALUE, redactor)).not.toContain("hunter");
  expect(logTail(VALUE + "x".repeat(1992), redactor)).not.toContain("hunter");
});
