import { clip, listSome } from "../support/words.ts";

/** A server's text as a name in a sentence: short, on one line, and unable to close its own backticks. */
export function code(text: string, limit = 120): string {
  return `\`${
    clip(text, limit)
      .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
      .replaceAll("`", "'") || '""'
  }\``;
}

export function codeList(texts: string[]): string {
  return listSome(texts.map((text) => code(text)));
}

export function proseVerb(before: string, after: string): string {
  if (before === "") return "added";
  return after === "" ? "dropped" : "changed";
}
