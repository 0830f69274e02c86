// The sections about servers: their contracts, lint findings and coverage.
import { isProbeRule } from "../../contract/lint-probes.ts";
import type { ContractChange, Outcome } from "../../record/comparison.ts";
import type { LintFinding } from "../../record/contract.ts";
import type { RunRecord } from "../../record/run.ts";
import { countChanges } from "../../record/totals.ts";
import { diffText } from "../../support/diff.ts";
import { count } from "../../support/words.ts";
import { type Block, countedSection, type Item, labelled, type Section, type Text, type Tone } from "./document.ts";

const NAMES_SHOWN = 12;

/** A server is named only where there are several. */
export function serverPrefix({ servers }: RunRecord, server: string): Text {
  return servers.some(({ id }) => id !== server) ? [{ name: server }, ": "] : [];
}

export function serverErrors({ servers }: RunRecord): Section {
  const items = servers.flatMap(({ id, error }) =>
    error === undefined ? [] : [{ title: [{ name: id }], details: () => labelled([], error) }],
  );
  return countedSection(items, "bad", "server error");
}

/** One sentence a line, so that the diff of a long description points at the sentence that changed. */
function bySentence(prose = ""): string {
  return prose.replace(/(?<=[.!?]) (?=\p{Lu})/gu, "\n");
}

function proseDiff({ before, after }: ContractChange): Block[] {
  if (before === after) return [];
  const text = diffText(bySentence(before), bySentence(after));
  return text ? [{ kind: "diff", from: "base", to: "head", text }] : [];
}

function foldedSentences({ folded }: ContractChange): Block[] {
  return folded ? [{ kind: "code", text: folded.join("\n"), extra: true }] : [];
}

export function contractSections({ record, comparison }: Outcome): Record<ContractChange["severity"], Section> {
  const graded = (severity: ContractChange["severity"], tone: Tone): Section => {
    const changes = (comparison?.contract ?? []).filter((change) => change.severity === severity);
    const items = changes.map((change) => ({
      title: [...serverPrefix(record, change.server), change.message],
      details: () => [...proseDiff(change), ...foldedSentences(change)],
    }));
    return { ...countedSection(items, tone, ""), title: count(countChanges(changes), `${severity} change`) };
  };
  return {
    breaking: graded("breaking", "bad"),
    routing: graded("routing", "warn"),
    compatible: graded("compatible", "quiet"),
  };
}

export function lintSections({ record, comparison }: Outcome): { errors: Section; minor: Section[] } {
  const identity = ({ server, rule, subject }: LintFinding): string => JSON.stringify([server, rule, subject]);
  const fresh = comparison?.new_lint ?? record.lint;
  const freshIds = new Set(fresh.map(identity));
  // A crash that probes report as a regression is no older fault.
  const regressions = (comparison?.behaviour ?? []).filter(({ severity }) => severity === "regression");
  const isRegression = ({ rule, server, subject }: LintFinding): boolean =>
    isProbeRule(rule) && regressions.some((change) => change.server === server && change.subject === subject);
  const older = record.lint.filter((finding) => !freshIds.has(identity(finding)) && !isRegression(finding));
  const list = (findings: LintFinding[], level: LintFinding["level"]): Item[] =>
    findings
      .filter((finding) => finding.level === level)
      .map(({ server, message, rule }) => ({
        title: [...serverPrefix(record, server), message, " (", { place: rule }, ")"],
      }));
  const age = comparison ? "new " : "";
  return {
    errors: countedSection(list(fresh, "error"), comparison ? "bad" : "warn", `${age}lint error`),
    minor: [
      countedSection(list(fresh, "warning"), "quiet", `${age}lint warning`),
      countedSection(list(older, "error"), "quiet", "older lint error"),
      countedSection(list(older, "warning"), "quiet", "older lint warning"),
    ],
  };
}

function nameList(names: string[]): Text {
  const shown = names.slice(0, NAMES_SHOWN).flatMap((name, index) => (index === 0 ? [{ name }] : [", ", { name }]));
  return names.length > NAMES_SHOWN ? [...shown, ` and ${names.length - NAMES_SHOWN} more`] : shown;
}

/** A tool that probes reached is tested, and one that they missed is named in their own section. */
function sortUnusedTools(
  { probes, configured }: RunRecord,
  server: string,
  tools: string[],
): { toName: string[]; missed: number } {
  const probed = probes?.servers.find((entry) => entry.server === server && entry.left_out === undefined);
  if (!probed) return { toName: tools, missed: 0 };
  const unreached = new Set(probed.unreached.map(({ name }) => name));
  return {
    toName: tools.filter((name) => !unreached.has(name) && configured?.probe_skip.includes(name)),
    missed: tools.filter((name) => unreached.has(name)).length,
  };
}

export function coverageGaps(record: RunRecord): Section {
  // A part of the suite leaves most things unused, which says nothing.
  const gaps = (record.partial ? [] : record.coverage.unused).flatMap(({ server, tools, resources, prompts }) => {
    const { toName, missed } = sortUnusedTools(record, server, tools);
    const named = Object.entries({ tool: toName, resource: resources, prompt: prompts }).map(([kind, names]) => ({
      amount: names.length,
      text: [`${count(names.length, kind)} that no live case uses: `, ...nameList(names)],
    }));
    const counted = {
      amount: missed,
      text: [`${count(missed, "tool")} that probes did not reach ${missed === 1 ? "has" : "have"} no fixture`],
    };
    return [counted, ...named]
      .filter(({ amount }) => amount > 0)
      .map(({ amount, text }) => ({ amount, title: [...serverPrefix(record, server), ...text] }));
  });
  const total = gaps.reduce((sum, { amount }) => sum + amount, 0);
  return {
    title: count(total, "coverage gap"),
    tone: "quiet",
    folded: true,
    items: gaps.map(({ title }) => ({ title })),
  };
}
