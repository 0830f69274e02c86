import { readFileSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { ParseError } from "jsonc-parser";
import { InvalidFilesError, messageOf } from "../support/errors.ts";
import { type Json, parseJson } from "../support/json.ts";
import { clip } from "../support/words.ts";
import type { Source } from "./source.ts";
import { parseYaml } from "./yaml.ts";

const MEGABYTE = 2 ** 20;
const MAX_FILE_MB = 64;
// The YAML parser needs up to two seconds and 300 MB of memory for each megabyte.
const MAX_YAML_MB = 4;

function tooLarge(file: string, limit: number): Error {
  const message = `The file is past the limit of ${limit} MB. Keep large data in a folder whose name starts with "_".`;
  return new InvalidFilesError([{ file, message }]);
}

/** A path as messages and records give it: from the working directory, with forward slashes. */
export function displayPath(cwd: string, path: string): string {
  return relative(cwd, resolve(cwd, path)).replaceAll(sep, "/");
}

export function isJsonFile(file: string): boolean {
  return /\.json$/i.test(file);
}

export function readText(cwd: string, file: string): string {
  const refusal = (message: string): Error => new InvalidFilesError([{ file, message }]);
  const path = resolve(cwd, file);
  try {
    if (statSync(path).size <= MAX_FILE_MB * MEGABYTE) {
      return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    }
  } catch (error) {
    const isEncoding = (error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw refusal(isEncoding ? "The file is not UTF-8. Save it as UTF-8." : `Cannot read it: ${messageOf(error)}`);
  }
  throw tooLarge(file, MAX_FILE_MB);
}

/** JSON as editors allow it, with comments and trailing commas. `plain` has spaces in place of the comments. */
export async function parseLooseJson(file: string, text: string): Promise<{ value: Json; plain: string }> {
  const strict = parseJson(text);
  if (strict !== undefined) return { value: strict, plain: text };
  const { parse, printParseErrorCode, stripComments } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? null;
  if (!errors[0]) return { value, plain: stripComments(text, " ") };
  const { offset, length, error } = errors[0];
  const line = text.slice(0, offset).split("\n").length;
  const what = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const where = length > 0 ? clip(text.slice(offset, offset + length), 20) : "the end";
  throw new InvalidFilesError([{ file, line, message: `Invalid JSON: ${what} at ${where}` }]);
}

/** The documents of a YAML or JSON file. JSON is YAML too, and reading it as such gives its lines. */
export async function parseSources(file: string, text: string): Promise<Source[]> {
  if (Buffer.byteLength(text) > MAX_YAML_MB * MEGABYTE) throw tooLarge(file, MAX_YAML_MB);
  const yaml = isJsonFile(file) ? (await parseLooseJson(file, text)).plain.replaceAll("\t", " ") : text;
  return parseYaml(file, yaml.replace(/\r\n?/g, "\n"));
}
