import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "@jest/globals";
import { createProject } from "../../helpers/project.ts";
import { CALLER_FILES, caller, faultsOf, fetching, running } from "../../helpers/upstream.ts";

const SECRETS = { key: "real-key-7d41c0b9e6", session: "session-0a9b8c7d6e", cookie: "cookie-5f4e3d2c1b" };

const received = [];
let counter = 0;
const realApi = createServer(async (request, response) => {
  received.push({ url: request.url, authorization: request.headers.authorization, body: await text(request) });
  response.setHeader("set-cookie", `id=${SECRETS.cookie}`);
  if (request.url === "/login") return response.end(JSON.stringify({ access_token: SECRETS.session, key: "PROJ-1" }));
  if (request.url === "/picture") return response.end(Buffer.from([137, 0, 255]));
  response.setHeader("content-encoding", "gzip");
  response.end(gzipSync(JSON.stringify({ count: ++counter, self: request.url })));
}).listen(0, "127.0.0.1");
await once(realApi, "listening");
afterAll(() => void realApi.close());
const API = `http://127.0.0.1:${realApi.address().port}`;

const fixture = (name, steps) => ({
  name,
  server: caller({ API_KEY: "${API_KEY}" }),
  upstream: "evals/api.har",
  steps,
});
const count = `return (await (await fetch("${API}/count/" + process.env.API_KEY + "?key=" + process.env.API_KEY + "&at=" + Date.now(), { headers: { authorization: "Bearer " + globalThis.session } })).json()).count`;
const STEPS = [
  running(
    "login",
    `const reply = await (await fetch("${API}/login", { method: "POST", body: new URLSearchParams({ user: "ann", word: process.env.API_KEY }) })).json();
     globalThis.session = reply.access_token; return reply`,
    { json_match: { key: "PROJ-1" } },
  ),
  running("first", count),
  running("second", count),
  running("picture", `return [...new Uint8Array(await (await fetch("${API}/picture")).arrayBuffer())]`, {
    json_match: [137, 0, 255],
  }),
];

test("a recording holds no credential, and replays what each case got with no secret and no API", async () => {
  const project = createProject({
    ...CALLER_FILES,
    "mcp-eval.yaml": { sandbox: false },
    "evals/a.yaml": fixture("a", STEPS),
    "evals/b.yaml": fixture("b", STEPS),
    "evals/routes.yaml": { ...fixture("routes", [running("a", fetching(`${API}/unrouted`))]), upstream: [] },
  });
  const outputs = ({ cases }) => cases.slice(0, 2).map(({ steps }) => steps.map(({ output }) => output));
  const recorded = await project.run(["--record-upstream"], { API_KEY: SECRETS.key });
  expect(recorded.record.cases.map(({ status }) => status)).toEqual(["pass", "pass", "fail"]);
  expect(received).toHaveLength(8);
  expect(received[0].body).toBe(`user=ann&word=${SECRETS.key}`);
  expect(received[1].authorization).toBe(`Bearer ${SECRETS.session}`);
  const har = project.read("evals/api.har");
  expect(har + recorded.stdout).not.toMatch(new RegExp(Object.values(SECRETS).join("|")));
  expect(har).not.toMatch(/authorization|set-cookie/i);

  project.write({ "evals/routes.yaml": fixture("routes", [running("a", fetching(`${API}/picture?size=2`))]) });
  const replayed = await project.run();
  expect(outputs(replayed.record)).toEqual(outputs(recorded.record));
  expect(faultsOf(replayed.record.cases[2])).toEqual([expect.stringContaining("evals/api.har has no answer to GET")]);
  expect(received).toHaveLength(8);

  // Nothing listens on a port that this test has just closed.
  await new Promise((done) => realApi.close(done));
  const failed = await project.run(["a", "--record-upstream"], { API_KEY: SECRETS.key });
  expect(faultsOf(failed.record.cases[0])[0]).toContain("Cannot record POST");
  expect(project.read("evals/api.har")).toBe(har);
});
