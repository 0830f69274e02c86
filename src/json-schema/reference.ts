import { unescape as unescapeUri } from "node:querystring";
import { isJsonObject, type Json } from "../support/json.ts";

/** What a reference such as `#/$defs/Note` points at, or undefined when it is no JSON Pointer into the document. */
export function resolvePointer(root: Json | undefined, reference: Json | undefined): Json | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  let target: Json | undefined = root;
  for (const token of reference.split("/").slice(1)) {
    const key = unescapeUri(token).replaceAll("~1", "/").replaceAll("~0", "~");
    if (Array.isArray(target)) target = target[Number(key)];
    else target = isJsonObject(target) && Object.hasOwn(target, key) ? target[key] : undefined;
  }
  return target;
}
