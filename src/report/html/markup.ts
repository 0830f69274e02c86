import { showInvisible } from "../sanitize.ts";
import { piecesOf, type Text } from "../view/document.ts";

/** HTML that is safe to place in the page. Only `markup` makes it from strings, and it escapes each one. */
export interface Markup {
  html: string;
}

type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function toHtml(content: Content): string {
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map(toHtml).join("");
  if (typeof content === "object") return content.html;
  return showInvisible(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");
}

export function markup(tags: TemplateStringsArray, ...contents: Content[]): Markup {
  return { html: tags.map((tag, index) => tag + toHtml(contents[index])).join("") };
}

export function inline(text: Text): Markup {
  return markup`${piecesOf(text).map((piece) => (piece.code ? markup`<code>${piece.text}</code>` : piece.text))}`;
}
