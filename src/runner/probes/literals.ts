import { memo } from "../../support/collections.ts";
import { keyOf } from "./vocabulary.ts";

// A branch on `state === "closed"` or `limit > 100` is taken only by a value that no schema names. This finds such
// values in the server's source, read as mere text and by names alone: a wrong guess only costs a call.

/** What the source says of everything that goes by one name. */
export interface Literals {
  /** What it is compared with, or looked up as. */
  texts: string[];
  /** The text that it must be, as in `if (status !== "OK") throw`. */
  demanded?: string;
  numbers: number[];
  /** What its length is compared with, or cut to. */
  lengths: number[];
  /** The regular expressions that it is matched against. */
  patterns: string[];
  /** As a validator or an annotation declares it. */
  type?: string;
  /** The code is ready for it to be missing. */
  isOptional?: boolean;
  /** The code turns to it when something else is missing. */
  isFallback?: boolean;
}

/** The last name of an expression: `a.b`, `a["b"]` or `a.get("b", "")`, perhaps with its case changed. */
const NAME = String.raw`(?<![\w$])(?:get\(["'](\w+)["'][^()\n]{0,30}\)|([A-Za-z_$][\w$]*)(?:["']\])?)(?:\??\.(?:to\w+Case|lower|upper|trim|strip)\(\))*`;
const TEXT = String.raw`(?:"[^"\n]{1,40}"|'[^'\n]{1,40}')`;
const NUMBER = String.raw`(-?\d[\d_]*(?:\.\d+)?|[A-Z][A-Z\d_]{2,})\b`;
const GROUP = String.raw`[[({][^()[\]{}]{1,3000}[\])}]`;
const TABLE = String.raw`(?:\w+\.)?(\w{3,40})`;
const REGEX = String.raw`/((?:\\.|\[[^\]\n]{0,60}\]|[^/\\[\n]){3,200})/`;
const COMPARED = String.raw`\s*(?:[<>]=?|[!=]==?)\s*(?:\w+\.)?${NUMBER}`;

const MAX_VALUES = 12;
const FAILURE = /err|fail|denied|zero|not|invalid|undefined|^(?:object|string|number|function|boolean)$/i;

type Note = (literals: Literals, found: string[], definitionOf: (name?: string) => string) => void;

const textsIn = (code = ""): string[] => (code.match(new RegExp(TEXT, "g")) ?? []).map((text) => text.slice(1, -1));
const numberIn = (code = ""): number[] => [Number(code.replaceAll("_", "") || "none")].filter(Number.isFinite);
const keysIn = (code: string): string[] =>
  code.startsWith("{") && code.includes(":")
    ? [...code.matchAll(/[{,]\s*["']?([\w./ -]+)["']?\s*:/g)].map(([, key = ""]) => key)
    : textsIn(code);

const noteTexts: Note = ({ texts }, [code]) => void texts.push(...textsIn(code));
const noteNumber: Note = ({ numbers }, [code], definitionOf) => void numbers.push(...numberIn(definitionOf(code)));
const noteLength: Note = ({ lengths }, [code], definitionOf) => void lengths.push(...numberIn(definitionOf(code)));
const noteMembers: Note = ({ texts, numbers }, [written, table], definitionOf) => {
  const code = written ?? definitionOf(table);
  const members = /^[[({][\d\s,]+.$/.test(code) ? (code.match(/\d+/g) ?? []) : keysIn(code);
  for (const member of members) /^\d+$/.test(member) ? numbers.push(Number(member)) : texts.push(member);
};
const notePattern: Note = ({ patterns }, [source = ""]) => void patterns.push(source.replaceAll("(?P<", "(?<"));
const noteOptional: Note = (literals) => {
  literals.isOptional = true;
};

/** Each is the text before the name, the text after it, and what to note of the groups that the two capture. */
const USES: [string, string, Note][] = [
  [
    "",
    String.raw`\s*([!=])==?\s*(${TEXT})`,
    (literals, [operator, code]) => {
      const [text = ""] = textsIn(code);
      literals.texts.push(text);
      if (operator === "!" && !FAILURE.test(text)) literals.demanded ??= text;
    },
  ],
  ["", String.raw`\??\.(?:starts[wW]ith|ends[wW]ith|includes)\(\(?(${TEXT})`, noteTexts],
  [String.raw`(${TEXT}) (?:not )?in [\w.]*?`, String.raw`(?![\w.[(])`, noteTexts],
  ["", ` (?:not )?in (?:(${GROUP})|${TABLE})`, noteMembers],
  [String.raw`(?:(${GROUP})|${TABLE})(?:\.(?:includes|has|get)\(|\[)[\w.?[\]]*?["']?`, String.raw`[,)\]]`, noteMembers],
  [
    String.raw`(?:switch \(|match )[\w.?]*?`,
    String.raw`(?:\) ?\{|:)(?=([^]{0,3000}))`,
    ({ texts, numbers }, [body = ""]) => {
      for (const [, label = ""] of body.matchAll(/\bcase ([^:\n]+):/g)) {
        texts.push(...textsIn(label));
        numbers.push(...numberIn(label));
      }
    },
  ],
  ["", String.raw`\??\.match\(${REGEX}`, notePattern],
  [String.raw`${REGEX}\w*\.(?:test|exec)\([\w.]*?`, String.raw`\)`, notePattern],
  [String.raw`re\.(?:match|search|fullmatch)\(\s*r["']([^\n]{3,200}?)["'],\s*[\w.]*?`, "[,)]", notePattern],
  ["", COMPARED, noteNumber],
  ["", String.raw`\??\.length${COMPARED}`, noteLength],
  [String.raw`len\([\w.[]*?["']?`, String.raw`\)${COMPARED}`, noteLength],
  ["", String.raw`(?:\??\.(?:slice|substring)\(0, ?|\[0?:)${NUMBER}`, noteLength],
  [
    "",
    String.raw`\??: (?:z\.|Optional\[)?(string|str|number|int|float|boolean|bool|array|[lL]ist|enum|Literal)\b(\(?${GROUP})?`,
    (literals, [type = "", members]) => {
      literals.type ??= type.toLowerCase();
      if (/enum|Literal/.test(type)) literals.texts.push(...textsIn(members));
    },
  ],
  [
    "",
    String.raw`(?:\?\.|\s+(?:\?|&&)\s|\??\.length (?:===? 0|< 1)|: .{0,80}\.(?:nullable|optional)\(| is (?:not )?None| else )`,
    noteOptional,
  ],
  [String.raw`if \(?(?:!|not )?[\w.]*?`, String.raw`(?:[):]| \|\| | or )`, noteOptional],
  [
    String.raw`(?:\|\||\?\?| or|\.get\(${TEXT},)\s+[\w.?[\]]*?["']?`,
    String.raw`(?![\w.[(?])`,
    (literals) => Object.assign(literals, { isFallback: true }),
  ],
];

const NOTHING: Literals = { texts: [], numbers: [], lengths: [], patterns: [] };

export class SourceLiterals {
  readonly #read: () => string[];
  #byKey: Map<string, Literals> | undefined;

  constructor(read: () => string[] = () => []) {
    this.#read = read;
  }

  of(name: string): Literals {
    this.#byKey ??= scan(this.#read());
    return this.#byKey.get(keyOf(name)) ?? NOTHING;
  }
}

function scan(files: string[]): Map<string, Literals> {
  // A minified file has no names to go by.
  const source = files.join("\n").replace(/^.{1000,}$/gm, "");
  const constants = source.matchAll(
    new RegExp(String.raw`\b(\w+)(?:: [^=\n]{1,60})? = (?:new Set\()?(${GROUP}|\d[\d_]*)`, "g"),
  );
  const definitions = new Map([...constants].map(([, name, value = ""]) => [name, value]));
  const definitionOf = (name = ""): string => definitions.get(name) ?? name;

  const byKey = new Map<string, Literals>();
  for (const [before, after, note] of USES) {
    const groupsBefore = (new RegExp(`${before}|`).exec("")?.length ?? 1) - 1;
    for (const [, ...groups] of source.matchAll(new RegExp(before + NAME + after, "g"))) {
      // A bundler numbers the names that clash.
      const name = groups
        .splice(groupsBefore, 2)
        .join("")
        .replace(/(?<=^[a-z]{3,})[2-9]$/, "");
      note(
        memo(byKey, keyOf(name), () => structuredClone(NOTHING)),
        groups,
        definitionOf,
      );
    }
  }
  const few = <T>(values: T[]): T[] => [...new Set(values)].slice(0, MAX_VALUES);
  for (const literals of byKey.values()) {
    literals.texts = few(
      literals.texts.filter((text) => !/^(?:undefined|object|string|number|function|__\w+)$/.test(text)),
    );
    literals.patterns = few(literals.patterns);
    literals.numbers = few(literals.numbers);
    literals.lengths = few(literals.lengths.filter((length) => length > 1));
  }
  return byKey;
}

/** Each bound, and the whole numbers beside it. */
export const around = (bounds: number[]): number[] => [
  ...new Set([0, 1, -1].flatMap((step) => bounds.map((bound) => bound + step))),
];

/** What the source compares a field with, the likeliest to mean success first. */
export function hopefulValues({ texts, demanded, numbers }: Literals): (string | number)[] {
  const hopeOf = (value: string | number): number =>
    2 * Number(value === demanded) + Number(/complet|succe|done|finish|^(?:ok|0|200)$/i.test(String(value)));
  return [...texts.filter((text) => !FAILURE.test(text)), ...numbers].sort((a, b) => hopeOf(b) - hopeOf(a));
}

/** For a field that says how things stand, the word that lets the server go on. */
export function usualText(key: string, { texts, demanded }: Literals): string | undefined {
  const isState = /(?:^|_)(?:status|state|type|kind|result|code|object|encoding|role)$/.test(key);
  return isState ? (demanded ?? texts.find((text) => !FAILURE.test(text))) : undefined;
}
