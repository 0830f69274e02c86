// What MCP allows, and a model API or a host refuses.
import { isJsonObject, type JsonObject, objectIn } from "../../support/json.ts";
import { code, codeList } from "../wording.ts";
import { TOOL_NAME } from "./protocol-rules.ts";
import { type Complaint, eachInputPart, eachTool, inputOf, type LintRule, problem } from "./rule.ts";

const ARGUMENT_NAME = /^[a-zA-Z0-9_.-]{1,64}$/;
const MAX_NAME_LENGTH = 64;
const MAX_TOOLS = 128;
const MAX_PROSE_LENGTH = 2048;
/** Each user chooses the name that their client puts in the prefix, so leave room for one of this length. */
const USUAL_SERVER_NAME_LENGTH = 12;

export const VENDOR_RULES: readonly LintRule[] = [
  {
    id: "root-union",
    level: "error",
    reason:
      "Anthropic's and OpenAI's APIs refuse `anyOf`, `oneOf` and `allOf` at the root of an input schema, and OpenAI's `not` and `enum`.",
    check: eachTool((tool) => {
      const found = ["anyOf", "oneOf", "allOf", "not", "enum"].filter((keyword) => keyword in inputOf(tool));
      return found.length > 0 && `has ${codeList(found)} at the root of its input schema, which model APIs refuse`;
    }),
  },
  {
    id: "array-items",
    level: "error",
    reason: "VS Code and OpenAI's API refuse a tool that has an array without `items`.",
    check: eachInputPart(
      ({ type, items }) =>
        [type].flat().includes("array") && !items && "is an array without `items`, which VS Code refuses",
    ),
  },
  {
    id: "tuple-items",
    level: "error",
    reason: "Anthropic's API reads schemas as JSON Schema 2020-12, where `items` cannot be a list.",
    check: eachInputPart(({ items }) => Array.isArray(items) && "is a draft-07 tuple, which Anthropic's API refuses"),
  },
  {
    id: "argument-name",
    level: "error",
    reason: `Anthropic's API refuses an argument name outside \`${ARGUMENT_NAME.source}\`.`,
    check: ({ tools }) =>
      tools.flatMap((tool) => {
        const { properties } = inputOf(tool);
        return Object.keys(objectIn(properties))
          .filter((name) => !ARGUMENT_NAME.test(name))
          .map((name) => ({
            subject: `${tool.name}.${name}`,
            message: `${code(tool.name)} has an argument ${code(name)} outside ${code(ARGUMENT_NAME.source)}, which Anthropic's API refuses`,
          }));
      }),
  },
  {
    id: "object-properties",
    level: "warning",
    reason: "OpenAI's API refuses an input schema without `properties`, unless the client adds them, as VS Code does.",
    check: eachTool(
      (tool) =>
        inputOf(tool).type === "object" &&
        inputOf(tool).properties === undefined &&
        'has an input schema without `properties`, which OpenAI\'s API refuses; add `"properties": {}`',
    ),
  },
  {
    id: "undeclared-required",
    level: "warning",
    reason: "Gemini refuses a name in `required` that is not in the `properties` beside it.",
    check: eachInputPart(({ required, properties }) => {
      if (!Array.isArray(required) || !isJsonObject(properties)) return false;
      const names = required.map(String).filter((name) => !Object.hasOwn(properties, name));
      return names.length > 0 && `requires ${codeList(names)}, which it does not declare, and Gemini refuses that`;
    }),
  },
  {
    id: "enum-values",
    level: "warning",
    reason: "Gemini refuses an enum that is empty, has no `type`, or holds anything but non-empty strings.",
    check: eachInputPart((schema) => {
      const fault = enumFault(schema);
      return fault && `has an enum ${fault}, which Gemini refuses`;
    }),
  },
  {
    id: "tool-name-dot",
    level: "warning",
    reason: "Anthropic's and OpenAI's APIs refuse a dot in a tool name, unless the client replaces it.",
    check: eachTool(
      ({ name }) =>
        TOOL_NAME.test(name) &&
        name.includes(".") &&
        "has a dot, which MCP allows, and some model APIs refuse unless the client replaces it",
    ),
  },
  {
    id: "tool-name-length",
    level: "warning",
    reason: `Clients add a prefix such as \`mcp__<server>__\`, and OpenAI's API takes ${MAX_NAME_LENGTH} characters in all.`,
    check: eachTool(({ name }, server) => {
      const room = MAX_NAME_LENGTH - "mcp____".length - Math.max(server.name?.length ?? 0, USUAL_SERVER_NAME_LENGTH);
      return (
        name.length > room &&
        TOOL_NAME.test(name) &&
        `has ${name.length} characters, and some model APIs take ${MAX_NAME_LENGTH}, a client's \`mcp__<server>__\` included`
      );
    }),
  },
  {
    id: "description-length",
    level: "warning",
    reason: "Claude Code cuts a tool's description, and a server's instructions, at 2 kB.",
    check: ({ contract, tools }) => [
      ...tools.flatMap(({ name, description }) => problem(name, tooLong("has a description of", description))),
      ...problem("instructions", tooLong("has", contract?.instructions)),
    ],
  },
  {
    id: "tool-count",
    level: "warning",
    reason: `VS Code and OpenAI's API take ${MAX_TOOLS} tools in one request.`,
    check: ({ tools: { length } }) => {
      const message = `The server has ${length} tools, and VS Code and OpenAI's API take ${MAX_TOOLS} in one request`;
      return length > MAX_TOOLS ? [{ subject: "tools", message }] : [];
    },
  },
];

function tooLong(verb: string, { length }: string = ""): Complaint {
  return length > MAX_PROSE_LENGTH && `${verb} ${length} characters, and Claude Code cuts it at ${MAX_PROSE_LENGTH}`;
}

function enumFault({ enum: values, type }: JsonObject): Complaint {
  if (!Array.isArray(values)) return false;
  if (values.length === 0) return "with no values";
  if (values.some((value) => typeof value !== "string")) return "with values that are not strings";
  if (values.includes("")) return "with an empty string";
  return type === undefined && "without a `type`";
}
