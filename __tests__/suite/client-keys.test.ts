import { expect, test } from "@jest/globals";
import { callerAt } from "../../src/client/credentials.ts";
import { describeLoosening } from "../../src/suite/assertions/loosening.ts";
import { createProject } from "../helpers/project.ts";

const url = "https://mcp.example/";
const oauth = { client_id: "a", client_secret: "b" };
const reader = { headers: { Authorization: "Bearer reader" } };

test("a client key that could do nothing is refused, with the reason", async () => {
  const slips = [
    [{ command: "a", oauth }, {}, '"oauth" does nothing for a server without "url"'],
    [{ url, oauth, ...reader }, {}, '"oauth" sets the Authorization header'],
    [{ url, oauth: { ...oauth, issuer: "login.example" } }, {}, '"issuer" must start with'],
    [{ url, identities: { none: reader } }, {}, "no identity can have that name"],
    [{ url, identities: { reader: {} } }, {}, 'needs "headers" or "oauth"'],
    [{ url, identities: { reader } }, { auth: "raeder" }, 'Did you mean "reader"?'],
    [{ command: "a" }, { auth: "none" }, '"auth" needs a server with "url"'],
    [{ command: "a" }, { expect: { http_status: 401 } }, '"http_status" needs a server with "url"'],
    [{ url }, { expect: { http_status: 302 } }, "must be 200, or from 400 to 599"],
    [{ url }, { elicit: { action: "decline", content: { a: 1 } } }, '"content" goes only with'],
    [{ url }, { expect: { elicited: {} } }, "For none, write []"],
    [{ url }, { expect: { result_match: {} } }, "checks nothing"],
    ["simulated", { sample: "a" }, '"sample" needs a server'],
  ];
  const files = slips.map(([server, step], index) => [
    `evals/${index}.yaml`,
    { name: `case ${index}`, server, steps: [{ tool: "a", ...step }] },
  ]);
  const { stderr } = await createProject(Object.fromEntries(files)).cli(["validate"]);
  const about = (index) => stderr.split("\n").filter((line) => line.includes(`evals/${index}.yaml`));
  expect(slips.map((_slip, index) => about(index))).toEqual(slips.map(([, , why]) => [expect.stringContaining(why)]));
});

test.each([
  ["elicited", { message: "a" }, { message: "a", mode: "url" }],
  ["sampled", [{ maxTokens: 1 }], [{ maxTokens: 1 }, { maxTokens: 2 }]],
  ["notified", { method: "a" }, [{ method: "a", params: { b: 1 } }]],
  ["result_match", { _meta: { a: 1 } }, { _meta: { a: 1, b: 2 } }],
  ["max_bytes", 200, 100],
])("%s can be tightened freely, and loosening it is told", (key, loose, tight) => {
  expect(describeLoosening({ [key]: loose }, { [key]: tight })).toEqual([]);
  expect(describeLoosening({ [key]: tight }, { [key]: loose })).toEqual([expect.stringContaining(key)]);
});

test.each([
  [{ elicited: [] }, { elicited: { message: "a" } }],
  [{ http_status: 401 }, { http_status: 200 }],
  [{}, { http_status: 500 }],
])("from %j to %j is a loosening", (base, head) => {
  expect(describeLoosening(base, head)).toHaveLength(1);
});

test.each([
  [{ url, headers: { "X-Api-Key": "a", "X-Tenant": "b" } }, "none", { "X-Tenant": "b" }],
  [{ url, headers: { "X-Ticket": "a" } }, "none", {}],
  [{ url: "https://ada:pw@mcp.example/?api_key=a" }, "none", {}],
  [
    { url, oauth, headers: { "X-Tenant": "b" }, identities: { reader } },
    "reader",
    { "X-Tenant": "b", ...reader.headers },
  ],
  [{ url, headers: { authorization: "Bearer admin" }, identities: { reader } }, "reader", reader.headers],
])("at %j, %s carries none of the server's own credentials", (address, auth, headers) => {
  const caller = callerAt(address, auth);
  expect([caller.url.href, caller.headers, caller.oauth]).toEqual([url, headers, undefined]);
});
