import XMLBuilder from "fast-xml-builder";
import type { Outcome } from "../record/comparison.ts";
import { isFailing } from "../record/totals.ts";
import { clip } from "../support/words.ts";
import { headline } from "./headline.ts";
import { NO_COLOR, plainBlock, plainSection } from "./plain.ts";
import { sanitizeForLog } from "./sanitize.ts";
import { type CaseWithChange, casesWithChanges } from "./view/cases.ts";
import type { Item } from "./view/document.ts";
import { explainCase, firstProblem } from "./view/failure.ts";
import { labelsOf } from "./view/labels.ts";
import { buildView } from "./view/view.ts";

interface TestCase {
  "@name": string;
  "@classname": string;
  "@file"?: string;
  "@time": string;
  failure?: Remark;
  error?: Remark;
  skipped?: Remark;
  "system-out"?: string;
}

interface Remark {
  "@message": string;
  "#text"?: string;
}

const MESSAGE_LENGTH = 500;

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);
const attribute = (text: string): string => sanitizeForLog(clip(text, MESSAGE_LENGTH).replace(/\s+/g, " "));

function resultOf({ result, change }: CaseWithChange): Partial<TestCase> {
  if (result.status === "pass") return {};
  if (!isFailing(result)) {
    const reason = result.status === "skip" ? (result.error ?? "Skipped") : `Known failure: ${result.known_failure}`;
    return { skipped: { "@message": attribute(reason) } };
  }
  const lines = explainCase(result, change).flatMap((block) => plainBlock(block, NO_COLOR));
  const remark = { "@message": attribute(firstProblem(result)), "#text": sanitizeForLog(lines.join("\n")) };
  return result.status === "error" ? { error: remark } : { failure: remark };
}

function caseTest(compared: CaseWithChange): TestCase {
  const { result } = compared;
  return {
    "@name": attribute(result.case_name),
    "@classname": attribute(result.file ?? "mcp-eval"),
    "@file": result.file && attribute(result.file),
    "@time": seconds(result.duration_ms),
    ...resultOf(compared),
    "system-out": sanitizeForLog([...labelsOf(result), ...(result.notes ?? [])].join("\n")) || undefined,
  };
}

/** The gate is a test of its own, because it can fail while every case passes. */
function gateTest(outcome: Outcome): TestCase {
  const test = { "@name": "gate", "@classname": "mcp-eval", "@time": seconds(0) };
  if (outcome.verdict.passed) return { ...test, "system-out": headline(outcome) };
  const hasOwnTest = ({ result }: Item): boolean => result !== undefined && isFailing(result);
  const others = buildView(outcome, {}).sections.filter(({ folded, items }) => !folded && !items.every(hasOwnTest));
  const lines = others.flatMap((section) => plainSection(section, NO_COLOR));
  return { ...test, failure: { "@message": headline(outcome), "#text": sanitizeForLog(lines.join("\n")) } };
}

function totals(tests: TestCase[]): Record<string, number> {
  const having = (key: keyof TestCase): number => tests.filter((test) => test[key]).length;
  return {
    "@tests": tests.length,
    "@failures": having("failure"),
    "@errors": having("error"),
    "@skipped": having("skipped"),
  };
}

export function renderJunit(outcome: Outcome): string {
  const { not_run, started_at, ended_at } = outcome.record;
  const drafts = not_run
    .filter(({ reason }) => reason === "draft")
    .map(({ case_name }) => ({
      "@name": attribute(case_name),
      "@classname": "mcp-eval",
      "@time": seconds(0),
      skipped: { "@message": "Draft" },
    }));
  const testcase: TestCase[] = [...casesWithChanges(outcome).map(caseTest), ...drafts, gateTest(outcome)];
  const suite = { "@name": "mcp-eval", ...totals(testcase), "@time": seconds(ended_at - started_at) };
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressBooleanAttributes: false,
    suppressEmptyNode: true,
    format: true,
  });
  const xml = builder.build({ testsuites: { ...suite, testsuite: { ...suite, testcase } } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.trim()}\n`;
}
