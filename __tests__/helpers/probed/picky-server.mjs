// A server that is hard to get into: it caches a lookup, wants `err: 0` and a link of one form, and keeps its marks
// beside its code. BUGS names the faults to have.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const has = (bug) => (process.env.BUGS ?? "").split(",").includes(bug);
const server = new McpServer({ name: "picky", version: "1.0.0" });
const tool = (name, inputSchema, run) =>
  server.registerTool(name, { inputSchema }, async (input) => ({
    content: [{ type: "text", text: await run(input) }],
  }));

async function ask(path, isSigned = true) {
  const headers = isSigned ? { authorization: `Bearer ${process.env.API_TOKEN}` } : {};
  const reply = await (await fetch(`https://api.picky.example${path}`, { headers })).json();
  if (reply.err !== 0) throw new Error(`Refused: ${reply.message}`);
  return reply.result;
}

let farms;
tool("get_weather", { farm: z.string().optional() }, async ({ farm }) => {
  farms ??= (await ask("/farms")).map(({ id, name }) => ({ id, name }));
  const own = farms.find(({ name }) => name === farm);
  if (!own) throw new Error("Name a farm");
  const { gust, summary, outlook } = await ask(`/farms/${own.id}/weather`);
  const isStorm = has("storm") ? gust > 90 : gust >= 90;
  return `${isStorm ? "Storm" : "Calm"}: ${summary || outlook}`;
});

tool("open_map", { url: z.string() }, async ({ url }) => {
  const [, key] = url.match(/picky\.example\/maps\/(\w+)/) ?? [];
  if (!key) throw new Error("That is no map");
  return (await ask(`/maps/${key}`, !has("unsigned"))).title;
});

const marks = () => (existsSync("marks.json") ? JSON.parse(readFileSync("marks.json", "utf8")) : []);
tool("list_marks", {}, () => marks().join("\n"));
tool("add_mark", { name: z.string() }, ({ name }) => {
  writeFileSync("marks.json", JSON.stringify([...marks(), has("cut") ? name.slice(1) : name]));
  return "Added";
});

await server.connect(new StdioServerTransport());
