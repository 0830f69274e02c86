import pLimit from "p-limit";
import type { MetricRecord, Transcript } from "../../record/transcript.ts";
import { callsOf } from "../../record/turns.ts";
import { gatherVerdicts } from "../../suite/assertions/gather.ts";
import type { MetricSpec } from "../../suite/fixture.ts";
import { clip } from "../../support/words.ts";
import { renderTranscript } from "../evidence.ts";
import type { Judge } from "../judge.ts";
import { createCatalog } from "./catalog.ts";
import {
  COMPLETION_QUESTION,
  eachUseQuestion,
  type Grade,
  type MetricQuestion,
  overallUseQuestion,
} from "./questions.ts";
import type { Conversation } from "./read-case.ts";

/** Every metric is the mean of the scores that its questions get. They differ in what they ask, and about what. */
interface Formula {
  about: "conversation" | "each unit";
  showsCatalog: boolean;
  question(calls: number): MetricQuestion;
}

const FORMULAS: Record<MetricSpec["name"], Formula> = {
  mcp_use: { about: "conversation", showsCatalog: true, question: overallUseQuestion },
  multi_turn_mcp_use: { about: "each unit", showsCatalog: true, question: eachUseQuestion },
  task_completion: { about: "each unit", showsCatalog: false, question: () => COMPLETION_QUESTION },
};

const UNITS_AT_ONCE = 8;
const REASONS_SHOWN = 5;
const REASON_LIMIT = 600;

export interface Measurement {
  record: MetricRecord & { score: number; reason: string };
  /** A line for each of the judge's answers. */
  details: string[];
}

export async function scoreMetrics(
  specs: MetricSpec[],
  conversation: Conversation,
  judge: Judge,
): Promise<MetricRecord[]> {
  return gatherVerdicts(specs.map(async (spec) => (await measure(spec, conversation, judge)).record));
}

/** Throws when there is nothing to score or the judge gives no usable answer. */
export async function measure(spec: MetricSpec, conversation: Conversation, judge: Judge): Promise<Measurement> {
  const formula = FORMULAS[spec.name];
  const units = splitUnits(conversation.transcript);
  if (units.length === 0) {
    throw new Error(`${spec.name} has nothing to score: no user message is followed by a response of the assistant`);
  }
  const parts = formula.about === "conversation" ? [conversation.transcript] : units;
  const grades = await judgeParts(parts, formula, conversation, judge);
  const mean = meanOf(grades.flatMap(({ scores }) => scores));
  const threshold = thresholdOf(spec);
  const score = spec.strict && mean < 1 ? 0 : mean;
  const details = grades.map(describeUnit);
  const isCutShort = formula.about === "each unit" && conversation.transcript.at(-1)?.role === "user";
  const reason = `${summarize(grades)}${isCutShort ? " The last user message has no response and was not scored." : ""}`;
  const passed = threshold === null || score >= threshold;
  return { record: { name: spec.name, score, threshold, passed, reason }, details };
}

function thresholdOf({ strict, threshold }: MetricSpec): number | null {
  return strict ? 1 : threshold;
}

async function judgeParts(
  parts: Transcript[],
  { showsCatalog, question }: Formula,
  { servers }: Conversation,
  judge: Judge,
): Promise<Grade[]> {
  const catalog = showsCatalog ? createCatalog(servers) : undefined;
  const limit = pLimit(UNITS_AT_ONCE);
  try {
    return await limit.map(parts, (part, index) => {
      const calls = callsOf(part);
      const available = catalog ? `Available:\n${catalog(calls)}\n\n` : "";
      // Otherwise an id from an earlier unit looks invented.
      const heading = index === 0 ? "Conversation" : "Conversation (its earlier part is not shown)";
      return judge({ ...question(calls.length), evidence: `${available}${heading}:\n${renderTranscript(part)}` });
    });
  } finally {
    // After one failure, the other answers would be paid for and thrown away.
    limit.clearQueue();
  }
}

/** Sums whole billionths, so that three scores of 0.7 meet a threshold of 0.7. */
function meanOf(scores: number[]): number {
  return scores.reduce((sum, score) => sum + Math.round(score * 1e9), 0) / (scores.length * 1e9);
}

function describeUnit({ scores, reason }: Grade, index: number): string {
  return `Interaction ${index + 1} (${clip(scores.join(", "), 80)}): ${reasonText(reason)}`;
}

const reasonText = (reason: string): string => clip(reason, REASON_LIMIT) || "The judge gave no reason.";

/** The weakest interactions come first, since they explain the score. */
function summarize(grades: Grade[]): string {
  const [only] = grades;
  if (grades.length === 1 && only?.scores.length === 1) return reasonText(only.reason);
  const shown = grades
    .map((grade, index) => ({ mean: meanOf(grade.scores), text: describeUnit(grade, index) }))
    .sort((a, b) => a.mean - b.mean)
    .slice(0, REASONS_SHOWN)
    .map(({ text }) => text);
  const others = grades.length - shown.length;
  return [...shown, ...(others > 0 ? [`${others} more scored no lower.`] : [])].join(" ");
}

/**
 * Splits a conversation into unit interactions: what the user asked, and all that the assistant then said and did.
 * A call counts as the assistant's act, so an assistant that only called tools is judged instead of overlooked.
 * Last user messages that got no response belong to no unit.
 */
function splitUnits(transcript: Transcript): Transcript[] {
  const units: Transcript[] = [];
  let unit: Transcript = [];
  let isAsked = false;
  const isAnswered = (): boolean => isAsked && unit.at(-1)?.role !== "user";
  for (const turn of transcript) {
    if (turn.role === "user") {
      if (isAnswered()) {
        units.push(unit);
        unit = [];
      }
      isAsked = true;
    }
    unit.push(turn);
  }
  return isAnswered() ? [...units, unit] : units;
}
