import { formsOf, propertiesOf } from "../../json-schema/forms.ts";
import type { Contract, Primitive } from "../../record/contract.ts";
import { asText, type Json, type JsonObject, listIn, objectIn, parseJson } from "../../support/json.ts";
import { wordsOf } from "../../support/words.ts";
import { singular } from "./vocabulary.ts";

/** A tool, resource, template or prompt, each seen as something that takes an input. */
export interface Subject {
  kind: Primitive;
  /** For a resource, its URI or template. */
  name: string;
  description: string;
  schema: Json;
  outputSchema?: Json | undefined;
  /** What its name and annotations say that it does. `other`: they do not say. */
  role: "read" | "create" | "update" | "delete" | "other";
  /** For a tool that does several things, how many. This subject asks one of them. */
  actions?: number;
  /** It chooses what later calls work on, or logs in. */
  isSetting?: boolean;
  /** It is a task, or says that it takes its time. */
  isSlow?: boolean;
  /** The words of its name, apart from the verb. */
  nouns: string[];
}

const VERBS: [Subject["role"], RegExp][] = [
  [
    "read",
    /^(?:get|list|ls|search|find|read|fetch|show|describe|view|check|count|lookup|open|retrieve|browse|inspect|recall|status|log|diff|tree|info|stats?|history)$/,
  ],
  [
    "create",
    /^(?:create|add|new|insert|write|put|save|store|register|init|start|upload|post|make|mkdir|remember|append|import|load)$/,
  ],
  [
    "update",
    /^(?:update|edit|set|patch|modify|change|move|rename|copy|replace|mark|complete|toggle|assign|commit|checkout|merge|execute|run|approve|apply|format|reopen)$/,
  ],
  [
    "delete",
    /^(?:delete|remove|rm|drop|clear|reset|purge|destroy|wipe|forget|cancel|archive|close|stop|kill|logout|disconnect|shutdown)$/,
  ],
];
/** A server may list thousands of resources that one piece of code serves. */
const MAX_RESOURCES = 20;
const SLOW = /\b(?:long.running|waits?|sleeps?|polls?|blocks until|(?:may|can) take)\b/i;
const SETTING =
  /\b(?:use|select|switch|login|connect|configure|authenticate|set (?:\w+ )?(?:active|default|current|config\w*|context|working|api|token|credentials?))\b/;
const ACTION = /^(?:action|operation|op|command|method)$/i;
const MAX_ACTIONS = 20;
const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;

const namesIn = (list: string): string[] => list.split(",").map((name) => name.replace(/\*$|:\d+$/, ""));

export function subjectsOf({ tools, resources, resource_templates, prompts }: Contract): Subject[] {
  const reader = (
    kind: Primitive,
    name: string,
    description = "",
    inputs: { name: string; description?: string; required?: boolean }[] = [],
  ): Subject => ({
    kind,
    name,
    description,
    role: "read",
    nouns: wordsOf(name).map(singular),
    schema: {
      properties: Object.fromEntries(inputs.map((input) => [input.name, schemaOfText(input.description)])),
      required: inputs.filter(({ required }) => required).map((input) => input.name),
    },
  });
  return [
    ...tools.flatMap(subjectsOfTool),
    ...resources.slice(0, MAX_RESOURCES).map(({ uri }) => reader("resource", uri)),
    ...resource_templates.map(({ uriTemplate, description }) => {
      const variables = [...uriTemplate.matchAll(EXPRESSION)].flatMap(([, sign = "", list = ""]) =>
        namesIn(list).map((name) => ({ name, description, required: !/[?&]/.test(sign) })),
      );
      return reader("resource", uriTemplate, description, variables);
    }),
    ...prompts.map(({ name, description, arguments: inputs }) => reader("prompt", name, description, inputs)),
  ];
}

/** A prompt's arguments are all text, so FastMCP gives the schema of any other type in the description. */
function schemaOfText(description = ""): JsonObject {
  const stated = objectIn(parseJson(/schema: (\{.*\})/s.exec(description)?.[1] ?? ""));
  return stated.type === undefined && stated.anyOf === undefined ? { type: "string", description } : stated;
}

const roleOf = (word: string): Subject["role"] | undefined => VERBS.find(([, verbs]) => verbs.test(word))?.[0];

function subjectsOfTool(tool: Contract["tools"][number]): Subject[] {
  const { name, description = "", inputSchema = {}, outputSchema, annotations, execution } = tool;
  const described = roleOf(singular(wordsOf(description)[0] ?? ""));
  return actionsOf(inputSchema).map(({ action, schema }, _at, { length: actions }) => {
    const words = [...wordsOf(action), ...wordsOf(name)];
    const verb = words.find(roleOf);
    const named = roleOf(verb ?? "") ?? (described === "read" ? described : "other");
    const role = annotations?.readOnlyHint === true ? "read" : named;
    return {
      kind: "tool",
      name,
      actions,
      description,
      schema,
      outputSchema,
      role,
      isSetting: role !== "read" && SETTING.test(words.join(" ")),
      isSlow: (execution?.taskSupport ?? "forbidden") !== "forbidden" || SLOW.test(`${words.join(" ")} ${description}`),
      nouns: words.filter((word) => word !== verb).map(singular),
    };
  });
}

/** A tool with an `action` is as many tools, each with arguments of its own to find. */
function actionsOf(schema: Json): { action?: string; schema: Json }[] {
  const root = objectIn(schema);
  for (const name of listIn(root.required).map(String)) {
    const members = formsOf(propertiesOf(root)[name], root).flatMap((form) => listIn(form.enum));
    const verbs = members.filter((member) => wordsOf(String(member)).some(roleOf));
    if (members.length < 2 || members.length > MAX_ACTIONS || !(ACTION.test(name) || verbs.length > members.length / 2))
      continue;
    return members.map((member) => ({
      action: String(member),
      schema: { ...root, properties: { ...propertiesOf(root), [name]: { const: member } } },
    }));
  }
  return [{ schema }];
}

/** The name or URI to ask for, and the input to send with it. */
export function addressed({ kind, name }: Subject, input: JsonObject): { target: string; input: JsonObject } {
  if (kind === "tool") return { target: name, input };
  if (kind === "prompt")
    return {
      target: name,
      input: Object.fromEntries(Object.entries(input).map(([key, value]) => [key, asText(value)])),
    };
  const target = name.replace(EXPRESSION, (_whole, sign: string, list: string) => {
    const encode = (text: string): string =>
      (/[+#]/.test(sign) ? encodeURI : encodeURIComponent)(text).replace("%7B%7Btmp%7D%7D", "{{tmp}}");
    const given = namesIn(list).filter((key) => input[key] !== undefined);
    const values = given.map((key) => (/[?&;]/.test(sign) ? `${key}=` : "") + encode(asText(input[key])));
    return given.length === 0
      ? ""
      : sign.replace("+", "") + values.join(/[?&]/.test(sign) ? "&" : /[./;]/.test(sign) ? sign : ",");
  });
  return { target, input: {} };
}
