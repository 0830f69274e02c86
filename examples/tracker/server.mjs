// An MCP server on stdio that wraps an issue tracker's web API. It knows nothing about being tested.
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const API = "https://api.tracker.example/v1";
const RETRIES = 2;

// The SDK turns a thrown error into an `isError` result.
async function api(method, path, body, retries = RETRIES) {
  const response = await fetch(API + path, {
    method,
    headers: { authorization: `Bearer ${process.env.TRACKER_TOKEN}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  if (response.status === 429 && retries > 0) {
    await sleep(1000 * Number(response.headers.get("retry-after")));
    return api(method, path, body, retries - 1);
  }
  if (!response.ok) throw new Error(`The tracker answered ${response.status}: ${await response.text()}`);
  return response.json();
}

const reply = (data) => ({ content: [{ type: "text", text: JSON.stringify(data) }] });
const summary = ({ id, title, state }) => ({ id, title, state });

const server = new McpServer({ name: "tracker", version: "1.0.0" });

server.registerTool(
  "create_issue",
  {
    description: "File a new issue, and get its id.",
    inputSchema: {
      title: z.string().min(1).describe("One line that says what is wrong"),
      labels: z.array(z.string()).optional().describe("Labels, such as 'bug'"),
    },
  },
  async ({ title, labels }) => reply(summary(await api("POST", "/issues", { title, labels }))),
);

server.registerTool(
  "get_issue",
  {
    description: "Read one issue, with its labels.",
    inputSchema: { id: z.number().int().describe("The issue's id, from list_issues") },
    annotations: { readOnlyHint: true },
  },
  async ({ id }) => {
    const issue = await api("GET", `/issues/${id}?expand=labels`);
    return reply({ ...summary(issue), labels: issue.labels });
  },
);

server.registerTool(
  "list_issues",
  {
    description: "List all the issues in one state.",
    inputSchema: { state: z.enum(["open", "closed"]).default("open").describe("Which issues to list") },
    annotations: { readOnlyHint: true },
  },
  async ({ state }) => {
    const issues = [];
    for (let page = 1; page; ) {
      const { items, next_page } = await api("GET", `/issues?state=${state}&page=${page}`);
      issues.push(...items.map(summary));
      page = next_page;
    }
    return reply(issues);
  },
);

await server.connect(new StdioServerTransport());
