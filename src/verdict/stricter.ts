import { LINT_RULES } from "../contract/lint.ts";
import type { TestEdit } from "../record/comparison.ts";
import type { LintLevels } from "../record/contract.ts";
import { counterpartOf } from "../record/probe-script.ts";
import type { RunRecord } from "../record/run.ts";
import type { GateSettings } from "../record/settings.ts";
import { listSome } from "../support/words.ts";

// A change must not be judged by rules of its own making. So it is held to the stricter of the base's config file
// and its own, except where a flag or an input says otherwise.

const LEVELS = ["off", "warning", "error"];

const levelOf = (levels: LintLevels, rule: string): string | undefined =>
  levels[rule] ?? LINT_RULES.find(({ id }) => id === rule)?.level;

function loweredLintRules(base: LintLevels, head: LintLevels): string[] {
  const rank = (levels: LintLevels, rule: string): number => LEVELS.indexOf(levelOf(levels, rule) ?? "error");
  return Object.keys({ ...base, ...head }).filter((rule) => rank(head, rule) < rank(base, rule));
}

const budgetOf = ({ tool_list_budget }: GateSettings): number => tool_list_budget ?? Number.POSITIVE_INFINITY;

/** What the base holds the head to. An older record does not tell its file from its flags. */
function demandsOf(base: RunRecord, head: RunRecord, overridden: string[]): GateSettings {
  const given = Object.entries(head.settings).filter(([name]) => overridden.includes(name));
  return { ...(base.configured?.gate ?? base.settings), ...Object.fromEntries(given) };
}

export function stricterSettings(base: RunRecord, head: RunRecord, overridden: string[]): GateSettings {
  const [theirs, ours] = [demandsOf(base, head, overridden), head.settings];
  const lowered = loweredLintRules(theirs.lint, ours.lint);
  const restored = lowered.map((rule) => [rule, levelOf(theirs.lint, rule) ?? "error"]);
  return {
    min_pass_rate: Math.max(theirs.min_pass_rate, ours.min_pass_rate),
    lookback_runs: Math.max(theirs.lookback_runs, ours.lookback_runs),
    fail_on: [...new Set([...ours.fail_on, ...theirs.fail_on])],
    lint: lowered.length > 0 ? { ...ours.lint, ...Object.fromEntries(restored) } : ours.lint,
    tool_list_budget: (budgetOf(theirs) < budgetOf(ours) ? theirs : ours).tool_list_budget,
  };
}

/** The masks that the head's config has added, which apply to every output and to the contract. */
export function newMasks(base: RunRecord, head: RunRecord): string[] {
  const known = base.configured?.mask ?? base.cases.flatMap(({ volatile }) => volatile.patterns);
  const isKnowable = base.configured !== undefined || base.cases.length > 0;
  return isKnowable ? (head.configured?.mask ?? []).filter((pattern) => !known.includes(pattern)) : [];
}

/** How the gate's settings were lowered. What only flags and inputs lowered is listed, and does not gate. */
export function settingEdits(base: RunRecord, head: RunRecord, overridden: string[]): TestEdit[] {
  const inFile = [...lowerings(demandsOf(base, head, overridden), head.settings), ...runLowerings(base, head)];
  const others = lowerings(base.settings, head.settings).filter((message) => !inFile.includes(message));
  return [
    ...inFile.map((message) => ({ weakened: true, message })),
    ...others.map((message) => ({ weakened: false, message })),
  ];
}

function lowerings(base: GateSettings, head: GateSettings): string[] {
  const moved = (setting: "min_pass_rate" | "lookback_runs" | "tool_list_budget"): string =>
    `\`${setting}\` went from ${base[setting]} to ${head[setting] ?? "none"}`;
  return [
    head.min_pass_rate < base.min_pass_rate && moved("min_pass_rate"),
    head.lookback_runs < base.lookback_runs && moved("lookback_runs"),
    budgetOf(head) > budgetOf(base) && moved("tool_list_budget"),
    ...base.fail_on.map((rule) => !head.fail_on.includes(rule) && `\`fail_on\` no longer has \`${rule}\``),
    ...loweredLintRules(base.lint, head.lint).map(
      (rule) => `the lint rule \`${rule}\` is now ${head.lint[rule] ?? "at its usual level"}`,
    ),
  ].filter((message) => message !== false);
}

/** Settings that lower the gate by changing what a run sees. */
function runLowerings(base: RunRecord, head: RunRecord): string[] {
  const masks = newMasks(base, head).map((pattern) => `the config now masks \`${pattern}\``);
  const [before, after] = [base.configured, head.configured];
  if (!before || !after) return masks;
  const isFromFile = (name: string): boolean => !after.overridden.includes(name);
  const tools = base.servers.flatMap(({ contract }) => contract?.tools.map(({ name }) => name) ?? []);
  const skipped = after.probe_skip.filter((tool) => tools.includes(tool) && !before.probe_skip.includes(tool));
  const slowSteps = ({ cases }: RunRecord): number =>
    cases.flatMap(({ steps }) => steps).filter((step) => step.status === "pass" && step.duration_ms > before.timeout)
      .length;
  const needsTheTime = after.timeout > before.timeout && isFromFile("timeout") && slowSteps(head) > slowSteps(base);
  return [
    ...masks,
    before.probe && !after.probe && isFromFile("probe") && "`probe` is now off",
    before.probe && skipped.length > 0 && `\`probe\` now skips ${listSome(skipped.map((tool) => `\`${tool}\``))}`,
    ...unprobedServers(base, head),
    needsTheTime && `\`timeout\` went from ${before.timeout} to ${after.timeout}, and a step now needs it`,
  ].filter((message) => message !== false);
}

/** A server escapes its probes when it is taken out of the sandbox. */
function unprobedServers(base: RunRecord, { probes, configured }: RunRecord): string[] {
  if (!probes || configured?.overridden.includes("sandbox")) return [];
  const ids = probes.servers.map(({ server }) => server);
  return probes.servers
    .filter(({ server, left_out }) => left_out && counterpartOf(server, ids, base.probes)?.packed)
    .map(({ server }) => `\`${server}\` is no longer probed`);
}
