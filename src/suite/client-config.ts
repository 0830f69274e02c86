import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import { InvalidFilesError } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject, mapStrings, objectIn } from "../support/json.ts";
import { serverShape } from "./definition.ts";
import type { ServerSpec } from "./fixture.ts";
import { parseLooseJson, readText } from "./read.ts";
import { serverProblems, toServerSpec, type WrittenServer } from "./server-spec.ts";
import { checkShape } from "./shape.ts";
import type { Source } from "./source.ts";

export const CLIENT_CONFIGS = [".mcp.json", ".vscode/mcp.json"];

/** A file in which an MCP client lists its servers, none of which has been looked at yet. */
interface ClientConfig {
  file: string;
  servers: JsonObject;
  inputs: JsonObject[];
}

const TRANSPORTS = new Map<string, WrittenServer["transport"]>([
  ["stdio", undefined],
  ["local", undefined],
  ["http", "http"],
  ["streamablehttp", "http"],
  ["sse", "sse"],
]);

export async function readClientConfig(cwd: string, file: string): Promise<ClientConfig | undefined> {
  if (!existsSync(resolve(cwd, file))) return undefined;
  const { value } = await parseLooseJson(file, readText(cwd, file));
  const root = objectIn(value);
  const lists = [root.servers, root.mcpServers].filter(isJsonObject);
  const servers =
    lists.length > 0 ? lists.flatMap(Object.entries) : Object.entries(root).filter(([, entry]) => isJsonObject(entry));
  return { file, servers: Object.fromEntries(servers), inputs: [root.inputs].flat().filter(isJsonObject) };
}

/** Throws InvalidFilesError. Keys that only the client understands are left alone. */
export function clientServer(config: ClientConfig, name: string, cwd: string): ServerSpec {
  const refusal = (messages: string[]): Error =>
    new InvalidFilesError(messages.map((message) => ({ file: config.file, message: `Server "${name}": ${message}` })));
  const entry = mapStrings(config.servers[name] ?? null, (text) => fillEditorVariables(text, config, cwd));
  if (!isJsonObject(entry)) throw refusal(["It must be an object."]);

  const type = entry.type ?? entry.transport ?? "stdio";
  const kind = String(type).toLowerCase().replace(/[-_]/g, "");
  if (!TRANSPORTS.has(kind)) throw refusal([`The type ${JSON.stringify(type)} is not stdio, http or sse.`]);
  const transport = TRANSPORTS.get(kind);
  const url = entry.url ?? entry.serverUrl ?? entry.httpUrl;
  const wanted =
    transport || (url && !entry.command)
      ? { url, transport, headers: scalarsAsText(entry.headers) }
      : { command: entry.command, args: scalarsAsText(entry.args), env: scalarsAsText(entry.env), cwd: entry.cwd };

  const value = Object.fromEntries(Object.entries(wanted).filter(([, item]) => item !== undefined)) as JsonObject;
  const source: Source = { file: config.file, value, origins: new WeakMap(), problems: [] };
  const spec = toServerSpec(checkShape(source, [], serverShape), name);
  const problems = source.problems.length > 0 ? source.problems.map(({ message }) => message) : serverProblems(spec);
  if (problems.length > 0) throw refusal(problems);
  return spec.command ? { ...spec, env: { ...readEnvFile(cwd, entry.envFile), ...spec.env } } : spec;
}

/** VS Code takes numbers as values, and null for a variable that it should not set. */
function scalarsAsText(collection: Json | undefined): Json | undefined {
  const convert = (item: Json): Json => (typeof item === "object" ? item : String(item));
  if (Array.isArray(collection)) return collection.map(convert);
  if (!isJsonObject(collection)) return collection;
  return Object.fromEntries(
    Object.entries(collection).flatMap(([key, item]) => (item === null ? [] : [[key, convert(item)]])),
  );
}

function fillEditorVariables(text: string, { inputs }: ClientConfig, cwd: string): string {
  const folder = resolve(cwd);
  const known = new Map([
    ["workspaceFolder", folder],
    ["workspaceRoot", folder],
    ["CLAUDE_PROJECT_DIR", folder],
    ["workspaceFolderBasename", basename(folder)],
    ["userHome", homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);
  return text.replace(/\$\{(input:)?([^{}]*)\}/g, (written, isInput: string | undefined, id: string) => {
    if (!isInput) return known.get(id) ?? written;
    // Nobody is there to be asked. The prefix keeps an input such as `github_token` from taking the runner's own.
    const variable = `MCP_INPUT_${id.toUpperCase().replace(/\W/g, "_")}`;
    const fallback = inputs.find((input) => input.id === id)?.default;
    return typeof fallback === "string" ? `\${${variable}:-${fallback}}` : `\${${variable}}`;
  });
}

/** Such a file is seldom committed. Where it is missing, as in CI, the server inherits its variables instead. */
function readEnvFile(cwd: string, file: Json | undefined): Record<string, string> {
  if (typeof file !== "string" || !existsSync(resolve(cwd, file))) return {};
  return mapStrings(parseEnv(readText(cwd, file)) as JsonObject, (text) =>
    text.replaceAll("${", () => "$${"),
  ) as Record<string, string>;
}
