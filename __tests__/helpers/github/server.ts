// A stand-in for GitHub on loopback, which the real clients talk to.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll } from "@jest/globals";
import { artifactServiceRoutes } from "./artifact-service.ts";
import { cacheServiceRoutes } from "./cache-service.ts";
import { commentRoutes } from "./comments.ts";
import { commitRoutes } from "./commits.ts";
import { matchPath, NOT_FOUND, refuse } from "./http.ts";
import { pullRoutes } from "./pulls.ts";
import { runRoutes } from "./runs.ts";
import { createState } from "./state.ts";

export const ROUTES = [
  ...commentRoutes,
  ...pullRoutes,
  ...runRoutes,
  ...commitRoutes,
  ...artifactServiceRoutes,
  ...cacheServiceRoutes,
];

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** Adds who is asking to the request, or returns the refusal. */
function authorize(state, request, needs, header = "") {
  if (needs === "signed") return undefined;
  const [scheme, credential = ""] = header.split(" ");
  if (needs === "runtime") {
    const { scp } = JSON.parse(String(Buffer.from(credential.split(".")[1], "base64url")));
    request.run = state.runs.find(({ id }) => scp.includes(`Actions.Results:${id}:`));
    return request.run ? undefined : { status: 401, body: { code: "unauthenticated", msg: "unknown run" } };
  }
  const token = state.tokens.get(scheme === "basic" ? atob(credential).split(":")[1] : credential);
  if (!token) return refuse(401, "Bad credentials");
  request.login = token.login;
  const [scope, level] = needs.split(": ");
  const isAllowed = [level, "write"].includes(token.permissions[scope]);
  return isAllowed ? undefined : refuse(403, "Resource not accessible by integration");
}

async function answer(state, incoming) {
  const url = new URL(incoming.url, state.url);
  const bytes = await buffer(incoming);
  const json = bytes.length > 0 && incoming.headers["content-type"]?.includes("json") ? JSON.parse(bytes) : undefined;
  const line = `${incoming.method} ${url.pathname}`;
  const [route = line, needs, handle] = ROUTES.find(([pattern]) => matchPath(pattern, line)) ?? [];
  const request = {
    route,
    url,
    path: matchPath(route, line),
    query: Object.fromEntries(url.searchParams),
    bytes,
    json,
  };

  let reply = handle ? authorize(state, request, needs, incoming.headers.authorization) : NOT_FOUND;
  for (const intercept of state.interceptors) reply ??= await intercept(request);
  reply ??= handle(state, request);
  state.exchanges.push({ ...request, status: reply.status ?? 200, reply: structuredClone(reply.body) });
  return reply;
}

export async function startGitHub(gitDir) {
  const state = createState(gitDir);
  const server = createServer(async (incoming, response) => {
    const { status = 200, headers, body, breaksOff } = await answer(state, incoming);
    const isJson = body !== undefined && !Buffer.isBuffer(body);
    response.writeHead(status, { ...(isJson && { "content-type": "application/json" }), ...headers });
    if (breaksOff) response.write(body, () => response.socket.end());
    else response.end(isJson ? JSON.stringify(body) : body);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  state.url = `http://127.0.0.1:${server.address().port}`;
  return state;
}
