import {
  boolCoreTag,
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  floatCoreTag,
  getScalarValue,
  intCoreTag,
  NOT_RESOLVED,
  nullCoreTag,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type YAMLException,
} from "js-yaml";
import { InvalidFilesError, type Problem } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { type Origin, type Source, UNREADABLE } from "./source.ts";

const MAX_ALIASED_VALUES = 1_000_000;
const MAX_ALIASED_CHARACTERS = 100_000_000;
const MAX_DEPTH = 200;

export const TOO_DEEP = `The file is nested past the limit of ${MAX_DEPTH} levels.`;
export const QUOTE_PLACEHOLDER = 'YAML reads an unquoted {{…}} as a mapping. Put the whole value in quotes: "{{…}}".';

/** People put a space and words after the `#` of a comment, and neither in `Order #42` or `post to #general`. */
const LOST_END = /[ \t]+(#[^\s#].*|# \d+(?=\n|$))/y;
const KNOWN_TAG = /^!(?:!(?:str|int|float|bool|null|map|seq))?$/;

/** A node of the file, with its line. An alias has the node that it stands for. */
type Node = { line: number } & (
  | { kind: "scalar"; value: Json; text: string; isPlain: boolean; lostEnd?: string | undefined }
  | { kind: "list" | "mapping"; isFlow: boolean; children: Node[] }
  | { kind: "alias"; target: Node }
);

/** The file's documents. Throws InvalidFilesError when it is not well-formed. */
export async function parseYaml(file: string, written: string): Promise<Source[]> {
  const parse = (text: string): Node[] => toNodes(file, text, parseEvents(text, { maxDepth: MAX_DEPTH + 2 }));
  let documents: Node[];
  try {
    documents = parse(written);
  } catch (error) {
    if (error instanceof InvalidFilesError) throw error;
    const mended = (await import("./yaml-errors.ts")).mendOrExplain(file, written);
    try {
      documents = parse(mended);
    } catch (still) {
      if (still instanceof InvalidFilesError) throw still;
      const { reason, mark } = still as YAMLException;
      const message = reason.includes("maxDepth") ? TOO_DEEP : `Invalid YAML: ${reason}.`;
      throw new InvalidFilesError([{ file, line: (mark?.line ?? 0) + 1, message }]);
    }
  }
  return documents.map((root) => toSource(file, root)).filter(({ value }) => value !== null);
}

/** The root of each document. */
function toNodes(file: string, text: string, events: Event[]): Node[] {
  const roots: Node[] = [];
  const open: { children: Node[]; node?: Node; anchor?: string }[] = [];
  const anchors = new Map<string, Node>();
  let line = 1;
  let lineEnd = text.indexOf("\n");
  const refuse = (message: string): never => {
    throw new InvalidFilesError([{ file, line, message }]);
  };

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      open.push({ children: roots });
      anchors.clear();
      continue;
    }
    if (event.type === EVENT_ID.POP) {
      const { node, anchor } = open.pop() ?? {};
      if (node && anchor) anchors.set(anchor, node);
      continue;
    }
    const start =
      event.type === EVENT_ID.SCALAR ? event.valueStart : "start" in event ? event.start : event.anchorStart;
    for (; lineEnd !== -1 && lineEnd < start; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const siblings = open.at(-1)?.children ?? roots;
    const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const target =
        anchors.get(anchor) ??
        refuse(`No anchor &${anchor} ends before this alias. Put text that starts with "*" in quotes.`);
      siblings.push({ kind: "alias", line, target });
      continue;
    }
    const tag = event.tagStart < 0 ? "" : text.slice(event.tagStart, event.tagEnd);
    if (tag && !KNOWN_TAG.test(tag))
      refuse(`Invalid YAML: Unresolved tag: ${tag}. Put text that starts with "!" in quotes.`);
    if (event.type === EVENT_ID.SCALAR) {
      const node = toScalar(text, event, tag, line);
      siblings.push(node);
      if (anchor) anchors.set(anchor, node);
    } else {
      const kind = event.type === EVENT_ID.MAPPING ? "mapping" : "list";
      const children: Node[] = [];
      const node: Node = { kind, line, isFlow: event.style === COLLECTION_STYLE.FLOW, children };
      siblings.push(node);
      open.push({ children, node, anchor });
    }
  }
  return roots;
}

function toScalar(source: string, event: ScalarEvent, tag: string, line: number): Node {
  const text = getScalarValue(source, event);
  const isPlain = event.style === SCALAR_STYLE.PLAIN;
  if (tag ? tag === "!" || tag === "!!str" : !isPlain) return { kind: "scalar", line, value: text, text, isPlain };
  for (const { resolve, tagName } of [nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag]) {
    const value = resolve(text, false, tagName);
    if (value !== NOT_RESOLVED) return { kind: "scalar", line, value, text, isPlain };
  }
  // A number too large to hold is still no text, and is reported as such.
  if (/^[-+]?[\d.]+(?:e[-+]?\d+)?$/i.test(text) && Math.abs(Number(text)) === Infinity)
    return { kind: "scalar", line, value: Infinity, text, isPlain };
  LOST_END.lastIndex = event.valueEnd;
  return { kind: "scalar", line, value: text, text, isPlain, lostEnd: LOST_END.exec(source)?.[1] };
}

const targetOf = (node: Node): Node => (node.kind === "alias" ? node.target : node);

function originOf({ line }: Node, value: Node): Origin {
  const target = targetOf(value);
  if (target.kind !== "scalar") return { line };
  const isSpelt = typeof target.value === "number" || typeof target.value === "boolean";
  return { line, spelling: isSpelt ? target.text : undefined, lostEnd: target.lostEnd };
}

/** Copies the tree into plain JSON, with aliases and merge keys expanded, and notes where each value came from. */
function toSource(file: string, root: Node): Source {
  const source: Source = { file, value: null, origins: new WeakMap(), problems: [] };
  const aliased = { depth: 0, values: 0, characters: 0 };
  const problemAt = ({ line }: Node, message: string): Problem => ({ file, line, message });
  function refuse(node: Node, message: string): never {
    throw new InvalidFilesError([problemAt(node, message)]);
  }

  function convert(node: Node, depth: number): Json {
    if (depth > MAX_DEPTH) refuse(node, TOO_DEEP);
    if (aliased.depth > 0) {
      aliased.characters += node.kind === "scalar" ? node.text.length : 0;
      if (++aliased.values > MAX_ALIASED_VALUES || aliased.characters > MAX_ALIASED_CHARACTERS) {
        refuse(node, "Aliases expand past the limit of 1,000,000 values or 100 MB.");
      }
    }
    if (node.kind === "scalar") return node.value;
    if (node.kind === "alias") {
      aliased.depth++;
      const value = convert(node.target, depth);
      aliased.depth--;
      return value;
    }
    if (node.kind === "mapping") return convertMapping(node.children, node.isFlow, depth);
    const list = node.children.map((item) => convert(item, depth + 1));
    source.origins.set(list, new Map(node.children.map((item, index) => [index, originOf(item, item)])));
    return list;
  }

  /** `children` are its keys and values in turn. */
  function convertMapping(children: Node[], isFlow: boolean, depth: number): Json {
    const entries = new Map<string, Json>();
    const origins = new Map<string | number, Origin>();
    const merged: JsonObject[] = [];
    for (let index = 0; index < children.length; index += 2) {
      const [written, value] = [children[index] as Node, children[index + 1] as Node];
      const key = targetOf(written);
      if (key.kind !== "scalar") {
        source.problems.push(
          problemAt(written, isFlow && key.kind === "mapping" ? QUOTE_PLACEHOLDER : "A key must be text."),
        );
        return UNREADABLE;
      }
      // What a row of a table gives is merged once the row is known.
      if (key.text === "<<" && key.isPlain && !(value.kind === "scalar" && /^\{\{\s*row\./.test(value.text))) {
        const parts = [convert(value, depth)].flat();
        if (!parts.every(isJsonObject)) refuse(key, "<< merges a mapping or a list of mappings.");
        merged.push(...parts);
        continue;
      }
      if (entries.has(key.text)) source.problems.push(problemAt(written, `The key "${key.text}" is given twice.`));
      origins.set(key.text, originOf(written, value));
      entries.set(key.text, convert(value, depth + 1));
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

  source.value = convert(root, 0);
  return source;
}
