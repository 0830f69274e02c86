import * as z from "zod/mini";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";

// What we keep of a server's lists, checked alike when it is listed and when it is read back from a record.

const text = z.string();
const maybe = z.optional;
const listed = { name: text, title: maybe(text), description: maybe(text) };

export const jsonShape = z.custom<Json>((value) => value !== undefined);
export const objectShape = z.custom<JsonObject>(isJsonObject);

/** Schemas are taken as they come, for lint to judge. */
export const toolShape = z.object({
  ...listed,
  inputSchema: maybe(jsonShape),
  outputSchema: maybe(jsonShape),
  annotations: maybe(objectShape),
  execution: maybe(objectShape),
  _meta: maybe(objectShape),
});
export const resourceShape = z.object({ ...listed, uri: text, mimeType: maybe(text) });
export const templateShape = z.object({ ...listed, uriTemplate: text, mimeType: maybe(text) });
export const promptShape = z.object({
  ...listed,
  arguments: maybe(z.array(z.object({ ...listed, required: maybe(z.boolean()) }))),
});

export const contractShape = z.object({
  capabilities: objectShape,
  instructions: maybe(text),
  tools: z.array(toolShape),
  resources: z.array(resourceShape),
  resource_templates: z.array(templateShape),
  prompts: z.array(promptShape),
});
