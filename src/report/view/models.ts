import type { CaseChange, ContractChange } from "../../record/comparison.ts";
import type { CaseRecord } from "../../record/run.ts";
import type { Call, MetricRecord } from "../../record/transcript.ts";
import { callsOf } from "../../record/turns.ts";
import { count } from "../../support/words.ts";
import { type Block, line, type Text } from "./document.ts";
import { score, signed } from "./labels.ts";

const CALLS_SHOWN = 20;
const CAUSES_SHOWN = 3;

export function describeScore(metric: MetricRecord, change?: CaseChange): Text {
  const name = { name: metric.name };
  if (metric.score === null) return [name, ` has no score: ${metric.error ?? "the judge gave none"}`];
  const moved = change?.metrics.find((candidate) => candidate.name === metric.name);
  const remarks = [
    metric.threshold === null ? "no threshold" : `threshold ${score(metric.threshold)}`,
    ...(moved ? [`${signed(moved.head - moved.base, score)} from ${score(moved.base)} on base`] : []),
  ];
  return [name, ` scored ${score(metric.score)} (${remarks.join(", ")})`, metric.reason ? `: ${metric.reason}` : ""];
}

export function callRemarks({ failed, stubbed }: Call): Text {
  return [stubbed ? " (stubbed)" : "", failed === undefined ? "" : " (failed)"];
}

function describeCall(call: Call): Text {
  return [{ name: `${call.name} ${JSON.stringify(call.arguments)}` }, ...callRemarks(call)];
}

function callTable(base: Call[], head: Call[]): Block[] {
  const longest = Math.max(base.length, head.length, 1);
  const cell = (calls: Call[], index: number): Text => {
    const call = calls[index];
    return call ? describeCall(call) : [index === 0 ? "no calls" : ""];
  };
  const rows = Array.from({ length: Math.min(longest, CALLS_SHOWN) }, (_, index) => [
    cell(base, index),
    cell(head, index),
  ]);
  const table: Block = { kind: "table", rows: [[["Calls on base"], ["Calls on head"]], ...rows] };
  return longest > CALLS_SHOWN ? [table, line(`${count(longest - CALLS_SHOWN, "later call")} left out.`)] : [table];
}

/** What the model did on each side, and the changes to what it reads that may be why. */
export function compareConversations(base: CaseRecord, head: CaseRecord, routing: ContractChange[]): Block[] {
  // An error, such as a missing key, is not something that the model chose.
  if (head.status === "error" || !base.models?.transcript.length || !head.models?.transcript.length) return [];
  const [baseCalls, headCalls] = [callsOf(base.models.transcript), callsOf(head.models.transcript)];
  const called = new Set([...baseCalls, ...headCalls].map(({ name }) => name));
  const causes = routing
    .filter(({ server }) => head.servers.includes(server))
    .sort((a, b) => Number(called.has(b.subject)) - Number(called.has(a.subject)));
  return [
    ...callTable(baseCalls, headCalls),
    ...causes.slice(0, CAUSES_SHOWN).map(({ message }) => line("Likely cause: ", message)),
  ];
}

export function modelUsage(cases: CaseRecord[]): Text[] {
  const total = (field: "live_calls" | "reused_calls" | "input_tokens" | "output_tokens"): number =>
    cases.reduce((sum, { models }) => sum + (models?.[field] ?? 0), 0);
  const [live, reused] = [total("live_calls"), total("reused_calls")];
  if (live + reused === 0) return [];
  const tokens = live > 0 ? ` Tokens: ${total("input_tokens")} in, ${total("output_tokens")} out.` : "";
  return [[`Model calls: ${live} live, ${reused} reused.${tokens}`]];
}
