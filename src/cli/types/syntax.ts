import { escapeCharacter } from "../../support/json.ts";

// Every piece of a server's text enters the generated file through one of these two functions.

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A string, number, boolean or null as a TypeScript literal. */
export function literal(value: string | number | boolean | null): string {
  return JSON.stringify(value).replace(INVISIBLE, escapeCharacter);
}

/** A one-line doc comment that the text can neither close nor turn into a directive. Empty without text. */
export function docComment(text: unknown, indent: string): string {
  if (typeof text !== "string") return "";
  const words = text.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim();
  return words && `${indent}/** ${words.replaceAll("*/", "*\\/").replace(/(?<!\w)@/g, "\\@")} */\n`;
}
