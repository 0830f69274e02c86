import * as z from "zod/mini";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";

// A server's lists are checked with these shapes both when it sends them and when they are read from a record.

export const jsonShape = z.custom<Json>((value) => value !== undefined);
export const objectShape = z.custom<JsonObject>(isJsonObject);

const namedShape = z.object({
  name: z.string(),
  title: z.optional(z.string()),
  description: z.optional(z.string()),
});

const listedShape = z.object({ ...namedShape.shape, _meta: z.optional(objectShape) });

export const toolShape = z.object({
  ...listedShape.shape,
  inputSchema: z.optional(jsonShape),
  outputSchema: z.optional(jsonShape),
  annotations: z.optional(objectShape),
  execution: z.optional(objectShape),
});
export type Tool = z.infer<typeof toolShape>;

export const resourceShape = z.object({
  ...listedShape.shape,
  uri: z.string(),
  mimeType: z.optional(z.string()),
});
export type Resource = z.infer<typeof resourceShape>;

export const templateShape = z.object({
  ...listedShape.shape,
  uriTemplate: z.string(),
  mimeType: z.optional(z.string()),
});
export type ResourceTemplate = z.infer<typeof templateShape>;

export const promptShape = z.object({
  ...listedShape.shape,
  arguments: z.optional(z.array(z.object({ ...namedShape.shape, required: z.optional(z.boolean()) }))),
});
export type Prompt = z.infer<typeof promptShape>;

const viewShape = z.object({
  uri: z.string(),
  mimeType: z.optional(z.string()),
  _meta: z.optional(objectShape),
  /** Why it could not be read. */
  error: z.optional(z.string()),
});
/** What reading an MCP App's resource gave, without the page itself. */
export type AppView = z.infer<typeof viewShape>;

const refusalShape = z.object({
  list: z.enum(["tools", "resources", "resource_templates", "prompts"]),
  /** The entry's name or URI. Absent when the fault is in the page around the entries. */
  item: z.optional(z.string()),
  /** The keys that lead to the field. */
  path: z.array(z.string()),
  /** Such as "is `null`, not a string". */
  fault: z.string(),
});
/** A field for which an official SDK's client refuses the whole list. */
export type Refusal = z.infer<typeof refusalShape>;

export const contractShape = z.object({
  capabilities: objectShape,
  instructions: z.optional(z.string()),
  tools: z.array(toolShape),
  resources: z.array(resourceShape),
  resource_templates: z.array(templateShape),
  prompts: z.array(promptShape),
  /** The views that its tools name. Absent when they were not read. */
  views: z.optional(z.array(viewShape)),
  /** Absent from older records, which did not look for these. */
  refusals: z.optional(z.array(refusalShape)),
  /** Absent from older records, where a missing `_meta` says nothing. */
  keeps_meta: z.optional(z.boolean()),
  /** A byte of the hash of each enum value that redaction hid: enough to tell it from most others, not to find it. */
  hidden_values: z.optional(z.array(z.string())),
});
/** What a server tells its clients, in MCP's own field names. Schemas are as sent, so possibly malformed. */
export type Contract = z.infer<typeof contractShape>;

export const PRIMITIVES = ["tool", "resource", "prompt"] as const;
export type Primitive = (typeof PRIMITIVES)[number];

export const lintFindingShape = z.object({
  rule: z.string(),
  level: z.enum(["error", "warning"]),
  /** The `id` of the server. */
  server: z.string(),
  /** What the finding is about, such as `search.query`. With `rule`, it identifies the finding across runs. */
  subject: z.string(),
  message: z.string(),
});
export type LintFinding = z.infer<typeof lintFindingShape>;

/** A level for each rule id that should not have its usual one. */
export type LintLevels = Record<string, LintFinding["level"] | "off">;

export const coverageShape = z.object({
  tools: z.number(),
  tools_covered: z.number(),
  /** Bytes of all tool definitions as JSON, which is what a model pays to read. */
  tool_list_bytes: z.number(),
  /** What no live case uses, for each server that has any such thing. */
  unused: z.array(
    z.object({
      server: z.string(),
      tools: z.array(z.string()),
      resources: z.array(z.string()),
      prompts: z.array(z.string()),
    }),
  ),
});
export type Coverage = z.infer<typeof coverageShape>;
