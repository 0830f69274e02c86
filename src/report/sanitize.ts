import { escapeCharacter } from "../support/json.ts";

// Control characters other than tab and newline, line separators, and the marks that reorder text.
const INVISIBLE = /[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

// The runner is .NET, whose string comparisons pass over zero-width characters.
const IGNORED = String.raw`\p{Default_Ignorable_Code_Point}`;
const LINE_COMMAND = new RegExp(String.raw`^([\t\p{Zs}${IGNORED}]*:)(?=${IGNORED}*:.*:${IGNORED}*:)`, "gmu");
const INLINE_COMMAND = new RegExp(String.raw`(#${IGNORED}*#${IGNORED}*(?:vso)?)\[`, "gu");

/** Spells out what a terminal would obey or hide, so that a diff in such characters can still be read. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => (character === "\r" ? "\\r" : escapeCharacter(character)));
}

/** Breaks both forms of workflow command with a backslash: `::name::` at a line's start, and `##[name]` anywhere. */
export function defuseCommands(text: string): string {
  return text.replace(LINE_COMMAND, "$1\\").replace(INLINE_COMMAND, "$1\\[");
}

/** Makes anyone's text safe to print to a terminal or a workflow's log. */
export function sanitizeForLog(text: string): string {
  return defuseCommands(showInvisible(text.replaceAll("\r\n", "\n")));
}
