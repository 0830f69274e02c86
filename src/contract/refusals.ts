// What the clients of the official TypeScript SDKs demand of a list: for each field, the stricter of 1.x and 2.x.
// Either refuses the whole list for one bad field. A property test holds these shapes to both.

import * as z from "zod/mini";
import type { Refusal } from "../record/contract.ts";
import { isModern } from "../record/revisions.ts";
import { isJsonObject, type Json, type JsonObject, objectIn } from "../support/json.ts";
import { valueIn } from "../support/json-paths.ts";
import { code } from "./wording.ts";

/** For each list of a contract: how it is asked for, its field in the answer, and the field that names an entry. */
export const LISTS = {
  tools: { method: "tools/list", field: "tools", key: "name" },
  resources: { method: "resources/list", field: "resources", key: "uri" },
  resource_templates: { method: "resources/templates/list", field: "resourceTemplates", key: "uriTemplate" },
  prompts: { method: "prompts/list", field: "prompts", key: "name" },
} as const;

const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const texts = z.optional(z.array(z.string()));
const anyObject = z.optional(z.object({}));

const listed = {
  name: z.string(),
  title: text,
  description: text,
  icons: z.optional(
    z.array(z.object({ src: z.string(), mimeType: text, sizes: texts, theme: z.optional(z.enum(["light", "dark"])) })),
  ),
  _meta: anyObject,
};

const readable = {
  ...listed,
  mimeType: text,
  annotations: z.optional(
    z.object({
      audience: z.optional(z.array(z.enum(["user", "assistant"]))),
      priority: z.optional(z.number().check(z.gte(0, "a number from 0 to 1"), z.lte(1, "a number from 0 to 1"))),
      lastModified: z.optional(z.iso.datetime({ offset: true, error: "a date and time with a zone" })),
    }),
  ),
};

/** A schema's root `type` has lint rules of its own, and so has an input schema that is no object. */
function toolShape(schema: z.ZodMiniType, more = {}): z.ZodMiniType {
  const hints = { title: text, readOnlyHint: flag, destructiveHint: flag, idempotentHint: flag, openWorldHint: flag };
  return z.object({
    ...listed,
    inputSchema: z.pipe(
      z.transform((value): unknown => objectIn(value)),
      schema,
    ),
    outputSchema: z.optional(schema),
    annotations: z.optional(z.object(hints)),
    ...more,
  });
}

const propertySchema = z.custom((value) => typeof value === "object" && value !== null, "an object");

const ENTRIES = {
  resources: z.object({ ...readable, size: z.optional(z.number()) }),
  resource_templates: z.object(readable),
  prompts: z.object({
    ...listed,
    arguments: z.optional(z.array(z.object({ name: z.string(), description: text, required: flag }))),
  }),
};

const LEGACY = {
  ...ENTRIES,
  page: z.object({ nextCursor: text }),
  tools: toolShape(z.object({ properties: z.optional(z.record(z.string(), propertySchema)), required: texts }), {
    execution: z.optional(z.object({ taskSupport: z.optional(z.enum(["required", "optional", "forbidden"])) })),
  }),
};

/** SDK 1.x does not speak these revisions. */
const MODERN = {
  ...ENTRIES,
  page: z.object({
    nextCursor: text,
    ttlMs: z.int().check(z.gte(0, "0 or more")),
    cacheScope: z.enum(["public", "private"]),
  }),
  tools: toolShape(z.object({ $schema: text })),
};

/** The refused fields of one answer to a list request, as the server sent it. */
export function refusalsOfPage(list: Refusal["list"], page: JsonObject, revision?: string): Refusal[] {
  const shapes = isModern(revision) ? MODERN : LEGACY;
  const { field, key } = LISTS[list];
  const entries = [page[field]].flat().filter(isJsonObject);
  return [
    ...faultsOf(page, shapes.page).map((fault) => ({ list, ...fault })),
    ...entries.flatMap((entry) =>
      faultsOf(entry, shapes[list]).map((fault) => ({ list, item: String(entry[key]), ...fault })),
    ),
  ];
}

function faultsOf(value: Json, shape: z.ZodMiniType): Pick<Refusal, "path" | "fault">[] {
  return (shape.safeParse(value).error?.issues ?? []).map((issue) => {
    const path = issue.path.map(String);
    return { path, fault: `is ${describe(valueIn(value, path))}, and must be ${wantedBy(issue)}` };
  });
}

/** Never the start of a long value: secrets are redacted later, and one that was cut would not be found. */
function describe(value: unknown): string {
  if (value === undefined) return "missing";
  const json = JSON.stringify(value);
  if (json.length <= 60) return code(json);
  if (typeof value === "string") return "a long string";
  return Array.isArray(value) ? "a list" : "an object";
}

function wantedBy(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_value") return issue.values.map((value) => code(JSON.stringify(value))).join(" or ");
  if (issue.code !== "invalid_type") return issue.message;
  const nouns: Record<string, string> = {
    record: "an object",
    object: "an object",
    array: "a list",
    int: "an integer",
  };
  return nouns[issue.expected] ?? `a ${issue.expected}`;
}
