import { beforeAll, describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { createProject } from "../helpers/project.ts";
import { describeInSandbox } from "../helpers/sandbox.ts";
import { CALLER_FILES, caller, faultsOf, fetching, running } from "../helpers/upstream.ts";

const API = "https://api.test";
const REAL_TOKEN = "real-token-4f1c9a7be2d84c05";

/** Runs the cases together, and gives them by name. */
async function runCases(cases, args, files = {}, env = {}) {
  const fixtures = Object.entries(cases).map(([name, parts]) => [
    `evals/${name}.yaml`,
    { name, server: caller(), ...parts },
  ]);
  const project = createProject({ ...CALLER_FILES, ...Object.fromEntries(fixtures), ...files });
  const { record, stdout, stderr } = await project.run(args, env);
  if (!record) throw new Error(stderr);
  return { printed: stdout + stderr, ...Object.fromEntries(record.cases.map((result) => [result.case_name, result])) };
}

const post = (path, body, headers = "{}") =>
  fetching(API + path, `{ method: "POST", body: ${body}, headers: ${headers}, duplex: "half" }`);

const EVERY_KIND = {
  server: caller({ BASE: "{{upstream}}" }),
  upstream: [
    { when: "POST api.test/*", reply: { status: 201, body: "made" } },
    { when: "GET /moved", reply: { status: 302, headers: { location: "https://other.test:8443/final" } } },
    { when: "GET other.test:8443/final", reply: { body: "arrived" } },
    { when: "GET /packed", reply: { headers: { "content-encoding": "gzip" }, json: { packed: true } } },
    { when: "GET /picture", reply: { file: "picture.png" } },
    { when: "GET /turns", reply: [{ body: "one" }, { body: "two" }] },
    { when: "GET /slow", reply: { delay: 600_000 } },
    { when: "GET /broken", reply: { drop: true } },
    { when: "GET api.test/link", reply: { body: "{{upstream}}/turns" } },
  ],
  steps: [
    running("json", post("/json?tag=a&tag=b", `'{"a":1,"b":[2,3]}'`), {
      output_equals: "made",
      requests: [{ request: "POST /json", query: { tag: ["b", "a"] }, json: { b: [3] } }],
    }),
    running("form", post("/form", `new URLSearchParams({ q: "tea & milk" })`), {
      requests: [{ form: { q: "tea & milk" } }],
    }),
    running(
      "multipart",
      `const form = new FormData(); form.set("note", "hé"); form.set("doc", new Blob(["words"]), "a.txt"); ${post("/up", "form")}`,
      {
        requests: [
          {
            headers: { "Content-Type": "multipart/form-data" },
            form: { note: "hé", doc: "words", "doc.filename": "a.txt" },
          },
        ],
      },
    ),
    running("binary", post("/bytes", "new Uint8Array([255, 0, 1])"), { requests: [{ body: "<3 bytes" }] }),
    running("gzip", post("/gz", `require("zlib").gzipSync('{"z":1}')`, `{ "content-encoding": "gzip" }`), {
      requests: [{ json: { z: 1 } }],
    }),
    running("streamed", post("/stream", `require("stream").Readable.from(["in ", "parts"])`), {
      requests: [{ body: "in parts" }],
    }),
    running("redirect", fetching(`${API}/moved`), { output_equals: "arrived", requests: ["GET /final", "GET /moved"] }),
    running("packed", fetching("http://api.test/packed"), { json_match: { packed: true } }),
    running(
      "file",
      `const reply = await fetch("${API}/picture"); return [reply.headers.get("content-type"), ...new Uint8Array(await reply.arrayBuffer())].join()`,
      {
        output_equals: "image/png,137,0,255",
      },
    ),
    running(
      "keep-alive",
      `const get = () => new Promise((done) => { const sent = require("https").get("${API}/turns", (reply) =>
         reply.on("data", (data) => setImmediate(done, data + " " + sent.reusedSocket))) });
       return [await get(), await get(), await get()].join()`,
      { output_equals: "one false,two true,two true" },
    ),
    running("base-url", `return (await fetch(await (await fetch(process.env.BASE + "/link")).text())).text()`, {
      output_equals: "two",
    }),
    running("drop", fetching(`${API}/broken`), { error: "fetch failed", requests: ["GET /broken"] }),
    running(
      "delay",
      `return Promise.race([fetch("${API}/slow").then(() => "came"), require("timers/promises").setTimeout(200, "waits")])`,
      {
        output_equals: "waits",
        requests: ["GET /slow"],
      },
    ),
    running(
      "tunnel",
      `const { hostname: host, port } = new URL(process.env.HTTPS_PROXY);
       const [, socket] = await require("events").once(require("http").request({ host, port, method: "CONNECT", path: "192.0.2.1:443" }).end(), "connect");
       const secure = require("tls").connect({ socket, host: "192.0.2.1" });
       secure.write("GET /turns HTTP/1.1\\r\\nHost: 192.0.2.1\\r\\nConnection: close\\r\\n\\r\\n");
       return require("stream/consumers").text(secure)`,
      { output_contains: "two", requests: ["GET 192.0.2.1/turns"] },
    ),
  ],
};

const unawaited = (path) => `fetch("${API}${path}").catch(() => {})`;
const UNAWAITED = {
  server: caller({ AT_START: unawaited("/hello") }, { upstream: [{ when: "* *" }] }),
  steps: [running("a", unawaited("/a")), running("b", `setTimeout(() => ${unawaited("/b")})`), running("c", "")],
};

describe.each([
  ["without the sandbox", "false", describe],
  ["in the sandbox", "true", describeInSandbox],
])("%s", (_name, sandbox, describeHere) =>
  describeHere("an unchanged Node server", () => {
    let cases = {};
    beforeAll(async () => {
      const files = { "picture.png": Buffer.from([137, 0, 255]) };
      cases = await runCases({ kinds: EVERY_KIND, unawaited: UNAWAITED }, ["--sandbox", sandbox], files);
    });

    test("sends and gets every kind of body, over HTTPS, a proxy and {{upstream}}", () => {
      expect([faultsOf(cases.kinds), cases.kinds.status]).toEqual([[], "pass"]);
      expect(cases.kinds.steps[0].requests).toMatchObject([
        { method: "POST", url: `${API}/json?tag=a&tag=b`, body: '{"a":1,"b":[2,3]}', status: 201 },
      ]);
    });

    test("has the requests that it does not wait for counted where it sent them", () => {
      const paths = ({ requests }) => requests.map(({ url }) => url.replace(API, ""));
      expect([cases.unawaited, ...cases.unawaited.steps].map(paths)).toEqual([["/hello"], ["/a"], ["/b"], []]);
    });
  }),
);

describe("faults and secrets", () => {
  let cases = {};
  beforeAll(async () => {
    const token = "process.env.API_TOKEN";
    cases = await runCases(
      {
        bare: {
          upstream: [],
          steps: [running("a", `await fetch("${API}/v1/a:b?x=1"); throw new Error("no")`, { error: true })],
        },
        near: {
          upstream: [{ when: "GET /other" }, { when: { request: "GET /v1/issues/{id}", query: { expand: "labels" } } }],
          steps: [running("a", fetching(`${API}/v1/issues/7?expand=users`))],
        },
        unused: {
          server: caller(
            {},
            {
              upstream: [
                { when: "GET /never" },
                { when: "GET /me", reply: { body: "server" } },
                { when: "GET /t", background: true },
              ],
            },
          ),
          upstream: [{ when: "GET /me", reply: { body: "case" } }, { when: "DELETE /me" }],
          steps: [
            running("a", `await fetch("${API}/t"); ${fetching(`${API}/me`)}`, {
              output_equals: "case",
              requests: ["GET /me"],
            }),
          ],
        },
        login: {
          server: caller({ AT_START: `if (!(await fetch("${API}/login")).ok) process.exit(1)` }),
          upstream: [],
          steps: [running("a", "")],
        },
        limits: {
          upstream: [{ when: "* *" }],
          steps: [
            running(
              "bomb",
              post("/big", `require("zlib").gzipSync(Buffer.alloc(33 * 2 ** 20))`, `{ "content-encoding": "gzip" }`),
            ),
            running("loop", `for (;;) await (await fetch("http://api.test/again")).text()`),
          ].map((step) => ({ ...step, timeout: 100_000 })),
        },
        secrets: {
          server: caller({ API_TOKEN: "${API_TOKEN}", UNSET: "${UNSET_KEY}", OWN_TOKEN: "written-here" }),
          upstream: [{ when: "* *" }],
          steps: [
            running(
              "see",
              "const { API_TOKEN, UNSET, OTHER_SECRET, DOTENV_KEY, OWN_TOKEN } = process.env; return [API_TOKEN, UNSET, OTHER_SECRET, DOTENV_KEY, OWN_TOKEN === 'written' + '-here']",
            ),
            running(
              "send",
              `const own = "from-the" + "-source";
               await fetch("${API}/bot" + ${token} + "?api_key=" + own, { method: "POST", headers: { authorization: "Bearer " + own, cookie: "s=" + own }, body: JSON.stringify({ note: own }) })`,
              { requests: [{ headers: { authorization: "Bearer other" } }] },
            ),
          ],
        },
      },
      ["--sandbox", "false", "--concurrency", "2"],
      { ".env": "DOTENV_KEY=real-value-from-dotenv" },
      { API_TOKEN: REAL_TOKEN, OTHER_SECRET: "real-other-secret" },
    );
  });

  test("a request with no route fails even a step that expects an error, and gives YAML to paste", () => {
    const [first, ...yaml] = faultsOf(cases.bare)[0].split("\n");
    expect([cases.bare.status, first]).toEqual(["fail", expect.stringContaining("No route fits GET api.test/v1/a:b")]);
    expect(parse(yaml.join("\n"))).toEqual({ upstream: [{ when: "GET api.test/v1/a:b", reply: { json: {} } }] });
  });

  test("it is shown beside the nearest route", () => {
    expect(cases.near.steps[0].assertions[0]).toMatchObject({
      message: expect.stringContaining("The nearest is GET /v1/issues/{id}"),
      expected: "GET api.test/v1/issues/7\nquery expand: labels",
      received: "GET api.test/v1/issues/7\nquery expand: users",
    });
  });

  test("a case's routes come before its server's, and only they must be asked for", () => {
    expect([cases.unused.status, faultsOf(cases.unused)]).toEqual([
      "fail",
      ["Nothing asked for the route DELETE /me. The nearest request was GET api.test/me."],
    ]);
  });

  test("a server that cannot start without an answer is given the route", () => {
    expect(cases.login.error).toContain("- when: GET api.test/login");
  });

  test("a huge body and an endless loop meet their limits", () => {
    expect(faultsOf(cases.limits)).toEqual(
      expect.arrayContaining([
        "The body of POST api.test/big is past the limit of 32 MB.",
        "The step is past the limit of 1000 upstream requests.",
      ]),
    );
  });

  test("the server gets made-up secrets, and those of the fixture as written", () => {
    const madeUp = expect.stringMatching(/^madeup/);
    expect(JSON.parse(cases.secrets.steps[0].output)).toEqual([madeUp, madeUp, madeUp, madeUp, true]);
  });

  test("no credential is recorded or reported, though where it went is", () => {
    expect(cases.secrets.steps[1].requests).toMatchObject([
      {
        url: `${API}/bot***?api_key=***`,
        headers: { authorization: "Bearer ***", cookie: "***" },
        body: '{"note":"***"}',
        credentials: ["body", "header authorization", "header cookie", "url"],
      },
    ]);
    expect(cases.secrets.steps[1].status).toBe("fail");
    expect(cases.printed).not.toMatch(/from-the-source|real-token/);
  });
});
