import { showInvisible } from "../sanitize.ts";
import { type Block, diffTone, fileLines, piecesOf, shownLines, type Text } from "../view/document.ts";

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

export function htmlText(text: Text): Markup {
  return markup`${piecesOf(text).map((piece) => (piece.code ? markup`<code>${piece.text}</code>` : piece.text))}`;
}

const LINES_SHOWN = 200;

export function htmlTable([header = [], ...rows]: Text[][]): Markup {
  const heads = header.map((cell) => markup`<th>${htmlText(cell)}</th>`);
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${htmlText(cell)}</td>`)}</tr>`);
  return markup`<table><thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table>`;
}

export function htmlBlock(shown: Block): Markup {
  switch (shown.kind) {
    case "text":
      return markup`<p>${htmlText(shown.text)}</p>`;
    case "table":
      return htmlTable(shown.rows);
    case "code":
      return markup`<pre>${shownLines(shown, LINES_SHOWN).join("\n")}</pre>`;
    case "file":
      return markup`<details><summary>${shown.title}</summary><pre>${fileLines(shown).join("\n")}</pre></details>`;
    case "diff": {
      const lines = shownLines(shown, LINES_SHOWN).map(
        (line) => markup`<span class="${diffTone(line)}">${line}\n</span>`,
      );
      return markup`<pre class="diff">${lines}</pre>`;
    }
  }
}
