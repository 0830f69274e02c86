import { stripVTControlCharacters } from "node:util";
import type { CaseChange, StepChange } from "../../record/comparison.ts";
import type { AssertionRecord, CaseRecord, StepRecord } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import { expectsError } from "../../suite/assertions/exchange.ts";
import { diffText } from "../../support/diff.ts";
import { count } from "../../support/words.ts";
import { type Block, labelled, line, type Text } from "./document.ts";
import { describeScore } from "./models.ts";

const STEPS_SHOWN = 20;

function stepLabel(result: CaseRecord, step: StepRecord, lineNumber = step.line): Text {
  const file = step.file ?? result.file;
  const place = file ? [{ place: lineNumber ? `${file}:${lineNumber}` : file }, " "] : [];
  return [...place, step.phase ? `${step.phase} step ` : "step ", { name: step.step_id }, ": "];
}

function expectedDiff({ expected, received }: AssertionRecord, extra: boolean): Block[] {
  const text = expected === undefined || received === undefined ? "" : diffText(expected, received);
  return text ? [{ kind: "diff", from: "expected", to: "received", text, extra }] : [];
}

export function outputDiff({ diff }: StepChange): Block[] {
  return diff ? [{ kind: "diff", from: "base", to: "head", text: diff }] : [];
}

function explainStep(result: CaseRecord, step: StepRecord, change?: StepChange): Block[] {
  const fromBase = change ? outputDiff(change) : [];
  // What a pull request changed explains a regression better than what the fixture expected.
  const isExplained = change?.change === "regression" && fromBase.length > 0;
  const failed = step.assertions.filter(({ passed }) => !passed);
  // When the call itself failed, what its output lacks says nothing more.
  const errorAlone = expectsError(step.expect) ? [] : failed.filter(({ type }) => type === "error");
  // And a request that found no route is why it failed.
  const causes = [failed.filter(({ type }) => type === "upstream"), errorAlone].find((found) => found.length > 0);
  return [
    ...(step.error ? labelled(stepLabel(result, step), step.error) : []),
    ...(causes ?? failed).flatMap((assertion) => [
      ...labelled(stepLabel(result, step, assertion.line), assertion.message),
      ...expectedDiff(assertion, isExplained),
    ]),
    ...fromBase,
  ];
}

function caseError({ error, file, steps, metrics = [] }: CaseRecord): Block[] {
  if (!error || [...steps, ...metrics].some((part) => part.error && error.includes(part.error))) return [];
  return labelled(file ? [{ place: file }, ": "] : [], error);
}

function stderrTail({ stderr = "", error = "", steps }: CaseRecord): Block[] {
  const tail = stderr.trim();
  if (!tail || [error, ...steps.map((step) => step.error)].some((message) => message?.includes(tail))) return [];
  return [line("The server's stderr ends:"), { kind: "code", text: stripVTControlCharacters(tail), tail: true }];
}

/** Why a case did not pass. */
export function explainCase(result: CaseRecord, change?: CaseChange): Block[] {
  const changes = new Map(change?.steps.map((step) => [step.step_id, step]));
  const isRegression = (step: StepRecord): boolean => changes.get(step.step_id)?.change === "regression";
  const failing = result.steps.filter(isFailing);
  // In a case that already failed, the steps that newly fail must not be the ones left out.
  const shown = failing.toSorted((a, b) => Number(isRegression(b)) - Number(isRegression(a))).slice(0, STEPS_SHOWN);
  const unreached = result.steps.filter(({ status }) => status === "skip").length;
  return [
    ...caseError(result),
    ...shown.flatMap((step) => explainStep(result, step, changes.get(step.step_id))),
    ...(failing.length > shown.length ? [line(`${count(failing.length - shown.length, "more step")} failed.`)] : []),
    ...(failing.length > 0 && unreached > 0 ? [line(`${count(unreached, "later step")} did not run.`)] : []),
    ...(result.metrics ?? []).filter(({ passed }) => !passed).map((metric) => line(...describeScore(metric, change))),
    ...(result.notes ?? []).flatMap((note) => labelled(["Note: "], note)),
    ...stderrTail(result),
  ];
}

/** The one message that best stands for a failing case. */
export function firstProblem(result: CaseRecord): string {
  const step = result.steps.find(isFailing);
  const metric = result.metrics?.find(({ passed }) => !passed);
  const fromStep = step?.error ?? step?.assertions.find(({ passed }) => !passed)?.message;
  return fromStep ?? result.error ?? (metric ? (metric.error ?? `${metric.name} is under its threshold`) : "Failed");
}
