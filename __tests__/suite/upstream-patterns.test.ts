import { expect, test } from "@jest/globals";
import { parseRequest } from "../../src/client/upstream/bodies.ts";
import { requests } from "../../src/suite/assertions/requests.ts";
import { upstreamProblems } from "../../src/suite/upstream.ts";
import { fits } from "../../src/suite/upstream-patterns.ts";

const sent = (line, body = "", headers = {}) =>
  parseRequest({ method: line.split(" ")[0], url: line.split(" ")[1], headers }, Buffer.from(body));

test.each([
  ["get /v1/issues", "GET https://api.test/v1/issues?page=1", true],
  ["GET https://API.test:443/v1/issues", "GET https://api.test/v1/issues", true],
  ["GET https://api.test/v1", "GET http://api.test/v1", false],
  ["GET HTTP://api.test/v1", "GET http://api.test/v1", true],
  ["GET api.test/v1", "GET http://api.test/v1", true],
  ["GET https://api.test/v1", "GET http://upstream/v1", true],
  ["GET api.test", "GET https://api.test/", true],
  ["GET api.test/v1", "GET https://evil-api.test/v1", false],
  ["GET api.test/v1", "GET http://upstream/v1", true],
  ["GET *.test/v1", "GET https://api.test:8443/v1", true],
  ["GET api.test:8080/v1", "GET https://api.test:8443/v1", false],
  ["GET {{upstream}}/v1", "GET http://upstream/v1", true],
  ["POST /v1", "GET https://api.test/v1", false],
  ["* *", "PUT https://api.test/a/b", true],
  ["GET /v1", "GET https://api.test/v1/", false],
  ["GET /a.b", "GET https://api.test/axb", false],
  ["GET /issues/{id}", "GET https://api.test/issues/a%2Fb", true],
  ["GET /issues/{id}", "GET https://api.test/issues/a/b", false],
  ["GET /issues/{id}", "GET https://api.test/issues/", false],
  ["GET /issues/*", "GET https://api.test/issues/a/b", true],
  ["GET /issues/a%2fb", "GET https://api.test/issues/a/b", false],
  ["GET /wiki/Café au lait", "GET https://api.test/wiki/Caf%C3%A9%20au%20lait", true],
  ["GET /wiki/a b", "GET https://api.test/wiki/a%2520b", false],
  ["GET /v1?q=a b&n=1", "GET https://api.test/v1?n=1&q=a+b&more", true],
  ["GET /v1?n=1", "GET https://api.test/v1?n=10", false],
  [{ query: { n: 1 } }, "GET https://api.test/?n=1", true],
  [{ query: { constructor: "x" } }, "GET https://api.test/", false],
  [{ json: {} }, "GET https://api.test/", false],
  [{ without: "draft" }, "GET https://api.test/?draft=", false],
  [{ without: ["draft", "toString"] }, "GET https://api.test/?final=1", true],
])("%j, against %s", async (pattern, line, expected) => {
  expect(fits(await sent(line), pattern)).toBe(expected);
});

test.each([
  ["Bearer a1b2c3d4e5", true],
  ["Basic a1b2c3d4e5", false],
  ["Bearer undefined", false],
])("a hidden credential in a pattern, against %s", async (authorization, expected) => {
  const request = await sent("GET https://api.test/?key=a1b2c3d4e5&q=milk", "", { authorization });
  expect(fits(request, { headers: { authorization: "Bearer ***" }, query: { key: "***" } })).toBe(expected);
  expect(fits(request, { query: { q: "***" } })).toBe(false);
});

test("each pattern needs a request of its own, and each request a pattern", async () => {
  const two = [await sent("GET https://api.test/a"), await sent("GET https://api.test/b")];
  const check = (patterns) => requests.check(patterns, { requests: two, redact: String });
  expect(check(["GET /*", "GET /a"]).passed).toBe(true);
  expect(check(["GET /a"]).message).toBe("Sent GET api.test/b, which no pattern expects");
  expect(check(["GET /a", "GET /b", "GET /b"]).message).toBe("Did not send GET /b");
  expect(check([]).passed).toBe(false);
  expect(requests.check([], { redact: String }).passed).toBe(false);
});

test("a request that went out unencrypted is shown with its scheme", async () => {
  const seen = { requests: [await sent("GET http://api.test/a")], redact: String };
  expect(requests.check(["GET https://api.test/a"], seen)).toMatchObject({
    passed: false,
    expected: "GET https://api.test/a",
    received: "GET http://api.test/a",
  });
});

test("a failure shows only what keeps the nearest request from fitting", async () => {
  const request = await sent("POST https://api.test/a", '{"title":"Tea","other":1}', {
    authorization: "Bearer undefined",
  });
  const pattern = { request: "POST /a", json: { title: "Milk" }, headers: { authorization: "Bearer test" } };
  expect(requests.check([pattern], { requests: [request], redact: String })).toMatchObject({
    expected: 'POST api.test/a\nheader authorization: Bearer ***\n{\n  "title": "Milk"\n}',
    received: 'POST api.test/a\nheader authorization: Bearer undefined\n{\n  "title": "Tea"\n}',
  });
});

test.each([
  [["GET /a", "GET /b"], ["GET /b", { request: "GET api.test/a", query: { n: "1" } }], false],
  [["GET /a/{id}"], ["GET /a/7"], false],
  [["GET /a/*"], ["GET /a/{id}"], false],
  [["GET /a/{id}"], ["GET /a/*"], true],
  [["GET /a/7"], ["GET /a/{id}"], true],
  [["GET api.test/a"], ["GET /a"], true],
  [["GET https://api.test/a"], ["GET api.test/a"], true],
  [["GET api.test/a"], ["GET https://api.test/a"], false],
  [["GET /a"], ["* /a"], true],
  [[{ json: { a: 1, b: 2 } }], [{ json: { a: 1 } }], true],
  [[{ request: "GET /a", without: "draft" }], ["GET /a"], true],
  [[], ["DELETE /a"], true],
])("from %j to %j, looser: %s", (base, head, isLooser) => {
  expect(requests.loosening(base, head) !== undefined).toBe(isLooser);
});

test.each([
  [{ json: 1, body: "1" }, "A reply has one body"],
  [{ drop: true, status: 500 }, '"status" does nothing'],
  [{ headers: { "x-a": "1\r\nx-b: 2" } }, 'The header "x-a"'],
  [{ body: "{{steps.a.output}}" }, "but not {{steps.a.output}}"],
])("the reply %j is refused", (reply, message) => {
  expect(upstreamProblems([{ when: "GET /", reply }], ".")).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
