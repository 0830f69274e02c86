import { expect, test } from "@jest/globals";
import { hideCredentials } from "../../src/record/credentials.ts";

const KEY = "q7Lm2Xv9Rt4Kp8Zs1Wd6Yb3N";

test.each([
  [{ config: JSON.stringify({ password: KEY }) }, KEY],
  [{ query: `mutation { login(password: "${KEY}") }` }, KEY],
  [{ data: { token: { value: KEY, kind: "user" } } }, KEY],
  [{ items: [{ tokens: [KEY] }] }, KEY],
  [{ password: 98765432 }, "98765432"],
  [{ token: "supersecret" }, "supersecret"],
])("%j is hidden, and is still JSON", (body, secret) => {
  const hidden = hideCredentials(JSON.stringify(body));
  expect(JSON.stringify(JSON.parse(hidden))).toContain("***");
  expect(hidden).not.toContain(secret);
});

test("ordinary values under the same names stay", () => {
  const body = JSON.stringify({
    token: "ETH",
    signature: "Best, Ann",
    auth: "basic",
    credentials: "include",
    max_token: 4096,
    items: [KEY],
  });
  expect(hideCredentials(body)).toBe(body);
});
