import type { Block, Text } from "../view/document.ts";
import { diffTone, excerpt } from "../view/excerpt.ts";
import { inline, type Markup, markup } from "./markup.ts";

const LINES_SHOWN = 200;

export function table([header = [], ...rows]: Text[][]): Markup {
  const heads = header.map((cell) => markup`<th>${inline(cell)}</th>`);
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${inline(cell)}</td>`)}</tr>`);
  return markup`<table><thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table>`;
}

export function block(shown: Block): Markup {
  switch (shown.kind) {
    case "text":
      return markup`<p>${inline(shown.text)}</p>`;
    case "table":
      return table(shown.rows);
    case "code":
      return markup`<pre>${excerpt(shown, LINES_SHOWN).join("\n")}</pre>`;
    case "diff": {
      const lines = excerpt(shown, LINES_SHOWN).map((line) => markup`<span class="${diffTone(line)}">${line}\n</span>`);
      return markup`<pre class="diff">${lines}</pre>`;
    }
  }
}
