// What MCP, JSON Schema and the official SDKs' clients demand.

import { schemaFaults } from "../../json-schema/faults.ts";
import type { Refusal } from "../../record/contract.ts";
import { FIRST_MODERN_REVISION, isModern } from "../../record/revisions.ts";
import { isJsonObject, type JsonObject, objectIn, sameJson } from "../../support/json.ts";
import { listSome } from "../../support/words.ts";
import { LISTS } from "../refusals.ts";
import { code } from "../wording.ts";
import {
  type Complaint,
  dotted,
  eachTool,
  inputOf,
  type LintProblem,
  type LintRule,
  type LintTarget,
  problem,
  type WalkedTool,
} from "./rule.ts";

export const TOOL_NAME = /^[a-zA-Z0-9_.-]{1,128}$/;
const HEADER_KEYWORD = "x-mcp-header";
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const SDK_DIALECT = /^https?:\/\/json-schema\.org\/(draft\/(2020-12|2019-09)|draft-0[67])\/schema#?$/;

export const PROTOCOL_RULES: readonly LintRule[] = [
  {
    id: "list-field",
    level: "error",
    reason: "The official SDKs' clients refuse a whole list for one field of the wrong type, `null` included.",
    check: ({ contract }) => (contract?.refusals ?? []).map(refusedField),
  },
  {
    id: "root-type",
    level: "error",
    reason: "MCP requires an input schema of type `object`, and clients refuse a tool list that has any other.",
    check: eachTool(
      (tool) =>
        inputOf(tool).type !== "object" &&
        'has no `"type": "object"` at the root of its input schema, which MCP requires',
    ),
  },
  {
    id: "output-root-type",
    level: "error",
    reason: `Before revision ${FIRST_MODERN_REVISION}, MCP requires an output schema of type \`object\`.`,
    check: eachTool(
      ({ outputSchema }, { protocol_version = FIRST_MODERN_REVISION }) =>
        !isModern(protocol_version) &&
        isJsonObject(outputSchema) &&
        outputSchema.type !== "object" &&
        `has no \`"type": "object"\` at the root of its output schema, which MCP ${protocol_version} requires`,
    ),
  },
  {
    id: "invalid-schema",
    level: "error",
    reason: "Clients and model APIs refuse a schema with a malformed keyword, or a `$ref` that leads nowhere.",
    check: invalidSchemas,
  },
  {
    id: "output-schema",
    level: "error",
    reason: "The official SDKs' clients compile each output schema with ajv, and fail on some valid ones.",
    check: ({ tools }) => tools.flatMap(uncompilableParts),
  },
  {
    id: "header-argument",
    level: "error",
    reason: `Over HTTP, clients drop a tool that has an invalid \`${HEADER_KEYWORD}\`.`,
    check: ({ tools }) => tools.flatMap(invalidHeaders),
  },
  {
    id: "tool-name",
    level: "error",
    reason: `MCP asks for a tool name within \`${TOOL_NAME.source}\`, and model APIs refuse any other.`,
    check: eachTool(
      ({ name }) =>
        !TOOL_NAME.test(name) && `is a tool name outside ${code(TOOL_NAME.source)}, which model APIs refuse`,
    ),
  },
  {
    id: "duplicate-tool",
    level: "error",
    reason: "A client can reach only one of two tools with the same name, and model APIs refuse the pair.",
    check: ({ tools }) => {
      const lastOf = new Map(tools.map((tool) => [tool.name, tool]));
      return tools
        .filter((tool) => lastOf.get(tool.name) !== tool)
        .flatMap(({ name }) => problem(name, "is the name of more than one tool"));
    },
  },
  {
    id: "app-view",
    level: "error",
    reason: "A host cannot show a tool's view if it cannot read it.",
    check: ({ contract }) =>
      (contract?.views ?? []).flatMap(({ uri, error }) =>
        problem(uri, error !== undefined && `is a tool's view, and cannot be read: ${code(error, 200)}`),
      ),
  },
  {
    id: "stdout-noise",
    level: "error",
    reason: "On stdio, stdout is for MCP messages alone, and some clients disconnect at any other line.",
    check: ({ server }) => {
      const lines = [...new Set(server.stdout_noise)].map((line) => code(line));
      const message = `The server printed ${listSome(lines)} on stdout, which is for MCP messages; log to stderr`;
      // The lines often hold a time or a port, so the subject leaves them out.
      return lines.length > 0 ? [{ subject: "stdout", message }] : [];
    },
  },
  {
    id: "outlives-input",
    level: "warning",
    reason: "A stdio server should exit when its input closes, or it is left running by a client that crashes.",
    check: ({ server }) => {
      const message = "The server went on running after its input closed; exit when stdin ends";
      return server.outlives_input ? [{ subject: "stdin", message }] : [];
    },
  },
];

function refusedField({ list, item, path, fault }: Refusal): LintProblem {
  const { method } = LISTS[list];
  const [owner, field] = [item ?? method, path.join(".")];
  const hint = fault.startsWith("is `null`") ? " or left out" : "";
  return {
    subject: dotted(list === "tools" || item === undefined ? owner : `${list}.${owner}`, field),
    message: `${code(field)} of ${code(owner)} ${fault}${hint}; official SDK clients refuse all of ${code(method)}`,
  };
}

function invalidSchemas({ contract, tools }: LintTarget): LintProblem[] {
  const refused = new Set(contract?.refusals?.map(({ item = "", path }) => dotted(item, ...path.slice(0, 3))));
  return tools.flatMap(({ name, inputParts, outputParts }) =>
    Object.entries({ input: inputParts, output: outputParts }).flatMap(([side, parts]) =>
      schemaFaults(parts)
        .filter(({ path, keyword }) => path !== "" || !refused.has(dotted(name, `${side}Schema`, keyword)))
        .map(({ path, keyword, value, wanted }) => ({
          subject: dotted(name, `${side}Schema`, path, keyword),
          message: `${code(name)} has an invalid ${side} schema: ${code(keyword)}${path && ` of ${code(path)}`} is ${code(JSON.stringify(value), 60)}, and must be ${wanted}`,
        })),
    ),
  );
}

function uncompilableParts({ name, outputParts }: WalkedTool): LintProblem[] {
  const firstWithId = new Map(outputParts.toReversed().map(({ schema }) => [schema.$id, schema]));
  return outputParts.flatMap(({ schema, path }, index) => {
    const { $id, $schema } = schema;
    const fault =
      (index === 0 && typeof $schema === "string" && !SDK_DIALECT.test($schema) && `the dialect ${code($schema)}`) ||
      ($id !== undefined && !sameJson(firstWithId.get($id), schema) && "the `$id` of another schema") ||
      ajvFault(schema);
    return problem(
      dotted(name, "outputSchema", path),
      fault && `has ${fault}, which official SDK clients cannot compile`,
    );
  });
}

function ajvFault({ id, type, nullable, enum: values, pattern, patternProperties }: JsonObject): Complaint {
  if (id !== undefined) return "the keyword `id`";
  if (Array.isArray(values) && values.length === 0) return "an empty `enum`";
  if (nullable !== undefined && type === undefined) return "`nullable` without a `type`";
  if (nullable !== undefined && typeof nullable !== "boolean") return "a `nullable` that is no boolean";
  if (nullable === false && [type].flat().includes("null")) return "`nullable: false` beside the type `null`";
  const patterns = [pattern, ...Object.keys(objectIn(patternProperties))];
  const invalid = patterns.find((text) => typeof text === "string" && !isUnicodeRegex(text));
  return invalid !== undefined && `the pattern ${code(String(invalid), 60)}, invalid in JavaScript's Unicode mode`;
}

function isUnicodeRegex(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

function invalidHeaders(tool: WalkedTool): LintProblem[] {
  const marked = tool.inputParts.filter(({ schema }) => HEADER_KEYWORD in schema);
  const reachable = new Set(marked.length > 0 ? [inputOf(tool)] : []);
  for (const { properties } of reachable) {
    for (const member of Object.values(properties ?? {})) if (isJsonObject(member)) reachable.add(member);
  }
  const taken = new Set<string>();
  const faultOf = (schema: JsonObject): Complaint => {
    const header = schema[HEADER_KEYWORD];
    if (schema === tool.inputSchema || !reachable.has(schema)) return "is not reached through `properties` alone";
    if (typeof header !== "string" || !HTTP_TOKEN.test(header)) return "is no valid header name";
    if (!["string", "integer", "boolean"].includes(schema.type as string))
      return "is not on a string, integer or boolean";
    const isTaken = taken.has(header.toLowerCase());
    taken.add(header.toLowerCase());
    return isTaken && "another argument has too";
  };
  return marked.flatMap(({ schema, path }) => {
    const fault = faultOf(schema);
    const complaint = `has an \`${HEADER_KEYWORD}\` that ${fault}, so clients over HTTP drop the tool`;
    return problem(dotted(tool.name, path), fault && complaint);
  });
}
