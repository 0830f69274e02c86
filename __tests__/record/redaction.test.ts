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
  "STRIPE_SK",
  "DISCORD_HOOK",
  "DEPLOY_HOOK_URL",
  ...["API_KEY2", "TOKEN1", "SECRETKEY", "DBPASS", "SHOP_TOKENS", "ACCESSKEY_2", "DB_PW", "MYSQLPWD", "AWS_CREDS"],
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
  ...["HOOK_EVENT", "TASK", "FACEBOOK_URL"],
  ...["OLDPWD", "PROXY_BYPASS", "MONKEY", "TOKENIZER", "MAX_OUTPUT_TOKENS", "SECRETARY", "GIT_CONFIG_KEY_0"],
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
  [["-c", `node srv.js --api-key '${VALUE}'; echo`]],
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
  [`host=db password=${VALUE} dbname=app`],
  [`host=db password='${VALUE}'`],
  [`root:${VALUE}@tcp(db:3306)/app`],
  [`jdbc:postgresql://db/app?user=u&password=${VALUE}`],
  [`mongodb://u:${VALUE}@a:27017,b:27017/app`],
  [`-Xmx1g -Ddb.password=${VALUE}`],
])("whatever its name, a value of %s holds a secret", (value) => {
  expect(secretsAmong({ SETTINGS: value })).toContain(VALUE);
});

test("a password inside any URL is hidden, known or not", () => {
  expect(createRedactor({}).text("at redis://:pw@cache and https://ada:pw@host:8080/a@b")).toBe(
    "at redis://:***@cache and https://ada:***@host:8080/a@b",
  );
});

test.each([
  ["postgres://u:pa/ss@db/app", "postgres://u:***@db/app"],
  ["postgres://u:p@ss#1@db/app?owner=a@b", "postgres://u:***@db/app?owner=a@b"],
  ["mysql://u:12/ab@db/app", "mysql://u:***@db/app"],
  [`token ghp_${"a1".repeat(18)}.`, "token ***."],
  [`-----BEGIN PRIVATE KEY-----\n${"AB".repeat(32)}\n-----END PRIVATE KEY-----`, "***"],
  ["host=db password=pw user=u", "host=db password=*** user=u"],
  ["Server=db;Pwd={a;b};", "Server=db;Pwd=***;"],
  ["open root:pw@tcp(db)/app", "open root:***@tcp(db)/app"],
  ...["http://localhost:5173/@vite", "http://h:{port}/@me", "file://C:/a@b", "login(password=given)"].map((text) => [
    text,
    text,
  ]),
])("in any text, %s reads %s", (text, hidden) => expect(createRedactor({}).text(text)).toBe(hidden));

test("each key of a list is hidden alone, and so is a secret that is learnt later", () => {
  const redactor = createRedactor({ SHOP_TOKENS: "tok-11111,tok-22222", BASIC_AUTH: "ada:pass-33333" });
  redactor.learn("late-token");
  expect(redactor.text("tok-22222 pass-33333 late-token ada")).toBe("*** *** *** ada");
});

const AWKWARD = `p/a&s<s> wö'r"d+%41\\n😀`;
const base64 = (text) => Buffer.from(text).toString("base64");
const inJson = (text) => JSON.stringify(text).slice(1, -1);
const unicode = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
const php = (text) =>
  inJson(text)
    .replaceAll("/", "\\/")
    .replace(/[^ -~]/g, unicode);
const bytewise = (prefix) => (text) => Buffer.from(text).toString("hex").replace(/../g, `${prefix}$&`);

test.each(
  Object.entries({
    "PHP's JSON": php,
    "Go's JSON": (text) => inJson(text).replace(/[&<>]/g, unicode),
    "Python's quote()": (text) => encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("'", "%27"),
    "Python's bytes": bytewise("\\x"),
    "a form": (text) => new URLSearchParams({ "": text }).toString().slice(1),
    "every byte escaped": bytewise("%"),
    "a URL in a URL": (text) => encodeURIComponent(encodeURIComponent(text)),
    "JSON in JSON in a URL": (text) => encodeURIComponent(inJson(php(text))),
    HTML: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("'", "&#x27;"),
    "a shell": (text) => text.replace(/[ -/<>\\]/g, "\\$&"),
    SQL: (text) => text.replaceAll("'", "''"),
    hex: bytewise(""),
    "base64 in a URL": (text) => encodeURIComponent(base64(text)),
    "a JWT's claims": (text) => Buffer.from(`{"key":"${php(text)}"}`).toString("base64url"),
  }),
)("a secret is recognised as %s spells it", (_name, spell) => {
  expect(createRedactor({ API_KEY: AWKWARD }).text(`a\\n\\\\ ${spell(AWKWARD)} %20b`)).toBe("a\\n\\\\ *** %20b");
});

test("a short password is hidden inside Basic authentication, and a long one in base64 that is broken into lines", () => {
  const long = "0123456789abcdef".repeat(6);
  const redactor = createRedactor({ DBPASS: "hunter2", API_KEY: long });
  for (const user of ["a", "ab", "abc"]) expect(redactor.text(base64(`${user}:hunter2`))).toContain("***");
  expect(redactor.text(base64(long).replace(/.{76}/, "$&\n"))).toBe("***");
});

test("a key that is stored with \\n for its line breaks is hidden with real ones", () => {
  const lines = ["-----BEGIN PRIVATE KEY-----", "MIIEvQIBADANBgkqhkiG9w0BAQEF", "AASC==", "-----END PRIVATE KEY-----"];
  const redactor = createRedactor({ PRIVATE_KEY: `${lines.join("\\n")}\\n` });
  expect(redactor.text(`${lines.join("\n")} ${lines[1]}`)).toBe("*** ***");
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
