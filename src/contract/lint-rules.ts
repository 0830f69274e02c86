import type { Subschema } from "../json-schema/walk.ts";
import type { LintFinding, Tool } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import { isJsonObject, type JsonObject } from "../support/json.ts";
import { listSome } from "../support/words.ts";
import { code, codeList } from "./wording.ts";

type Problem = Pick<LintFinding, "subject" | "message">;
type Check = (target: { server: ServerRecord; tools: (Tool & { subschemas: Subschema[] })[] }) => Problem[];

interface LintRule {
  id: string;
  level: LintFinding["level"];
  reason: string;
  check: Check;
}

const TOOL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const ARGUMENT_NAME = /^[a-zA-Z0-9_.-]{1,64}$/;
const MAX_NAME_LENGTH = 64;
const FIRST_REVISION_WITH_ANY_OUTPUT = "2026-07-28";
/** Each user chooses the name that their client puts in the prefix, so leave room for one of this length. */
const USUAL_SERVER_NAME_LENGTH = 12;

export const LINT_RULES: readonly LintRule[] = [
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
    reason: `Before revision ${FIRST_REVISION_WITH_ANY_OUTPUT}, MCP requires an output schema of type \`object\`.`,
    check: eachTool(
      ({ outputSchema }, { protocol_version = FIRST_REVISION_WITH_ANY_OUTPUT }) =>
        protocol_version < FIRST_REVISION_WITH_ANY_OUTPUT &&
        isJsonObject(outputSchema) &&
        outputSchema.type !== "object" &&
        `has no \`"type": "object"\` at the root of its output schema, which MCP ${protocol_version} requires`,
    ),
  },
  {
    id: "root-union",
    level: "error",
    reason: "Anthropic's API refuses `anyOf`, `oneOf` and `allOf` at the root of an input schema.",
    check: eachTool((tool) => {
      const found = ["anyOf", "oneOf", "allOf"].filter((keyword) => keyword in inputOf(tool));
      return (
        found.length > 0 && `has ${codeList(found)} at the root of its input schema, which Anthropic's API refuses`
      );
    }),
  },
  {
    id: "array-items",
    level: "error",
    reason: "VS Code refuses a tool that has an array without `items`.",
    check: eachSubschema(
      ({ type, items }) =>
        [type].flat().includes("array") && !items && "is an array without `items`, which VS Code refuses",
    ),
  },
  {
    id: "tuple-items",
    level: "error",
    reason: "Anthropic's API reads schemas as JSON Schema 2020-12, where `items` cannot be a list.",
    check: eachSubschema(({ items }) => Array.isArray(items) && "is a draft-07 tuple, which Anthropic's API refuses"),
  },
  {
    id: "argument-name",
    level: "error",
    reason: `Anthropic's API refuses an argument name outside \`${ARGUMENT_NAME.source}\`.`,
    check: ({ tools }) =>
      tools.flatMap((tool) => {
        const { properties } = inputOf(tool);
        return Object.keys(isJsonObject(properties) ? properties : {})
          .filter((name) => !ARGUMENT_NAME.test(name))
          .map((name) => ({
            subject: `${tool.name}.${name}`,
            message: `${code(tool.name)} has an argument ${code(name)} outside ${code(ARGUMENT_NAME.source)}, which Anthropic's API refuses`,
          }));
      }),
  },
  {
    id: "tool-name",
    level: "error",
    reason: `Model APIs refuse a tool name outside \`${TOOL_NAME.source}\`.`,
    check: eachTool(
      ({ name }) =>
        !TOOL_NAME.test(name) && `is a tool name outside ${code(TOOL_NAME.source)}, which model APIs refuse`,
    ),
  },
  {
    id: "tool-name-length",
    level: "warning",
    reason: `Clients add a prefix such as \`mcp__<server>__\`, and the whole name must fit in ${MAX_NAME_LENGTH} characters.`,
    check: eachTool(({ name }, server) => {
      const room = MAX_NAME_LENGTH - "mcp____".length - Math.max(server.name?.length ?? 0, USUAL_SERVER_NAME_LENGTH);
      return (
        name.length > room &&
        name.length <= MAX_NAME_LENGTH &&
        `has ${name.length} characters, and may pass the limit of ${MAX_NAME_LENGTH} once a client adds \`mcp__<server>__\``
      );
    }),
  },
  {
    id: "duplicate-tool",
    level: "error",
    reason: "A client can reach only one of two tools with the same name, and model APIs refuse the pair.",
    check: ({ tools }) => {
      const lastOf = new Map(tools.map((tool) => [tool.name, tool]));
      return tools
        .filter((tool) => lastOf.get(tool.name) !== tool)
        .map(({ name }) => ({ subject: name, message: `${code(name)} is the name of more than one tool` }));
    },
  },
  {
    id: "enum-values",
    level: "warning",
    reason: "Gemini refuses an enum that is empty, has no `type`, or holds anything but non-empty strings.",
    check: eachSubschema((schema) => {
      const fault = enumFault(schema);
      return fault && `has an enum ${fault}, which Gemini refuses`;
    }),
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
];

/** The rest of a sentence that starts with the subject, or nothing when all is well. */
type Complaint = string | false;

function eachTool(complain: (tool: Tool, server: ServerRecord) => Complaint): Check {
  return ({ server, tools }) => tools.flatMap((tool) => problem(tool.name, complain(tool, server)));
}

function eachSubschema(complain: (schema: JsonObject) => Complaint): Check {
  return ({ tools }) =>
    tools.flatMap(({ name, subschemas }) =>
      subschemas.flatMap(({ schema, path }) => problem(path ? `${name}.${path}` : name, complain(schema))),
    );
}

function problem(subject: string, complaint: Complaint): Problem[] {
  return complaint ? [{ subject, message: `${code(subject)} ${complaint}` }] : [];
}

function inputOf({ inputSchema }: Tool): JsonObject {
  return isJsonObject(inputSchema) ? inputSchema : {};
}

function enumFault({ enum: values, type }: JsonObject): Complaint {
  if (!Array.isArray(values)) return false;
  if (values.length === 0) return "with no values";
  if (values.some((value) => typeof value !== "string")) return "with values that are not strings";
  if (values.includes("")) return "with an empty string";
  return type === undefined && "without a `type`";
}
