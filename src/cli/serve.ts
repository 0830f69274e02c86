import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { PRODUCT } from "../record/version.ts";

export async function serve(): Promise<boolean> {
  serveStdio(() => new McpServer(PRODUCT));
  await once(process.stdin, "end");
  return true;
}
