import { createHash } from "node:crypto";
import type { Outcome } from "../../record/comparison.ts";
import { headline } from "../headline.ts";
import { defuseCommands } from "../sanitize.ts";
import { casesWithChanges } from "../view/cases.ts";
import type { Item, ReportOptions, Section } from "../view/document.ts";
import { buildView } from "../view/view.ts";
import { allCases } from "./cases.ts";
import { createFilters, FILTER_SCRIPT } from "./filters.ts";
import { htmlBlock, htmlTable, htmlText, type Markup, markup } from "./markup.ts";
import { passRatePlot } from "./plot.ts";
import { STYLE } from "./style.ts";

const ITEMS_OPEN = 10;

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** A second guard behind escaping: the page can load nothing, and run only its own script. */
const POLICY = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(FILTER_SCRIPT)}; img-src data:`;

function item({ title, details }: Item, tags: string, isOpen: boolean): Markup {
  const blocks = details?.() ?? [];
  if (blocks.length === 0) return markup`<div class="item" data-tags="${tags}">${htmlText(title)}</div>\n`;
  const body = markup`<summary>${htmlText(title)}</summary><div class="body">${blocks.map(htmlBlock)}</div>`;
  return markup`<details class="item" data-tags="${tags}"${isOpen && " open"}>${body}</details>\n`;
}

/** One file that makes no request. Without scripts it lacks only search and filters. */
export function renderHtml(outcome: Outcome, options: ReportOptions): string {
  const view = buildView(outcome, options);
  const cases = casesWithChanges(outcome);
  const { controls, tagsOf } = createFilters(cases);
  const section = ({ title, tone, folded, items }: Section): Markup => {
    const rows = items.map((entry, index) => item(entry, tagsOf(entry.result), index < ITEMS_OPEN));
    return markup`<details class="section"${!folded && " open"}><summary><h2 class="${tone}">${title}</h2></summary>${rows}</details>\n`;
  };
  const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${headline(outcome)}</title>
<style>${{ html: STYLE }}</style>
</head>
<body>
<header>
<h1 class="${view.tone}">${view.verdict}</h1>
<p>${htmlText(view.why)}</p>
<div class="warn">${view.warnings.map(htmlBlock)}</div>
<div class="overview">${htmlTable(view.table)}${passRatePlot(outcome)}</div>
${view.facts.map((fact) => markup`<p class="quiet">${htmlText(fact)}</p>`)}
</header>
<main>
${controls}
${view.sections.map(section)}
${cases.length > 0 && allCases(cases, tagsOf)}
</main>
<footer>${htmlText(view.provenance)}<br>Run ${htmlText([{ place: outcome.record.run_id }])}</footer>
<script>${{ html: FILTER_SCRIPT }}</script>
</body>
</html>
`;
  return defuseCommands(page.html);
}
