import type { ContractChange } from "../record/comparison.ts";
import { memo } from "../support/collections.ts";
import { count } from "../support/words.ts";
import { code, codeList, proseVerb } from "./wording.ts";

/** What changed, without the tool, prompt or resource that it changed in. */
export interface Remark extends Pick<ContractChange, "severity" | "before" | "after"> {
  /** The sentence after its subject, such as "now requires `reason`". */
  text: string;
  /** The same for remarks that one edit brought about, such as an argument's new name. They share a line. */
  cause?: string;
}

export interface SubjectChange extends Remark {
  subject: string;
  /** How the sentence starts, such as "Prompt `review`". */
  opening: string;
  /** Said last, such as "no fixture calls it". */
  aside?: string;
}

/** `what` ends the sentence, as in "changed its description". Space around the text is no change. */
export function compareProse(what: string, base: unknown, head: unknown): Remark[] {
  const [before, after] = [trimmed(base), trimmed(head)];
  return before === after ? [] : [{ severity: "routing", text: `${proseVerb(before, after)} ${what}`, before, after }];
}

/** Case, and space around a parameter, are no change. */
export function compareMimeTypes(base: string | undefined, head: string | undefined, canBreak: boolean): Remark[] {
  const [before, after] = [base, head].map((type) => type?.toLowerCase().replace(/[\s"]|;\s*charset="?utf-8/g, ""));
  if (before === after) return [];
  const [from, to] = [base, head].map((type) => (type ? code(type) : "none"));
  return [
    { severity: canBreak && base ? "breaking" : "compatible", text: `changed its MIME type from ${from} to ${to}` },
  ];
}

function trimmed(prose: unknown): string {
  return typeof prose === "string" ? prose.trim() : "";
}

/** More subjects than this with the same change share one line. */
const MAX_SUBJECTS_APART = { breaking: 10, routing: 5, compatible: 5 };
const MAX_LINES = { breaking: 25, routing: 15, compatible: 15 };

type Line = Omit<ContractChange, "server">;

/** The changes as a short list, most severe first. What was seen twice, as in a list and in a read, is said once. */
export function foldChanges(seen: SubjectChange[]): Line[] {
  const keyOf = (change: SubjectChange): string => `${change.severity} ${sentenceOf(change)} ${change.before}`;
  const changes = [...new Map(seen.map((change) => [keyOf(change), change])).values()];
  return (["breaking", "routing", "compatible"] as const).flatMap((severity) => {
    const groups = groupAlike(changes.filter((change) => change.severity === severity));
    if (groups.length <= MAX_LINES[severity]) return groups.map(lineOf);
    const shown = groups.splice(0, MAX_LINES[severity] - 1);
    const rest = groups.flat();
    const message = `There are ${count(rest.length, `more ${severity} change`)}, to ${codeList(subjectsOf(rest))}`;
    return [
      ...shown.map(lineOf),
      { severity, subject: (rest[0] as SubjectChange).subject, message, folded: rest.map(sentenceOf) },
    ];
  });
}

/** Groups a change that many subjects of one kind share. Other changes stay alone, and the order is kept. */
function groupAlike(changes: SubjectChange[]): SubjectChange[][] {
  const alike = new Map<string, SubjectChange[]>();
  const keyOf = ({ opening, text, cause = text }: SubjectChange): string => opening.split("`", 1)[0] + cause;
  for (const change of changes) memo(alike, keyOf(change), () => []).push(change);
  const sizes = new Map(Array.from(alike.values(), (group) => [group, subjectsOf(group).length]));
  return changes.flatMap((change) => {
    const group = alike.get(keyOf(change)) ?? [];
    if ((sizes.get(group) ?? 0) <= (change.cause ? 1 : MAX_SUBJECTS_APART[change.severity])) return [[change]];
    return group[0] === change ? [group] : [];
  });
}

function lineOf(group: SubjectChange[]): Line {
  const first = group[0] as SubjectChange;
  const { severity, subject, opening, text, before, after } = first;
  if (group.length === 1)
    return { severity, subject, message: sentenceOf(first), ...(before !== undefined && { before, after }) };
  const prose = (end: "before" | "after"): string =>
    group.flatMap((change) => (change[end] ? `${change.subject}: ${change[end]}` : [])).join("\n");
  return {
    severity,
    subject,
    message: `${opening} ${text}; likewise ${codeList(subjectsOf(group).slice(1))}`,
    ...(before !== undefined && { before: prose("before"), after: prose("after") }),
    folded: group.map(sentenceOf),
  };
}

function sentenceOf({ opening, text, aside }: SubjectChange): string {
  return `${opening} ${text}${aside ? `; ${aside}` : ""}`;
}

function subjectsOf(changes: SubjectChange[]): string[] {
  return [...new Set(changes.map(({ subject }) => subject))];
}
