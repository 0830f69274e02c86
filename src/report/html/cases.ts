// Everything that a case did, which only the HTML report has room for.
import type { CaseRecord, StepRecord } from "../../record/run.ts";
import type { TranscriptTurn } from "../../record/transcript.ts";
import { isJsonObject, parseJson } from "../../support/json.ts";
import { clip } from "../../support/words.ts";
import type { CaseWithChange } from "../view/cases.ts";
import { caseTitle, duration, STATUSES, size } from "../view/labels.ts";
import { callRemarks, describeScore } from "../view/models.ts";
import { htmlText, type Markup, markup } from "./markup.ts";

const TEXT_LENGTH = 4000;

function mark(status: CaseRecord["status"]): Markup {
  const { tone, word, mark } = STATUSES[status];
  return markup`<b class="mark ${tone}" role="img" aria-label="${word}" title="${word}">${mark}</b>`;
}

/** A duration, with a bar that shows its share of the longest one. */
function timing(milliseconds: number, longest: number): Markup {
  const bar = markup`<progress value="${Math.round(milliseconds)}" max="${Math.ceil(longest)}" aria-hidden="true"></progress>`;
  return markup`<span class="time">${duration(milliseconds)}${bar}</span>`;
}

function field(label: string, text: string | undefined): Markup | undefined {
  if (!text) return undefined;
  // A number too long for a double would be shown rounded.
  const value = text.length <= TEXT_LENGTH && !/\d{16}/.test(text) ? parseJson(text) : undefined;
  const isShort = text.length <= 100;
  const shown = !isShort && (isJsonObject(value) || Array.isArray(value)) ? JSON.stringify(value, null, 2) : text;
  return markup`<dt>${label}</dt><dd><pre>${clip(shown.replaceAll("\r\n", "\n"), TEXT_LENGTH)}</pre></dd>`;
}

function step(record: StepRecord, longest: number): Markup {
  const input = typeof record.input === "string" ? record.input : JSON.stringify(record.input);
  const checks = record.assertions.map(
    ({ passed, message }) => markup`<p>${mark(passed ? "pass" : "fail")}${htmlText([message])}</p>`,
  );
  const fields = [
    field("Input", input === "{}" ? "" : input),
    field(record.truncated ? `Start of ${size(record.truncated.bytes)}` : "Output", record.output),
    field("Structured", record.structured),
    field("Error", record.error),
    checks.length > 0 && markup`<dt>Checks</dt><dd>${checks}</dd>`,
  ];
  const title = markup`<span>${htmlText([{ name: record.step_id }])} <i>${record.kind} ${record.tool}</i></span>`;
  return markup`<div class="step"><div class="row">${mark(record.status)}${title}${timing(record.duration_ms, longest)}</div><dl>${fields}</dl></div>\n`;
}

function turn(said: TranscriptTurn): Markup {
  if (said.role !== "tool") {
    return markup`<dt>${said.role === "user" ? "User" : "Model"}</dt><dd class="said">${clip(said.text, TEXT_LENGTH)}</dd>`;
  }
  const { call, result } = said;
  const fields = [field("Arguments", JSON.stringify(call.arguments)), field("Result", result || call.failed)];
  return markup`<dt>Call</dt><dd>${htmlText([{ name: call.name }, ...callRemarks(call)])}</dd>${fields}`;
}

function caseBody({ result, change }: CaseWithChange, longest: number): Markup {
  const { models, metrics = [] } = result;
  return markup`${[
    [result.file, result.error, result.known_failure].map((remark) => remark && markup`<p class="quiet">${remark}</p>`),
    result.steps.map((record) => step(record, longest)),
    !!models?.transcript.length &&
      markup`<h3>Conversation <i>${models.model}</i></h3><dl class="conversation">${models.transcript.map(turn)}</dl>`,
    metrics.length > 0 && markup`<h3>Scores</h3>`,
    metrics.map(
      (metric) => markup`<p>${mark(metric.passed ? "pass" : "fail")}${htmlText(describeScore(metric, change))}</p>`,
    ),
  ]}`;
}

const ORDER: CaseRecord["status"][] = ["error", "fail", "known_failure", "skip", "pass"];

export function allCases(cases: CaseWithChange[], tagsOf: (result: CaseRecord) => string): Markup {
  const longest = cases.reduce((most, { result }) => Math.max(most, result.duration_ms), 1);
  const rows = cases
    .toSorted((a, b) => ORDER.indexOf(a.result.status) - ORDER.indexOf(b.result.status))
    .map((compared) => {
      const { result } = compared;
      const summary = markup`${mark(result.status)}<span>${htmlText(caseTitle(result))}</span>${timing(result.duration_ms, longest)}`;
      return markup`<details class="item" data-tags="${tagsOf(result)}"><summary class="row">${summary}</summary><div class="body">${caseBody(compared, longest)}</div></details>\n`;
    });
  return markup`<details class="section" id="cases" open><summary><h2>All cases</h2></summary>${rows}</details>`;
}
