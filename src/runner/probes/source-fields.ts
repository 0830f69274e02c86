import { memo } from "../../support/collections.ts";
import type { JsonObject } from "../../support/json.ts";
import { isPlural, type ReplyShape, shapeOfName, ZERO } from "./reply-shapes.ts";

// "Cannot read properties of undefined" does not say which field a reply lacks, and a field that is printed as
// "undefined" says nothing at all. But the code near the tool's name or its endpoint names the fields that it reads.
// This reads that code as mere text, and goes by names alone: a wrong guess only adds a field that nothing reads.

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const LINK = String.raw`\.get\(\s*["'][\w@-]+["'](?:\s*,[^()]{0,40})?\)|(?:\?\.)?\[(?:["'][\w@ -]+["']|-?\w+|[\w ]*:[\w -]*)\]|\s*[?!]?\.${NAME}`;
const CHAIN = new RegExp(String.raw`(?<![\w$.])(${NAME})((?:${LINK})*)`, "g");
const DEFINITION = new RegExp(
  String.raw`(?:(?:function\*?|def) +|(?:const|let) +|^[ \t]+(?:(?:static|async|private|public) +)*)(${NAME})(?: *= *(?:async *)?)?\(\s*(?:self,\s*)?(${NAME})?[^()]{0,400}\)[^;\n(){]{0,80}[{:>]`,
  "gm",
);
const LIST_METHOD = /^(?:map|flatMap|forEach|filter|find|findIndex|some|every|sort|reduce|reverse|at)$/;
const TEXT_METHOD =
  /^(?:trim|split|replace|replaceAll|substring|substr|toLowerCase|toUpperCase|startsWith|strip|lower|upper|title)$/;
const NO_REPLY =
  /^(?:[A-Z].*|this|self|z|os|process|console|args|arguments|params|input|options|config|env|request|req|server|error|err|e|url|headers|import|exports|module|logger)$/;
const NO_FIELD = /^(?:length|size|isError|headers|statusText|then|prototype|__proto__|constructor)$/;
const KEYWORD = /^(?:if|for|while|switch|catch|return|function|constructor|elif)$/;

const ANCHOR_LENGTH = 2500;
const MAX_ANCHORS = 6;
const MAX_REGIONS = 30;
const MAX_FUNCTION_LENGTH = 6000;
const MAX_DEPTH = 6;
const MAX_FIELDS = 500;

/** What the code does with everything that goes by one name. */
interface Use {
  fields: Set<string>;
  /** Other names for it or, if it is a list, for its items. */
  aliases: Set<string>;
  isList?: boolean;
  leaf?: ReplyShape;
}

export class SourceFields {
  readonly #read: () => string[];
  #texts: string[] | undefined;
  /** By name: the body and the first parameter. */
  readonly #functions = new Map<string, { body: string; parameter: string | undefined }>();

  constructor(read: () => string[]) {
    this.#read = read;
  }

  /** The fields that the code around these words reads. */
  near(words: string[]): JsonObject {
    const uses = new Map<string, Use>();
    const variables = new Set<string>();
    for (const region of this.#regionsNear(words))
      this.#scan(region, (name) => memo(uses, name, () => ({ fields: new Set(), aliases: new Set() })), variables);
    const derived = new Set(
      [...uses].flatMap(([name, { aliases }]) => (name.startsWith(".") && name !== ".data" ? [...aliases] : [])),
    );
    const roots = [...variables].filter((name) => !derived.has(name) && !NO_REPLY.test(name));
    // Some clients hold the body in `data`.
    return objectOf(joined([...roots, ".data"], uses), uses);
  }

  #regionsNear(words: string[]): string[] {
    const texts = this.#load();
    const regions = new Set<string>();
    for (const word of words) {
      const anchors = texts.flatMap((text) =>
        text
          .split(word)
          .slice(1, MAX_ANCHORS)
          .map((_, at, rest) => rest.slice(at).join(word).slice(0, ANCHOR_LENGTH)),
      );
      for (const anchor of anchors.slice(0, MAX_ANCHORS)) regions.add(anchor);
    }
    for (const region of regions) {
      for (const [name] of region.matchAll(new RegExp(NAME, "g"))) {
        const body = this.#functions.get(name)?.body;
        if (body && regions.size < MAX_REGIONS) regions.add(body);
      }
    }
    return [...regions];
  }

  #load(): string[] {
    if (this.#texts) return this.#texts;
    this.#texts = this.#read();
    for (const text of this.#texts) {
      for (const { 0: head, 1: name = "", 2: parameter, index } of text.matchAll(DEFINITION)) {
        const indent =
          /[ \t]*/.exec(text.slice(Math.max(index - 200, text.lastIndexOf("\n", index) + 1), index + 200))?.[0]
            .length ?? 0;
        const rest = text.slice(index + head.length, index + MAX_FUNCTION_LENGTH);
        const [body = ""] = rest.split(new RegExp(String.raw`\n[ \t]{0,${indent}}\S`), 1);
        if (!KEYWORD.test(name) && name.length > 3) this.#functions.set(name, { body, parameter });
      }
    }
    return this.#texts;
  }

  /** A field's name starts with a dot, to keep it apart from a variable's. */
  #scan(text: string, use: (name: string) => Use, variables: Set<string>): void {
    const isPython = /^\s*(?:async )?def |\bis (?:not )?None\b|^\s*(?:if|for|try)\b.*:$/m.test(text);
    for (const { 0: chain, 1: variable = "", 2: links = "", index } of text.matchAll(CHAIN)) {
      const [before, after] = [
        text.slice(Math.max(0, index - 120), index),
        text.slice(index + chain.length, index + chain.length + 120),
      ];
      const steps: string[] = links.match(new RegExp(LINK, "g")) ?? [];
      const method = after.startsWith("(") ? (steps.pop()?.replace(/\W/g, "") ?? "call") : undefined;
      let name = variable;
      for (const step of steps) {
        const key = /["']([^"']+)["']/.exec(step)?.[1] ?? (isPython ? undefined : /\.([\w$]+)$/.exec(step)?.[1]);
        if (/\[-?\d+\]/.test(step)) use(name).isList = true;
        if (key === undefined || NO_FIELD.test(key)) continue;
        use(name).fields.add(key);
        variables.add(variable);
        name = `.${key}`;
      }
      if (!NO_REPLY.test(variable)) this.#note(use(name), method, before, after, use);
      if (steps.length === 0) variables.add(variable);
    }
  }

  /** What the words around an expression say of its value. */
  #note(value: Use, method: string | undefined, before: string, after: string, use: (name: string) => Use): void {
    const alias = (name: string | undefined): void => {
      if (name) value.aliases.add(this.#functions.get(name)?.parameter ?? name);
    };
    if (method === "toFixed") value.leaf = 0;
    if (TEXT_METHOD.test(method ?? "")) value.leaf = "";
    const callback =
      /^(?:\([^()]*\)\s*\.\w+|\s*(?:\|\||\?\?)\s*\[\]\)\s*\.\w+)?\(\s*(?:async )?\(?\s*(?:this\.)?([\w$]+)/.exec(
        after,
      )?.[1];
    const isMapped =
      LIST_METHOD.test(method ?? "") ||
      /^(?:\([^()]*\)|\s*(?:\|\||\?\?)\s*\[\]\))\s*\.(?:map|filter|forEach)/.test(after);
    const item = /([\w$]+)\)? (?:of|in) (?:\(|enumerate\()?$/.exec(/\bfor\b[^\n]*$/.exec(before)?.[0] ?? "")?.[1];
    if (
      isMapped ||
      item ||
      method === "join" ||
      /^\s*(?:\|\||\?\?|or)\s*\[\]/.test(after) ||
      /(?:isArray|\.join)\($/.test(before)
    )
      value.isList = true;
    alias(isMapped ? callback : item);
    if (method !== undefined) return;

    if (!/^\s*(?:&&|\?[^?]|[!=<>]|and |if )/.test(after)) alias(/([\w$]+) = \(?$/.exec(before)?.[1]);
    alias(this.#functions.get(/([\w$]+)\($/.exec(before)?.[1] ?? "")?.parameter);
    for (const [, field = "", renamed] of /\{([^{}]*)\} = $/
      .exec(before)?.[1]
      ?.matchAll(/([\w$]+)(?:: *([\w$]+))?[^,]*/g) ?? []) {
      value.fields.add(field);
      use(`.${field}`).aliases.add(renamed ?? field);
    }
    const [, operator, text, number] = /^\s*([!=])==?\s*(?:["']([\w .-]+)["']|(\d+))/.exec(after) ?? [];
    if (/(?:typeof |length\s*)$/.test(before) || /err|fail|denied|zero|not|invalid/i.test(text ?? "")) return;
    if (text !== undefined) value.leaf = operator === "!" ? text : (value.leaf ?? text);
    else if (number !== undefined && operator === "!") value.leaf = Number(number) || ZERO;
  }
}

/** The uses of these names and of all their aliases, as one. */
function joined(names: string[], uses: Map<string, Use>): Use {
  const all = new Set(names);
  for (const name of all) for (const alias of uses.get(name)?.aliases ?? []) if (!NO_REPLY.test(alias)) all.add(alias);
  const found = [...all].flatMap((name) => uses.get(name) ?? []);
  return {
    fields: new Set(found.flatMap(({ fields }) => [...fields])),
    aliases: all,
    isList: found.some(({ isList }) => isList),
    leaf: uses.get(names[0] ?? "")?.leaf,
  };
}

/** Level by level, so that the limit cuts what lies deepest. */
function objectOf(root: Use, uses: Map<string, Use>): JsonObject {
  const shape: JsonObject = {};
  const waiting: [JsonObject, Use, string[]][] = [[shape, root, []]];
  let size = 0;
  for (const [object, { fields }, above] of waiting) {
    for (const field of fields) {
      if (size++ > MAX_FIELDS) return shape;
      const use = joined([`.${field}`], uses);
      const inner: JsonObject = {};
      const hasFields = use.fields.size > 0 && above.length < MAX_DEPTH && !above.includes(field);
      if (hasFields) waiting.push([inner, use, [...above, field]]);
      const usual = shapeOfName(field);
      const value = hasFields
        ? inner
        : (use.leaf ??
          (typeof usual === "object" ? (use.isList ? (isPlural(field) ? [usual].flat()[0] : "") : usual) : usual) ??
          "");
      object[field] = use.isList ? [value] : value;
    }
  }
  return shape;
}
