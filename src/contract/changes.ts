import type { ContractChange } from "../record/comparison.ts";
import { memo } from "../support/collections.ts";
import { count } from "../support/words.ts";
import { codeList, proseVerb } from "./wording.ts";

/** A change, before it is known whose it is. */
export interface Remark extends Pick<ContractChange, "severity" | "before" | "after"> {
  /** The sentence after its subject, such as "now requires `reason`". */
  text: string;
}

export interface Finding extends Remark {
  subject: string;
  /** How the sentence starts, such as "Prompt `review`". */
  opening: string;
  /** Said last, such as "no fixture calls it". */
  aside?: string;
}

/** `what` ends the sentence, as in "changed its description". Space around the text is no change. */
export function compareProse(what: string, base: unknown, head: unknown): Remark[] {
  const [before, after] = [textOf(base), textOf(head)];
  return before === after ? [] : [{ severity: "routing", text: `${proseVerb(before, after)} ${what}`, before, after }];
}

function textOf(prose: unknown): string {
  return typeof prose === "string" ? prose.trim() : "";
}

/** More subjects than this with the same change share one line. */
const MAX_SUBJECTS_APART = { breaking: 10, routing: 5, compatible: 5 };
const MAX_LINES = { breaking: 25, routing: 15, compatible: 15 };

type Line = Omit<ContractChange, "server">;

/** The findings as a short list, most severe first. */
export function foldFindings(findings: Finding[]): Line[] {
  return (["breaking", "routing", "compatible"] as const).flatMap((severity) => {
    const groups = groupAlike(findings.filter((finding) => finding.severity === severity));
    if (groups.length <= MAX_LINES[severity]) return groups.map(lineOf);
    const shown = groups.splice(0, MAX_LINES[severity] - 1);
    const rest = groups.flat();
    const message = `There are ${count(rest.length, `more ${severity} change`)}, to ${codeList(subjectsOf(rest))}`;
    return [
      ...shown.map(lineOf),
      { severity, subject: (rest[0] as Finding).subject, message, folded: rest.map(sentenceOf) },
    ];
  });
}

/** The findings in their order, each alone or with the many others that say the same of the same kind of thing. */
function groupAlike(findings: Finding[]): Finding[][] {
  const alike = new Map<string, Finding[]>();
  const keyOf = ({ opening, text }: Finding): string => opening.split("`", 1)[0] + text;
  for (const finding of findings) memo(alike, keyOf(finding), () => []).push(finding);
  return findings.flatMap((finding) => {
    const group = alike.get(keyOf(finding)) ?? [];
    if (group.length <= MAX_SUBJECTS_APART[finding.severity]) return [[finding]];
    return group[0] === finding ? [group] : [];
  });
}

function lineOf(group: Finding[]): Line {
  const first = group[0] as Finding;
  const { severity, subject, opening, text, before, after } = first;
  if (group.length === 1)
    return { severity, subject, message: sentenceOf(first), ...(before !== undefined && { before, after }) };
  const prose = (end: "before" | "after"): string =>
    group.flatMap((finding) => (finding[end] ? `${finding.subject}: ${finding[end]}` : [])).join("\n");
  return {
    severity,
    subject,
    message: `${opening} ${text}; likewise ${codeList(subjectsOf(group.slice(1)))}`,
    ...(before !== undefined && { before: prose("before"), after: prose("after") }),
    folded: group.map(sentenceOf),
  };
}

function sentenceOf({ opening, text, aside }: Finding): string {
  return `${opening} ${text}${aside ? `; ${aside}` : ""}`;
}

function subjectsOf(findings: Finding[]): string[] {
  return [...new Set(findings.map(({ subject }) => subject))];
}
