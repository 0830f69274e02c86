import type { Files } from "../../suite/fixture.ts";
import { memo } from "../../support/collections.ts";
import { sha256 } from "../../support/hash.ts";
import { wordsOf } from "../../support/words.ts";

// The few words from which all generated values are made, so that what one call creates another finds.
// Dates lie before 2023 and times on the quarter hour, which is how the comparison tells them from a clock's.

const WORDS =
  "Maple Cedar Birch Aspen Willow Hazel Rowan Alder Poplar Laurel Spruce Linden Olive Walnut Cherry Juniper".split(" ");
const KINDS = "amber coral indigo violet silver ochre teal crimson".split(" ");

export const PAGE_HOST = "pages.example.com";
/** What must be escaped in a URL, a pattern, HTML or SQL, and what texts are split at. */
export const ODD_TEXT = " O'Neil-7 & Søn/2, <b>50%</b>: a_b.C #1? ";
/** Also what a replacement and a code fence must not take for their own. */
export const ODD_LINES = `${ODD_TEXT}\n  second "line", $& and \`\`\`\n`;
export const LONG_TEXT = WORDS.concat(WORDS, WORDS, WORDS)
  .map((word, at) => `${word} grows in row ${at}.`)
  .join(" ");

/** Sections and inline marks, as Markdown, a wiki and HTML write them. */
export const MARKED_UP_TEXT = [
  "\n\n# Maple\n\n- **Bold**, `code` and a [link](https://pages.example.com/birch)",
  `\n\n== Cedar ==\n${LONG_TEXT.slice(23, 400)}\n\n=== Birch ===\nIt sheds.`,
  "\n\n<h2>Aspen</h2><p>Trees &amp; shrubs<br>grow.</p>",
].join("");

const MAX_TEXT_LENGTH = 60_000;

export function textOfLength(length: number): string {
  return "".padEnd(Math.min(length, MAX_TEXT_LENGTH) - 1, `${LONG_TEXT} `).concat(".");
}

const lines = (word: string, length: number): string =>
  Array.from({ length }, (_, at) => `${"  ".repeat(at % 3)}${WORDS[at]} line ${at + 1} of ${word}\n`).join("");

/** Sizes, names and depths all sort differently, and every text has the first words. */
export const DEFAULT_FILES: Files = {
  "garden/plants.txt": `${lines("plants", 12)}Maple again, with Søn\n`,
  "garden/Care.md": `---\ntags: [amber]\n---\n# Maple\n\n${lines("care", 6)}\n## Cedar\n\n- [ ] water #amber [[plants]]\n`,
  "garden/beds/north.txt": lines("north", 16).repeat(4).trimEnd(),
  "garden/beds/old/soil.json": '{ "name": "Maple", "depth": 3, "tags": ["Cedar", "Birch"] }\n',
  "garden/yield.csv": "name,count\nMaple,3\nCedar,12\nBirch,7\nMaple,3\nAspen,\n",
  "garden/leaf.png": "Not a picture, but named as one\n",
  "shed/tools.txt": lines("tools", 4).replaceAll("\n", "\r\n"),
  "shed/.hidden": "Maple\n",
  "visits.txt": "Maple, in spring\n",
  "shed/empty.txt": "",
};

export const TABLE = [
  ["name", "count", "kind"],
  ["Maple", 3, "amber"],
  ["Cedar", 12, "coral"],
  ["Birch", 7, "amber"],
];

// Every field of every made-up reply asks for these, by the same few names.
const numbers = new Map<string, number>();
const keys = new Map<string, string>();
const makers = new Map<string, Maker | undefined>();

/** The same number for the same name, from 0 up to `below`. */
export function numberFor(name: string, below: number): number {
  return memo(numbers, name, () => Number.parseInt(sha256(name).slice(0, 8), 16)) % below;
}

/** Another for each tool, since one of them may create it. */
export const missingFor = (subject: string): string => `Nowhere${numberFor(subject, 900)}`;

export function word(turn: number): string {
  return `${WORDS[turn % WORDS.length]}${turn < WORDS.length ? "" : Math.floor(turn / WORDS.length) + 1}`;
}

/** `entityNames` as `entity_name`. */
export function keyOf(name: string): string {
  return memo(keys, name, () => wordsOf(name).map(singular).join("_"));
}

export function singular(plural: string): string {
  return plural.replace(/(?<=..)ies$/, "y").replace(/(?<=ch|sh|x|ss)es$|(?<=.[^sui])s$/, "");
}

export const uuidFor = (name: string): string =>
  sha256(name).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

const two = (value: number): string => String(value).padStart(2, "0");
const isLater = (key: string): boolean => /end|until|before|to$|due|max|updated|modified|closed|target/.test(key);
const dateFor = (key: string, turn: number): string =>
  `${isLater(key) ? 2021 : 2020}-${two(1 + ((numberFor(key, 12) + turn * 5) % 12))}-${two(13 + (turn % 15))}`;
const clockFor = (key: string, turn: number): string =>
  `${two(((isLater(key) ? 15 : 9) + turn * 7) % 24)}:${turn % 2 ? "00" : "30"}`;
const momentFor = (key: string, turn: number): string => `${dateFor(key, turn)}T${clockFor(key, turn)}:00Z`;
const lower = (key: string, turn: number): string => word(numberFor(key, 8) + turn).toLowerCase();
const among =
  (...texts: string[]): Maker =>
  (_key, turn) =>
    texts[turn % texts.length] ?? "";

type Maker = (key: string, turn: number) => string;

export const OLD_TEXT = /^(?:old|find|search)_(?:text|str|string|content)$/;
/** A piece of the default files. */
const oldText: Maker = (_key, turn) => `${word(turn + 1)} line ${turn + 2}`;
/** Two lines of them that lack their indentation, and a piece that stands in every line. */
export const LOOSE_PIECES = ["Spruce line 11 of plants\nLinden line 12 of plants", "of plants"];

/** By a JSON Schema format or, failing that, by a name. The first that fits counts. */
const TEXTS: [RegExp, Maker][] = [
  // None of these changes its clocks in summer.
  [/time_?zone|(?:^|_)tz$/, among("Asia/Tokyo", "Asia/Kolkata", "UTC", "Asia/Kathmandu", "Pacific/Honolulu")],
  [
    /date_?time|timestamp|_at$|(?:^|_)(?:since|until|created|updated|modified|published|deadline)$|^time_m..$|(?:creat|updat|modifi|edit)\w+_time$/,
    momentFor,
  ],
  [/(?:^|_)(?:date|day|due|birthday)(?:_|$)|_on$/, dateFor],
  [/(?:^|_)time$/, clockFor],
  [/^iso_duration$/, among("PT30M", "P2D")],
  [/e_?mail|^b?cc$|recipient/, (key, turn) => `${lower(key, turn)}@example.com`],
  [/(?:^|_)(?:ur[il]|link|href|website|endpoint|webhook)$/, (key, turn) => `https://${PAGE_HOST}/${lower(key, turn)}`],
  [/host_?name|(?:^|_)(?:host|domain|site)$/, (key, turn) => `${lower(key, turn)}.example.com`],
  [/[ug]uid$/, (key, turn) => uuidFor(key + turn)],
  [/ipv6/, among("2001:db8::7")],
  [/(?:^|_)(?:cidr|ipv4_network|ip_network|ip_range)$/, among("192.0.2.0/24", "192.0.2.0/29", "198.51.100.64/26")],
  [/(?:^|_)(?:netmask|subnet_mask)$/, among("255.255.255.0", "255.255.255.252")],
  [/(?:^|_)ip(?:v4)?(?:_address)?$/, (_key, turn) => `192.0.2.${7 + turn}`],
  [/(?:^|_)(?:sha|hash|oid)$/, (key, turn) => sha256(key + turn).slice(0, 40)],
  [/(?:^|_)(?:id|number|ts|cursor)$|page_token/, (key, turn) => String(100 + numberFor(key, 800) + turn)],
  [/phone|mobile/, (_key, turn) => `+1202555010${turn % 10}`],
  [/colou?r$/, among("#336699", "#ff8800", "red")],
  [/^(?:lang|language|locale)(?:_code)?$/, among("en", "de", "fr")],
  [/country/, among("US", "DE", "JP")],
  [/currency/, among("USD", "EUR", "JPY")],
  [/^(?:encoding|charset)$/, among("utf-8", "latin1", "ascii")],
  [/version$/, among("1.2.3", "2.0.0", "0.9.1")],
  [/mime|content_type|media_type/, among("text/plain", "application/json")],
  [/base64|^byte$/, (key, turn) => Buffer.from(`${word(turn)} ${key}`).toString("base64")],
  [/(?:^|_)(?:revision|rev|ref|commit)$/, among("HEAD", "HEAD~1", "main")],
  [/cron/, among("30 9 * * 1")],
  [
    /(?:^|_)cell$/,
    (key, turn) => `${"ABCD"[(turn + 2 * Number(isLater(key))) % 4]}${1 + turn + 2 * Number(isLater(key))}`,
  ],
  [/^(?:(?:data|cell)_)?range$/, among("A1:C4", "A2:B3", "B1:B4")],
  [/^(?:\w+_)?column(?:_name)?$/, among("size", "count", "name")],
  [/^formula$/, among("=SUM(B2:B4)", "2 + 3 * 4", "=A1")],
  [/^(?:expression|expr|equation)$/, among("2 + 3 * 4", "(7 - 2) / 4", "2 ^ 5")],
  [/^(?:exclude|ignore)|glob(?:_|$)/, among("plants.*", "beds", "*.md", "**/old/**", "*.txt")],
  [/pattern|regex/, among("*.txt", "**/*.txt", "Maple", "plants", "care", "^Ced.r", "*")],
  [/(?:^|_)json$/, (_key, turn) => JSON.stringify({ name: word(turn), count: 3 + turn })],
  [/html$/, (_key, turn) => `<h1>${word(turn)}</h1><p>Grows <b>well</b></p>`],
  [OLD_TEXT, oldText],
  [
    /(?:^|_)(?:name|title|key|label|table|from|source|query|q|search|term|keyword|subject|topic)$/,
    (_key, turn) => word(turn),
  ],
  [/(?:^|_)(?:to|target)$/, (_key, turn) => word(turn + 1)],
  [/(?:^|_)(?:type|kind|tag|category|group|role)$/, (_key, turn) => KINDS[turn % KINDS.length] ?? ""],
  [
    /(?:^|_)(?:content|text|body|message|description|comment|note|summary|observation|thought|prompt|snippet)$/,
    (key, turn) => `The ${key.replaceAll("_", " ")} of ${lower(key, turn + 8)}, by Søn`,
  ],
];

/** The format that a description or a refusal names, as the end of a name in the vocabulary. */
export function formatNamedIn(prose: string): string | undefined {
  const named = /\b(?:CIDR|IP(?:v4)? (?:address|network)|(?<=valid )(?:UUID|e-?mail|URL|date(?:time)?|JSON|base64))\b/i;
  return named.exec(prose)?.[0].toLowerCase().replace(/[ -]/, "_");
}

/** The `turn`th text that suits a name or format; undefined if it says nothing of its values. */
export function textSuiting(key: string, turn: number): string | undefined {
  return memo(makers, key, () => TEXTS.find(([pattern]) => pattern.test(key))?.[1])?.(key, turn);
}

export function textFor(key: string, turn: number): string {
  return textSuiting(key, turn) ?? word(2 + numberFor(key, WORDS.length - 2) + turn);
}

/** Statements on one table, by the word that a description uses for them. */
export const SQL: [RegExp, string[]][] = [
  [
    /\bcreate\b/i,
    [
      ...WORDS.slice(0, 3).map(
        (name) => `CREATE TABLE ${name} (id INTEGER PRIMARY KEY, name TEXT NOT NULL, size INTEGER)`,
      ),
      "CREATE TABLE Willow (id INTEGER PRIMARY KEY, maple_id INTEGER DEFAULT 1 REFERENCES Maple (id))",
      "CREATE VIEW Aspen AS SELECT name FROM Maple",
    ],
  ],
  [
    /\b(?:insert|update|write|execute)\b/i,
    [
      "INSERT INTO Maple (id, name, size) VALUES (1, 'Cedar', 3), (2, 'Birch', 12), (3, 'Cedar', 7), (4, 'Aspen', NULL)",
      "UPDATE Maple SET size = size + 1 WHERE name = 'Cedar'",
      "DELETE FROM Maple WHERE id = 2",
    ],
  ],
  [
    /\b(?:select|read|execute)\b/i,
    [
      "SELECT * FROM Maple",
      " select name from Maple where size > 5",
      "SELECT NULL AS none, 'Søn' AS name, 2.5 AS size, 0 AS zero, '' AS blank;",
      // More rows than a server is likely to give at once.
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) SELECT i FROM n",
      "SELECT * FROM Nowhere",
    ],
  ],
];
