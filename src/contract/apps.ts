// What a tool's `_meta` tells a host, in the keys of MCP Apps and in those of OpenAI's Apps SDK.

import type { AppView, Contract, Tool } from "../record/contract.ts";
import { messageOf } from "../support/errors.ts";
import { isJsonObject, type JsonObject, listIn, objectIn } from "../support/json.ts";

const uiOf = ({ _meta }: Tool): JsonObject => objectIn(_meta?.ui);

/** The resource that a tool shows its result in, by the kind of host that reads the key. */
export function viewsOfTool(tool: Tool): Map<string, string> {
  const named = {
    "MCP Apps": uiOf(tool).resourceUri ?? tool._meta?.["ui/resourceUri"],
    "Apps SDK": tool._meta?.["openai/outputTemplate"],
  };
  return new Map(Object.entries(named).flatMap(([host, uri]) => (typeof uri === "string" ? [[host, uri]] : [])));
}

export function viewUrisOf({ tools }: Pick<Contract, "tools">): string[] {
  return [...new Set(tools.flatMap((tool) => [...viewsOfTool(tool).values()]))];
}

/** Whether hosts let the model, or the server's own app, call the tool. Both may unless it says otherwise. */
export function isVisibleTo(caller: "model" | "app", tool: Tool): boolean {
  const { visibility } = uiOf(tool);
  if (caller === "model" && tool._meta?.["openai/visibility"] === "private") return false;
  return !Array.isArray(visibility) || visibility.includes(caller);
}

/** Reads every view that a tool names. `read` gives the result of `resources/read`, or throws the server's refusal. */
export function readViews(contract: Contract, read: (uri: string) => Promise<JsonObject>): Promise<AppView[]> {
  const readOne = async (uri: string): Promise<AppView> => {
    const { contents } = await read(uri);
    const [page] = listIn(contents);
    if (!isJsonObject(page)) return { uri, error: "it has no contents" };
    const { mimeType, _meta } = page;
    return { uri, ...(typeof mimeType === "string" && { mimeType }), ...(isJsonObject(_meta) && { _meta }) };
  };
  return Promise.all(
    viewUrisOf(contract).map((uri) => readOne(uri).catch((error) => ({ uri, error: messageOf(error) }))),
  );
}
