import { isJsonObject, type Json, parseJson } from "../../support/json.ts";

// History is kept in the working directory, so a server that lists its files finds more of ours on every run.

const OWN_FILE = /\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z_[\w-]{1,100}\.(?:json|partial\.json|unfinished)/;
const QUICK_SIGN = /\.\d{3}Z_/;

/** How a file in the history folder starts its name, so that the names sort by time. */
export const timeInName = (time: number): string => new Date(time).toISOString().replaceAll(":", "-");

/** An output without the entries that name our stored runs. */
export function withoutOwnFiles(output: string): string {
  if (!QUICK_SIGN.test(output) || !OWN_FILE.test(output)) return output;
  const value = parseJson(output);
  return typeof value === "object" ? JSON.stringify(fromJson(value)) : fromText(output);
}

function fromText(text: string): string {
  const separator = ["\n", ",", " "].find((candidate) => text.trim().includes(candidate)) ?? "\n";
  return text
    .split(separator)
    .filter((entry) => !OWN_FILE.test(entry))
    .join(separator);
}

function fromJson(value: Json): Json {
  if (typeof value === "string") return withoutOwnFiles(value);
  if (Array.isArray(value)) return value.filter((entry) => !isOwnEntry(entry)).map(fromJson);
  if (!isJsonObject(value)) return value;
  const others = Object.entries(value).filter(([key]) => !OWN_FILE.test(key));
  return Object.fromEntries(others.map(([key, part]) => [key, fromJson(part)]));
}

/** A file's path, or a row or an object that has it as a field. */
function isOwnEntry(entry: Json): boolean {
  const fields = typeof entry === "object" && entry ? Object.values(entry) : [entry];
  return fields.some((field) => typeof field === "string" && OWN_FILE.test(field) && !field.includes("\n"));
}
