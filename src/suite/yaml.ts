import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseAllDocuments,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { InvalidFilesError } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { type Origin, type Path, type Source, UNREADABLE } from "./source.ts";

const MAX_ALIASED_VALUES = 1_000_000;
const MAX_ALIASED_CHARACTERS = 100_000_000;
const MAX_DEPTH = 200;

/** People put a space and words after the `#` of a comment, and neither in `Order #42` or `post to #general`. */
const LOST_END = /^[ \t]+(#[^\s#].*|# \d+(?=\n|$))/;

const QUOTE_PLACEHOLDER = 'YAML reads an unquoted {{…}} as a mapping. Put the whole value in quotes: "{{…}}".';

/** The file's documents. Throws InvalidFilesError when it is not well-formed. */
export function parseYaml(file: string, text: string): Source[] {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  // The library's check for repeated keys takes quadratic time, so `convertMap` makes its own.
  const options = {
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
    schema: "core",
    resolveKnownTags: false,
  };
  const documents = parseAllDocuments(text, options);
  const errors = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
  ]);
  // Later errors mostly follow from the first.
  const [error] = errors.sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) {
    const line = lineAt(Math.min(error.pos[0], text.trimEnd().length));
    const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    throw new InvalidFilesError([{ file, line, message: explainSyntax(error, written) }]);
  }
  return documents.map(({ contents }) => toSource(file, text, contents, lineAt)).filter(({ value }) => value !== null);
}

function explainSyntax({ code, message }: YAMLError, line: string): string {
  if (code === "RESOURCE_EXHAUSTION") return `The file is nested past the limit of ${MAX_DEPTH} levels.`;
  if (line.startsWith("```")) return "Remove the Markdown code fence around the YAML.";
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, "");
  if (unquoted.includes("\u00a0")) return "This line has a non-breaking space, as pasted text often does. Retype it.";
  if (code !== "TAB_AS_INDENT" && /\{\{\s*\w/.test(unquoted)) return QUOTE_PLACEHOLDER;
  if (unquoted.includes("${") && /[[{,]/.test(unquoted.replaceAll("${", ""))) {
    return 'Inside [ ] and { }, a variable needs quotes: "${NAME}".';
  }
  const hints: Partial<Record<YAMLError["code"], string>> = {
    BAD_DQ_ESCAPE: " Use single quotes for text with backslashes.",
    BLOCK_AS_IMPLICIT_KEY: ' Check the indentation, and put text that holds ": " in quotes.',
    MULTILINE_IMPLICIT_KEY: " Check that each key is followed by a colon and a space.",
    TAG_RESOLVE_FAILED: ' Put text that starts with "!" in quotes.',
    UNEXPECTED_TOKEN: " Put text that starts with a bracket, a brace or a quote in quotes.",
  };
  return `Invalid YAML: ${message}.${hints[code] ?? ""}`;
}

/** Copies the tree into plain JSON, with aliases and merge keys expanded, and notes where each value came from. */
function toSource(file: string, text: string, root: ParsedNode | null, lineAt: (offset: number) => number): Source {
  const source: Source = { file, value: null, origins: new WeakMap(), problems: [] };
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode>();
  const aliased = { depth: 0, values: 0, characters: 0 };

  const problemAt = (node: ParsedNode, message: string) => ({ file, line: lineAt(node.range[0]), message });
  function refuse(node: ParsedNode, message: string): never {
    throw new InvalidFilesError([problemAt(node, message)]);
  }

  function resolve(node: ParsedNode | null): ParsedNode | null {
    if (!isAlias(node)) return node;
    const target = targets.get(node) ?? anchors.get(node.source);
    if (!target)
      refuse(node, `No anchor &${node.source} ends before this alias. Put text that starts with "*" in quotes.`);
    targets.set(node, target);
    return target;
  }

  function originOf(place: ParsedNode, node: ParsedNode | null): Origin {
    const target = resolve(node);
    const isSpelt = isScalar(target) && ["number", "boolean"].includes(typeof target.value);
    const mayBeCut = isScalar(target) && target.type === "PLAIN" && typeof target.value === "string" && target.comment;
    const lostEnd = mayBeCut ? LOST_END.exec(text.slice(target.range[1], target.range[2]))?.[1] : undefined;
    return { line: lineAt(place.range[0]), spelling: isSpelt ? target.source : undefined, lostEnd };
  }

  function convert(node: ParsedNode | null, path: Path): Json {
    if (node === null) return null;
    if (path.length > MAX_DEPTH) refuse(node, `The file is nested past the limit of ${MAX_DEPTH} levels.`);
    if (aliased.depth > 0) {
      aliased.characters += isScalar(node) ? node.source.length : 0;
      if (++aliased.values > MAX_ALIASED_VALUES || aliased.characters > MAX_ALIASED_CHARACTERS) {
        refuse(node, "Aliases expand past the limit of 1,000,000 values or 100 MB.");
      }
    }
    const value = convertByKind(node, path);
    if (node.anchor && aliased.depth === 0) anchors.set(node.anchor, node);
    return value;
  }

  function convertByKind(node: ParsedNode, path: Path): Json {
    if (isMap(node)) return convertMap(node, path);
    if (isSeq(node)) {
      const origins = new Map<number, Origin>();
      const list = node.items.map((item, index) => {
        origins.set(index, originOf(item, item));
        return convert(item, [...path, index]);
      });
      source.origins.set(list, origins);
      return list;
    }
    if (isScalar(node)) return node.value as Json;
    aliased.depth++;
    const value = convert(resolve(node), path);
    aliased.depth--;
    return value;
  }

  function convertMap(node: YAMLMap.Parsed, path: Path): Json {
    const entries = new Map<string, Json>();
    const origins = new Map<string | number, Origin>();
    const merged: JsonObject[] = [];
    for (const { key: written, value } of node.items) {
      const key = resolve(written);
      if (!isScalar(key)) {
        source.problems.push(problemAt(written, node.flow && isMap(key) ? QUOTE_PLACEHOLDER : "A key must be text."));
        return UNREADABLE;
      }
      // What a row of a table gives is merged once the row is known.
      const isFromRow = isScalar(value) && /^\{\{\s*row\./.test(value.source);
      if (key.source === "<<" && key.type === "PLAIN" && !isFromRow) {
        const parts = isSeq(value) ? value.items.map((item) => convert(item, path)) : [convert(value, path)].flat();
        if (!parts.every(isJsonObject)) refuse(key, "<< merges a mapping or a list of mappings.");
        merged.push(...parts);
        continue;
      }
      if (entries.has(key.source)) source.problems.push(problemAt(written, `The key "${key.source}" is given twice.`));
      origins.set(key.source, originOf(written, value));
      entries.set(key.source, convert(value, [...path, key.source]));
    }
    for (const part of merged) {
      for (const [key, origin] of source.origins.get(part) ?? []) {
        if (origins.has(key)) continue;
        origins.set(key, origin);
        entries.set(String(key), part[key] as Json);
      }
    }
    const object = Object.fromEntries(entries);
    source.origins.set(object, origins);
    return object;
  }

  source.value = convert(root, []);
  return source;
}
