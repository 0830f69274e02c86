import type { ApiReply } from "../../../record/probe-script.ts";
import { LONG_TEXT, PAGE_HOST, TABLE, word } from "../vocabulary.ts";
import type { Manner } from "./reply-values.ts";

const rowOf = (cells: unknown[], at: number): string => {
  const tag = at === 0 ? "th" : "td";
  return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
};
const OTHER_HTML = `<h2>Yields</h2><table>${TABLE.map(rowOf).join("")}</table><h3>Care</h3><ul><li>Water</li><li><a href="/prune">Prune</a></li></ul><pre><code>grow()</code></pre><img src="/leaf.png" alt="A leaf">`;

/** A reply that is not JSON. */
export function pageOf(format: "html" | "xml" | "text", manner: Manner): ApiReply {
  const length = manner === "empty" ? 0 : manner === "other" ? 12 : 3;
  const each = (write: (name: string, link: string, at: number) => string): string =>
    Array.from({ length }, (_, at) => write(word(at), `https://${PAGE_HOST}/${word(at).toLowerCase()}`, at)).join("\n");
  const prose = (at: number): string => LONG_TEXT.slice(at * 23, manner === "other" ? undefined : at * 23 + 300);
  const bodies = {
    text: () => each((name, _link, at) => `${name}: ${prose(at)}`),
    html: () =>
      `<!doctype html>\n<html><head><title>Trees</title><script>let hidden;</script></head><body><nav>Menu</nav><article><h1>Trees &amp; shrubs</h1>\n${each((name, link, at) => `<div class="result"><h2><a href="${link}">${name}</a></h2><p>${prose(at)}</p></div>`)}\n${length > 0 ? OTHER_HTML : ""}</article></body></html>`,
    xml: () =>
      `<?xml version="1.0"?>\n<feed xmlns="http://www.w3.org/2005/Atom"><title>Trees</title>\n${each((name, link, at) => `<entry><id>${link}</id><title>${name}</title><link href="${link}"/><summary>${prose(at)}</summary><author><name>${word(at + 5)}</name></author><published>2020-03-1${at % 10}T09:30:00Z</published><updated>2021-04-1${at % 10}T15:00:00Z</updated></entry>`)}</feed>`,
  };
  const type = { text: "text/plain", html: "text/html", xml: "application/atom+xml" }[format];
  return { status: 200, headers: { "content-type": `${type}; charset=utf-8` }, body: bodies[format]() };
}
