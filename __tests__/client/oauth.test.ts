import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, jest, test } from "@jest/globals";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import Provider from "oidc-provider";
import { createProject } from "../helpers/project.ts";

const SECRET = "s3cret+with/100%-awkward=";
const issued = [];
const listeners = [];
afterAll(() => {
  for (const listener of listeners) listener.close().closeAllConnections();
});

async function listen() {
  const listener = createServer().listen(0, "127.0.0.1");
  listeners.push(listener);
  await once(listener, "listening");
  return [listener, `http://127.0.0.1:${listener.address().port}`];
}

async function authorizationServer() {
  const [listener, issuer] = await listen();
  const client = { client_secret: SECRET, grant_types: ["client_credentials"], redirect_uris: [], response_types: [] };
  const provider = new Provider(issuer, {
    clients: ["ci", "reader", "shortlived"].map((client_id) => ({ ...client, client_id })),
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "read write", accessTokenFormat: "opaque" }) },
    },
    ttl: { ClientCredentials: 3600 },
  });
  provider.on("client_credentials.saved", (token) => issued.push(token));
  const posts = [];
  listener.on("request", ({ method, url }) => method === "POST" && posts.push(url)).on("request", provider.callback());
  return { issuer, provider, posts };
}

/** `wipe` needs the scope `write`. `expire` ends the caller's token, and `whoami` repeats it. */
async function protectedServer({ issuer, provider }) {
  const [listener, origin] = await listen();
  const handle = toNodeHandler(
    createMcpHandler(({ authInfo: { token, stored } }) => {
      const server = new McpServer({ name: "protected", version: "1" });
      const text = (value) => ({ content: [{ type: "text", text: value }] });
      server.registerTool("whoami", {}, () => text(`${stored.clientId} ${stored.scope} ${token}`));
      server.registerTool("wipe", {}, () => text("wiped"));
      server.registerTool("expire", {}, () => stored.destroy().then(() => text("expired")));
      return server;
    }),
  );
  listener.on("request", async (request, response) => {
    if (request.url === "/about") {
      const about = { resource: `${origin}/mcp`, authorization_servers: [issuer], scopes_supported: ["read", "write"] };
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(about));
    }
    if (request.url !== "/mcp") return response.writeHead(404).end();
    const token = request.headers.authorization?.slice("Bearer ".length);
    const stored = token && (await provider.ClientCredentials.find(token));
    const refuse = (status, why) => response.writeHead(status, { "www-authenticate": `Bearer ${why}` }).end();
    if (!stored) return refuse(401, `resource_metadata="${origin}/about"`);
    const body = request.method === "POST" ? await json(request) : undefined;
    if (body?.params?.name === "wipe" && !stored.scope.includes("write"))
      return refuse(403, 'error="insufficient_scope", scope="write"');
    return handle(Object.assign(request, { auth: { token, stored } }), response, body);
  });
  return `${origin}/mcp`;
}

const run = { project: undefined, record: undefined, printed: "", stranger: undefined };
const caseNamed = (name) => run.record.cases.find(({ case_name }) => case_name === name);

beforeAll(async () => {
  // The library warns that its keys and its store are for development only.
  jest.spyOn(console, "warn").mockImplementation(() => {});
  const [trusted, stranger] = [await authorizationServer(), await authorizationServer()];
  const url = await protectedServer(trusted);
  const oauth = { client_id: "ci", client_secret: "${CI_SECRET}", issuer: trusted.issuer };
  const identities = {
    reader: { oauth: { ...oauth, client_id: "reader", scope: "read" } },
    forger: { headers: { Authorization: "Bearer forged" } },
  };
  const callers = [
    { tool: "wipe", expect: { http_status: 200, output_equals: "wiped" } },
    { tool: "whoami", auth: "reader", expect: { output_matches: "^reader read \\S{20}" } },
    { tool: "wipe", auth: "reader", expect: { http_status: 403 } },
    { tool: "wipe", auth: "none", expect: { http_status: 401 } },
    { tool: "wipe", auth: "forger", expect: { http_status: 401 } },
  ];
  const whoami = [{ tool: "whoami" }];
  const cases = {
    legacy: [{ url, oauth, identities }, callers],
    modern: [{ url, oauth, identities, protocol: "modern" }, callers],
    expiry: [{ url, oauth: { ...oauth, client_id: "shortlived" } }, [...whoami, { tool: "expire" }, ...whoami]],
    "too-few-scopes": [{ url, oauth: { ...oauth, scope: "read" } }, [{ tool: "wipe" }]],
    "let-in": [{ url, oauth, identities }, [{ tool: "whoami", auth: "reader", expect: { http_status: 403 } }]],
    "wrong-secret": [{ url, oauth: { ...oauth, client_secret: "not-the-secret" } }, whoami],
    "other-issuer": [{ url: await protectedServer(stranger), oauth }, whoami],
    "no-issuer": [{ url: await protectedServer(stranger), oauth: { ...oauth, issuer: undefined } }, whoami],
  };
  const files = Object.entries(cases).map(([name, [server, steps]]) => [`evals/${name}.yaml`, { name, server, steps }]);
  const project = createProject(Object.fromEntries(files));
  const reports = ["console", "markdown", "html", "junit"].flatMap((format) => ["--report", `${format}=out/${format}`]);
  const { record, stdout, stderr } = await project.run(reports, { CI_SECRET: SECRET });
  Object.assign(run, { project, record, printed: stdout + stderr, stranger });
});

test.each(["legacy", "modern", "expiry"])("%s passes", (name) => {
  expect(caseNamed(name).steps.filter(({ status }) => status !== "pass")).toEqual([]);
});

test("a token is fetched once for a run, and again when it no longer works", () => {
  const tokensOf = (client) => issued.filter(({ clientId }) => clientId === client).length;
  expect([tokensOf("reader"), tokensOf("shortlived")]).toEqual([1, 2]);
});

test.each([
  ["too-few-scopes", /HTTP 403.*insufficient_scope.*write/],
  ["wrong-secret", /No OAuth token for the client "ci".*invalid_client/],
  ["other-issuer", /names the authorization server.*"issuer"/],
  ["no-issuer", /names the authorization server.*"issuer"/],
])("%s is an error that says so", (name, message) => {
  expect(caseNamed(name)).toMatchObject({ status: "error", error: expect.stringMatching(message) });
});

test("a call that should have been refused fails", () => {
  expect(caseNamed("let-in").steps[0].assertions).toMatchObject([{ type: "http_status", passed: false }]);
});

test("the secret goes to no other authorization server", () => {
  expect(run.stranger.posts).toEqual([]);
});

test("the looks sign in too, and note that a stranger cannot", () => {
  const { looks } = run.record.servers.find(({ cases }) => cases.includes("legacy"));
  expect([looks.capable.error, looks.second_session.error, looks.anonymous.http_status]).toEqual([
    undefined,
    undefined,
    401,
  ]);
});

test("no token and no secret is kept or shown", () => {
  const files = readdirSync(run.project.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const all = [
    run.printed,
    ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")),
  ].join();
  expect(caseNamed("expiry").steps[2].output).toBe("shortlived read write ***");
  expect([SECRET, ...issued.map(({ jti }) => jti)].filter((secret) => all.includes(secret))).toEqual([]);
});
