import type { Primitive } from "../record/contract.ts";
import { sha256 } from "../support/hash.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";

/** The text of an MCP result. What is not text stands as a line with its type, size and hash. */
export function outputOf(kind: Primitive, result: JsonObject, structuredText?: string): string {
  if (kind === "resource") return objectsIn(result.contents).map(describeContents).join("\n");
  if (kind === "prompt") {
    const blocks = objectsIn(result.messages).flatMap(({ content }) => objectsIn([content ?? null].flat()));
    return blocks.map(describeBlock).join("\n");
  }
  const blocks = objectsIn(result.content);
  const parts = blocks.map(describeBlock);
  const hasText = blocks.some(({ type, text }) => type === "text" && text !== "");
  if (hasText || result.structuredContent === undefined) return parts.join("\n");
  return [structuredText ?? JSON.stringify(result.structuredContent), ...parts.filter(Boolean)].join("\n");
}

export function mimeTypesOf({ contents }: JsonObject): string[] {
  return [...new Set(objectsIn(contents).flatMap(({ mimeType }) => (typeof mimeType === "string" ? mimeType : [])))];
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

function describeBlock(block: JsonObject): string {
  const { type, text, data, mimeType, uri, resource } = block;
  if (type === "text") return String(text);
  if (type === "resource_link") return label([type, uri, mimeType]);
  if (type === "resource" && isJsonObject(resource)) {
    const name = [type, resource.uri, resource.mimeType];
    // Text speaks for itself, and a timestamp in it can be masked where its hash could not.
    if (typeof resource.text === "string") return `${label(name)}\n${resource.text}`;
    return label(name, Buffer.from(String(resource.blob), "base64"));
  }
  return label([type, mimeType], Buffer.from(String(data), "base64"));
}

function describeContents({ text, blob, mimeType }: JsonObject): string {
  return typeof text === "string" ? text : label(["blob", mimeType], Buffer.from(String(blob), "base64"));
}

function label(name: (Json | undefined)[], bytes?: Buffer): string {
  const identity = bytes ? `, ${bytes.length} bytes, sha256 ${sha256(bytes).slice(0, 16)}` : "";
  return `[${name.filter(Boolean).join(" ")}${identity}]`;
}
