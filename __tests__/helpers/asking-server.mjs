// A server on the 2.x SDK that speaks both protocol generations and asks things of its client:
// node asking-server.mjs [port]
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { completable, createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

const port = process.argv[2];
const store = new InMemoryTaskStore();
const say = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
const confirmation = (message) =>
  inputRequired.elicit({
    message,
    requestedSchema: z.object({ confirm: z.boolean(), copies: z.int().min(2).optional() }),
  });

function build() {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 10 });
  const capabilities = { logging: {}, resources: { subscribe: true } };
  const server = new McpServer({ name: "asking", version: "1.0.0" }, { capabilities, extensions: [tasks] });
  const tool = (name, run) => server.registerTool(name, { inputSchema: z.looseObject({}) }, run);
  /** A tool that returns the answers to its questions. */
  const asking = (name, questions) =>
    tool(name, (input, { mcpReq }) =>
      mcpReq.inputResponses ? say(mcpReq.inputResponses) : inputRequired({ inputRequests: questions(input) }),
    );

  asking("wipe", ({ what = "everything" }) => ({ answer: confirmation(`Delete ${what}?`) }));
  asking("wipe_twice", () => ({ first: confirmation("Delete?"), second: confirmation("Really?") }));
  asking("sign_in", () => ({ answer: inputRequired.elicitUrl({ message: "Sign in", url: "https://example.com/" }) }));
  asking("summarize", () => ({ answer: inputRequired.createMessage({ messages: [], maxTokens: 100 }) }));
  asking("where", () => ({ answer: inputRequired.listRoots() }));
  tool("plain", () => ({ ...say("done"), _meta: { cached: true } }));
  tool("declared", (_input, { mcpReq }) =>
    say(
      Object.keys(
        mcpReq.envelope?.["io.modelcontextprotocol/clientCapabilities"] ?? server.server.getClientCapabilities(),
      ),
    ),
  );
  tool("work", async ({ total = 1 }, { mcpReq }) => {
    const { progressToken } = mcpReq._meta ?? {};
    if (progressToken !== undefined)
      await mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: 1, total } });
    await mcpReq.log("info", "working");
    return say("done");
  });
  tool("change", () => {
    setTimeout(() => {
      if (port) return [handler.notify.toolsChanged(), handler.notify.resourceUpdated("note://a")];
      server.sendToolListChanged();
      void server.server.sendResourceUpdated({ uri: "note://a" });
    }, 30);
    return say("done");
  });
  tool("export", async (_input, context) => {
    const task = await tasks.create(context);
    const handle = store.handle(task.taskId);
    void handle.requireInput({ answer: confirmation("Export?") }).then((answers) => handle.complete(say(answers)));
    return task;
  });
  for (const method of ["resources/subscribe", "resources/unsubscribe"])
    server.server.setRequestHandler(method, () => ({}));
  server.registerResource("a", "note://a", {}, (uri) => ({
    contents: [{ uri: uri.href, mimeType: "text/plain", text: "a" }],
  }));
  const argsSchema = z.object({
    city: completable(z.string(), (start) => ["Oslo", "Rome"].filter((city) => city.startsWith(start))),
  });
  server.registerPrompt("trip", { argsSchema }, () => ({ messages: [] }));
  return server;
}

const handler = createMcpHandler(build);
if (port) createServer(toNodeHandler(handler)).listen(Number(port), "127.0.0.1");
else serveStdio(build);
