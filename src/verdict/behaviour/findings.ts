import { code, codeList } from "../../contract/wording.ts";
import { worked } from "../../record/probe-script.ts";
import { groupBy, memo, sharedStart } from "../../support/collections.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { type Background, type Cause, causeOf, isGone } from "./causes.ts";
import { isEmpty, requestPhrase } from "./changes.ts";
import type { Compared } from "./confirmed.ts";
import { type CallDifference, fieldName } from "./differences.ts";
import { isPutBack } from "./history.ts";
import { withoutIds } from "./tokens.ts";

// One cause is one finding, however many calls and tools show it.

export interface BehaviourFinding extends Pick<Cause, "severity" | "evidence"> {
  subject: string;
  /** All that the message names. */
  subjects: string[];
  message: string;
  shown: Compared;
  /** Other calls that differ for the same cause. */
  others: Pick<Explained, "shown" | "evidence">[];
}

const MAX_SWAP = 20;

type Explained = Cause & { shown: Compared };

export function findingsOf(
  background: Background,
  isToldElsewhere: (compared: Compared) => boolean,
): BehaviourFinding[] {
  const { shared, rest } = takeSharedChanges(background.calls.filter((compared) => !isToldElsewhere(compared)));
  const explained = rest.flatMap((shown): Explained[] => {
    const cause = causeOf(shown, background);
    return cause ? [{ ...cause, shown }] : [];
  });
  // A write that head could not be given leaves it in another state, and the contract's comparison says why.
  const missed = background.calls.find((compared) => isToldElsewhere(compared) && changedState(compared));
  const comparable = explained.filter(({ shown }) => !missed || shown.index < missed.index || !dependsOnState(shown));

  const { own, followers } = traceConsequences(comparable, background.calls);
  const best = [...groupBy(own, ({ shown }) => shown.call.subject).values()].map((all) => clearest(all));
  const findings = [...groupBy(best, ({ phrase, shown }) => (isParticular(phrase) ? phrase : shown)).values()].map(
    (alike) => {
      const subjects = alike.map(({ shown }) => shown.call.subject);
      const following = subjects.flatMap((subject) => followers.get(subject) ?? []);
      const later = [...new Set(following.map(({ shown }) => shown.call.subject))].filter(
        (name) => !best.some(({ shown }) => shown.call.subject === name),
      );
      const others = [...own.filter(({ shown }) => subjects.includes(shown.call.subject)), ...following];
      return { ...toFinding(clearest(alike), subjects, later, background.calls), others };
    },
  );
  return withKinFolded([...shared, ...findings]);
}

/** A helper that many tools share shows in each of them a little differently. The gravest speaks for the rest. */
function withKinFolded(findings: BehaviourFinding[]): BehaviourFinding[] {
  const isRed = ({ severity }: BehaviourFinding): number => Number(severity === "regression");
  return [...groupBy(findings, (finding) => kinOf(finding) ?? finding)].flatMap(([kin, all]) => {
    const [first, ...rest] = all.toSorted((a, b) => isRed(b) - isRed(a) || b.subjects.length - a.subjects.length) as [
      BehaviourFinding,
      ...BehaviourFinding[],
    ];
    // Two tools may each have a fault of their own in handling a failure.
    if (kin === "failure" && first.subjects.length < 2) return all;
    const [apart, folded] = [true, false].map((is) =>
      rest.filter((each) => (kin === "failure" && isRed(each) > 0) === is),
    );
    const others = [...new Set(folded?.flatMap(({ subjects }) => subjects))].filter(
      (name) => !first.subjects.includes(name),
    );
    return [
      { ...first, message: first.message + (others.length > 0 ? `; likewise ${codeList(others)}` : "") },
      ...(apart ?? []),
    ];
  });
}

function kinOf({
  evidence: { part, kind, values, before, after },
  shown,
  severity,
}: BehaviourFinding): string | undefined {
  if (part === "request" && kind === "lost" && isEmpty(values[0])) return "empty";
  const end = sharedStart([...before].reverse(), [...after].reverse());
  const swap = [before, after].map((text) => text.slice(0, text.length - end));
  const isSwap =
    kind === "changed" &&
    part !== "outcome" &&
    severity === "changed" &&
    /[^\d\s.]/.test(swap.join("")) &&
    !/^(?:true|false)$/.test(before);
  return isSwap && !(shown.call.failure && swap.join("").length > MAX_SWAP)
    ? swap.join("\n")
    : shown.call.failure && "failure";
}

/** Tools are joined by what they do now only if it names something. */
const isParticular = (phrase: string): boolean => /`|upstream/.test(phrase);

const dependsOnState = ({ base }: Compared): boolean => base[0].requests.length === 0;
const changedState = (compared: Compared): boolean =>
  compared.call.writes === true && compared.base[0].outcome === "ok" && dependsOnState(compared);

/** Takes out what changed alike in the requests of several tools, such as a header or the API's version. */
function takeSharedChanges(calls: Compared[]): { shared: BehaviourFinding[]; rest: Compared[] } {
  const keyOf = ({ part, path, kind, before, after, of }: CallDifference): string | undefined =>
    part === "request" ? [fieldName(path) || of, kind, before, after].join("\n") : undefined;
  const everywhere = calls.flatMap((shown) => shown.differences.map((evidence) => ({ shown, evidence })));
  const groups = [...groupBy(everywhere, ({ evidence }) => keyOf(evidence))].flatMap(([key, found]) => {
    const subjects = [...new Set(found.map(({ shown }) => shown.call.subject))];
    const { evidence, shown } =
      found.find((each) => worked(each.shown.base[0])) ?? (found[0] as (typeof found)[number]);
    // A lost field may be a dropped argument, which is graded call by call.
    const isShared = key && subjects.length > 1 && (!isGone(evidence) || evidence.path[0] === "headers");
    return isShared ? [{ key, subjects, evidence, shown }] : [];
  });
  const taken = new Set<string | undefined>(groups.map(({ key }) => key));
  const shared = [
    ...groupBy(groups, ({ subjects, evidence }) => `${subjects} ${fieldName(evidence.path)}`).values(),
  ].map((alike): BehaviourFinding => {
    const { subjects, evidence, shown } = alike[0] as (typeof groups)[number];
    const change =
      evidence.path[0] === "path"
        ? `now sends ${code(evidence.after)} in its path, not ${code(evidence.before)}`
        : requestPhrase(evidence);
    return {
      severity: "changed",
      subject: shown.call.subject,
      subjects,
      message: sentence(subjects, change),
      shown,
      evidence,
      others: [],
    };
  });
  const rest = calls.map((each) => ({
    ...each,
    differences: each.differences.filter((one) => !taken.has(keyOf(one))),
  }));
  return { shared, rest };
}

/** Sets apart the calls that differ only because an earlier one left the server in another state. */
function traceConsequences(
  explained: Explained[],
  calls: Compared[],
): { own: Explained[]; followers: Map<string, Explained[]> } {
  const own: Explained[] = [];
  const followers = new Map<string, Explained[]>();
  const stateful = statefulSubjects(explained.length > 1 ? calls : []);
  const madeRed = new Set<string>();
  for (const each of explained) {
    const { subject, kind } = each.shown.call;
    const mayFollow = dependsOnState(each.shown) && kind !== "prompt" && !hurts(each.shown);
    const causes = mayFollow
      ? own.filter(
          ({ shown }) => shown.call.subject !== subject && explains(shown, each.shown, calls, stateful.has(subject)),
        )
      : [];
    const cause = causes.find(({ severity }) => severity === "regression") ?? causes[0];
    const name = cause?.shown.call.subject ?? "";
    // A cause that looks harmless must not hide that it breaks something.
    const isGraver = each.severity === "regression" && cause?.severity === "changed" && !madeRed.has(name);
    if (isGraver) madeRed.add(name);
    if (!cause || isGraver) own.push(each);
    else memo(followers, name, () => []).push(each);
  }
  return { own, followers };
}

const hurts = ({ head: [{ outcome }] }: Compared): boolean => outcome === "crash" || outcome === "hang";

/** The texts of an input, and the last part of each path in it. */
const wordsIn = ({ call }: Compared): string[] =>
  nodesOf(call.input).flatMap(([, value]) =>
    typeof value === "string" && value.length > 2 ? [value.replace(/^.*\/(?=.{3})/, "")] : [],
  );

/** The subjects that gave one input different answers at different times. */
function statefulSubjects(calls: Compared[]): Set<string> {
  const repeats = [...groupBy(calls, ({ call }) => JSON.stringify([call.target, call.input])).values()];
  const differ = (same: Compared[]): boolean => new Set(same.map(({ base }) => withoutIds(base[0].output))).size > 1;
  return new Set(repeats.filter((same) => same.length > 1 && differ(same)).map(([first]) => first?.call.subject ?? ""));
}

function explains(earlier: Compared, later: Compared, calls: Compared[], isStateful: boolean): boolean {
  const shown =
    JSON.stringify([later.call.target, later.call.input]) +
    (isStateful
      ? later.differences.map(({ before, after, values }) => before + after + JSON.stringify(values)).join()
      : "");
  const showsWriteOf = (write: Compared): boolean =>
    later.call.checks === write.index ||
    later.call.sources?.some(({ call }) => call === write.index) ||
    wordsIn(write).some((text) => shown.includes(text));
  // The new process has forgotten all that the old one was told.
  if (hurts(earlier)) return calls.slice(0, earlier.index).some((call) => changedState(call) && showsWriteOf(call));
  if (!dependsOnState(earlier)) return false;
  const isAlike = (a: CallDifference, b: CallDifference): boolean =>
    a.before === b.before &&
    a.after === b.after &&
    (a.kind === "changed" || (a.path.length > 0 && a.path.at(-1) === b.path.at(-1))) &&
    a.part !== "outcome";
  const showsSame = earlier.differences
    .slice(0, 20)
    .some((a) => later.differences.slice(0, 20).some((b) => isAlike(a, b)));
  if (!earlier.call.writes || isPutBack(earlier.call, earlier.base[0])) return showsSame;
  const isSameFile = later.differences.some(
    ({ part, of }) => part === "file" && of in { ...earlier.base[0].files, ...earlier.head[0].files },
  );
  return showsSame || isSameFile || showsWriteOf(earlier);
}

/** The gravest, and of those the one on the plainest input. */
function clearest(all: Explained[]): Explained {
  const costOf = ({ rank, evidence, shown: { call, index, base } }: Explained): number[] => [
    rank,
    Number(call.failure !== undefined),
    Number(!worked(base[0])),
    Number(call.oddity !== undefined),
    Number(call.isEdge === true),
    Number(evidence.kind === "added"),
    call.exchanges.length > 0 ? JSON.stringify(call.input).length : index,
  ];
  const order = (a: number[], b: number[]): number => a.map((cost, at) => cost - (b[at] ?? 0)).find(Boolean) ?? 0;
  return all.toSorted((a, b) => order(costOf(a), costOf(b)))[0] as Explained;
}

function toFinding(
  { severity, phrase, shown, evidence }: Explained,
  subjects: string[],
  later: string[],
  calls: Compared[],
): Omit<BehaviourFinding, "others"> {
  const consequence = later.length > 0 ? `; later calls of ${codeList(later)} differ too` : "";
  const writer = subjects.length === 1 ? writerBehind(shown, calls) : undefined;
  const message = `${writer ? `After ${code(writer)}, ` : ""}${sentence(subjects, phrase)}${consequence}`;
  return { severity, subject: writer ?? shown.call.subject, subjects, message, shown, evidence };
}

/** For a read that agreed with base until one write was made, which itself looked the same: that write's tool. */
function writerBehind({ call, index }: Compared, calls: Compared[]): string | undefined {
  const hasDiffered = calls
    .slice(0, index)
    .some((each) => each.call.subject === call.subject && each.differences.length > 0);
  return hasDiffered ? undefined : calls[call.checks ?? -1]?.call.subject;
}

function sentence(subjects: string[], phrase: string): string {
  return `${codeList(subjects)} ${subjects.length > 1 ? "each " : ""}`.replace(/ each $/, ": each ") + phrase;
}
