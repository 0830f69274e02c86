import { code } from "../../contract/wording.ts";
import { type ProbeCall, readsAsError, type Seen, worked } from "../../record/probe-script.ts";
import type { BehaviourChange } from "../../record/probes.ts";
import { type Json, parseJson, sameJson } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { firstIn, type Said, shown, WORDINGS, whenEmpty } from "./changes.ts";
import type { Compared } from "./confirmed.ts";
import { type CallDifference, differencesOf, endpointOf, fieldName, typeOf } from "./differences.ts";

/** What a call's differences come to. */
export interface Cause {
  severity: BehaviourChange["severity"];
  /** The end of a sentence whose subject is the tool: "no longer sends `draft`". */
  phrase: string;
  /** The difference that shows it best. */
  evidence: CallDifference;
  /** Lower says more. */
  rank: number;
}

export interface Background {
  /** By index in base's script. */
  calls: Compared[];
  /** Head's tools with a `readOnlyHint`. */
  readOnly: Set<string>;
  /** The calls that worked on head with replies that were made up for head. */
  fitted: ProbeCall[];
}

type Rule = (compared: Compared, background: Background) => Said;

const REFUSAL =
  /invalid|not (?:a )?valid|must|may not|can(?:no|')t (?!read|destructure)|not allowed|required|did not resolve|denied/i;

/** New validation, which turns down a text that we only guessed while the tool's plain call works as before. */
function refusesGuess({ call, head: [seen] }: Compared, { calls }: Background): boolean {
  const plain = calls.find((each) => each.call.subject === call.subject && worked(each.base[0]));
  return (
    call.isGuess === true &&
    seen.requests.length === 0 &&
    REFUSAL.test(seen.output) &&
    plain !== undefined &&
    worked(plain.head[0])
  );
}

/** Base's made-up replies have little more than base reads, so a head that reads more may fail through their fault. */
const needsMore: Rule = (compared, { calls, fitted }) => {
  const isBroken = ({ base, head }: Compared): boolean =>
    worked(base[0]) && !worked(head[0]) && head[0].outcome !== "crash";
  const evidence = firstIn(compared, "outcome", "result");
  if (!evidence || !isBroken(compared)) return undefined;
  // An edge's replies lack things on purpose, so the tool's ordinary call speaks for it.
  const { subject, isEdge } = compared.call;
  const plain = isEdge
    ? calls.find((each) => each.call.subject === subject && !each.call.isEdge && isBroken(each))
    : compared;
  const own = fitted.findLast((call) => call.subject === subject && sameJson(call.input, plain?.call.input));
  const [had, has] = [fieldsGivenTo(plain?.call), fieldsGivenTo(own)];
  const gained = [...has].find((field) => !had.has(field));
  return gained && had.size > 0 && [...had].every((field) => has.has(field))
    ? [`now needs ${code(gained)} in its upstream's reply`, evidence]
    : undefined;
};

function fieldsGivenTo(call: ProbeCall | undefined): Set<string> {
  return new Set(call?.exchanges.flatMap(({ body }) => nodesOf(parseJson(body)).map(([path]) => fieldName(path))));
}

const failsOnOddReply: Rule = (compared) => {
  const { call, base, head } = compared;
  const evidence = firstIn(compared, "outcome", "result");
  return evidence && call.oddity && worked(base[0]) && !worked(head[0])
    ? [`now fails when its upstream answers with ${shown(call.oddity)}: ${shown(head[0].output)}`, evidence]
    : undefined;
};

const breaks: Rule = (compared, background) => {
  const { call, base, head } = compared;
  const [before, after] = [base[0], head[0]];
  const evidence = firstIn(compared, "outcome") ?? firstIn(compared, "result");
  if (!evidence) return undefined;
  const when = call.failure ? ` when its upstream answers ${call.failure}` : "";
  if (after.outcome === "crash") return [`now crashes the server${when}`, evidence];
  if (after.outcome === "hang") return call.failure ? undefined : ["now hangs", evidence];
  if (!worked(before) || worked(after) || call.failure || call.oddity) return undefined;
  if (needsMore(compared, background)) return undefined;
  if (after.outcome === "invalid")
    return [`now breaks its ${code("outputSchema")}: ${shown(after.violation)}`, evidence];
  if (refusesGuess(compared, background)) return undefined;
  // Base's answers were made up to suit base's requests, so a failure on another request may be theirs.
  const known = new Set(before.requests.map(endpointOf));
  if (after.requests.some((request) => !known.has(endpointOf(request)))) return undefined;
  return [`now fails where it worked: ${shown(after.output)}`, evidence];
};

const swallowsFailure: Rule = (compared) => {
  const { call, base, head } = compared;
  const evidence = firstIn(compared, "outcome") ?? firstIn(compared, "result");
  const wasReported =
    base[0].outcome === "error" ? head[0].outcome === "ok" : readsAsError(base[0].output) && worked(head[0]);
  return call.failure &&
    wasReported &&
    evidence &&
    head[0].requests.length >= Math.max(1, call.exchanges.findIndex(({ status }) => status >= 400) + 1)
    ? [`now reports success when its upstream answers ${call.failure}`, evidence]
    : undefined;
};

const leaksCredential: Rule = (compared, { calls }) => {
  const wasSentTo = (host: string): boolean =>
    host !== "result" && calls.some(({ base }) => base[0].credentials.includes(host));
  const evidence = compared.differences.find(({ part, of }) => part === "credential" && !wasSentTo(of));
  if (!evidence) return undefined;
  return [
    evidence.of === "result" ? "now puts a credential in its result" : `now sends a credential to ${code(evidence.of)}`,
    evidence,
  ];
};

const writesThoughReadOnly: Rule = (compared, { readOnly }) => {
  const { call, base, head } = compared;
  // Many APIs take a search as a POST.
  const writes = ({ files, requests }: Seen): string[] => [
    ...Object.keys(files),
    ...requests.filter(({ method }) => ["PUT", "PATCH", "DELETE"].includes(method)).map(endpointOf),
  ];
  const [written] = writes(head[0]);
  const evidence = firstIn(compared, "file", "request");
  if (!readOnly.has(call.subject) || !written || !evidence || writes(base[0]).length > 0) return undefined;
  return [`is marked read-only, and now writes: ${shown(written)}`, evidence];
};

export const isGone = ({ kind, after }: CallDifference): boolean =>
  kind === "lost" || /^(?:undefined|None|null)$/.test(after);

const dropsArgument: Rule = ({ call, base, head, differences }) => {
  const leaves = (value: Json): [string, string][] =>
    nodesOf(value).flatMap(([path, leaf]) =>
      typeof leaf === "object" || leaf === "" ? [] : [[fieldName(path), String(leaf)]],
    );
  if (head[0].requests.length === 0) return undefined;
  const sentAnew = differences.flatMap(({ part, values }) => (part === "request" ? leaves(values[1] ?? null) : []));
  for (const evidence of differences) {
    const { part, kind, path, values } = evidence;
    if (part !== "request" || path.length === 0 || !isGone(evidence)) continue;
    const lost = kind === "lost" ? leaves(values[0] ?? null).map(([, text]) => text) : [evidence.before];
    const letters = (name: unknown): string =>
      String(name)
        .toLowerCase()
        .replace(/[^a-z]/g, "");
    const given = leaves(call.input);
    // Many arguments may be `true` or 2, so such a value must also go by the argument's name.
    const isCommon = (text: string): boolean =>
      /^(?:true|false|\d)$/.test(text) ||
      new Set(given.filter(([, other]) => other === text).map(([name]) => name)).size > 1;
    const argument = given.find(
      ([name, text]) =>
        lost.includes(text) &&
        (!isCommon(text) || letters(name).endsWith(letters(path.at(-1)))) &&
        !sentAnew.some(([, sent]) => sent.includes(text)),
    );
    if (argument) return [`no longer sends ${code(argument[0].replace(/\[\]$/, ""))}${whenEmpty(values[0])}`, evidence];
  }
  // A word that no escaping could hide may have left a path, and the requests with it.
  const varied = leaves(call.input).find(([name]) => name === call.varies?.argument)?.[1] ?? "";
  const [wasSent, isSent] = [base, head].map(([{ requests }]) =>
    JSON.stringify(requests).toLowerCase().includes(varied.toLowerCase()),
  );
  const evidence = differences.find(({ part }) => part === "request");
  const isLost =
    /^[A-Z][a-z]{3,}$/.test(varied) && wasSent && !isSent && differences.some(({ path }) => path[0] === "path");
  return isLost && evidence ? [`no longer sends ${code(call.varies?.argument ?? "")}`, evidence] : undefined;
};

const ignoresArgument: Rule = (compared, { calls }) => {
  const { varies, subject, writes } = compared.call;
  if (!varies || !worked(compared.head[0]) || !worked(compared.base[0])) return undefined;
  const effectOn = (side: "base" | "head", variant: Compared): CallDifference[] => {
    const plain = calls[variant.call.varies?.call ?? -1];
    if (!plain) return [];
    const circumstances = { elapsed: 0, given: JSON.stringify([plain.call.input, variant.call.input]) };
    const [first = [], second = []] = ([0, 1] as const).map((play) =>
      differencesOf(plain[side][play], variant[side][play], circumstances),
    );
    return first.filter((one) => second.some(({ before, after }) => before === one.before && after === one.after));
  };
  const variants = calls.filter(({ call }) => call.subject === subject && call.varies?.argument === varies.argument);
  const effect = effectOn("base", compared);
  // A writer whose reply stops repeating an argument may well be using it still.
  const isWording = writes && effect.every(({ part, path }) => part === "result" && path.length === 0);
  // The replies were made for base's requests, so they show an argument that head never sent.
  const isSent = effect.some(({ part }) => part === "request");
  const isHeeded = (variant: Compared): boolean =>
    worked(variant.head[0]) && effectOn("head", variant).some(({ part }) => !isSent || part === "request");
  if (
    effect.length === 0 ||
    isWording ||
    variants.some(isHeeded) ||
    !worked(calls[varies.call]?.head[0] ?? compared.head[0])
  )
    return undefined;
  const request = isSent ? firstIn(compared, "request") : undefined;
  const evidence = request ?? (compared.differences[0] as CallDifference);
  return [request ? `no longer sends ${code(varies.argument)}` : `now ignores ${code(varies.argument)}`, evidence];
};

const losesField: Rule = ({ call, base, head, differences }) => {
  if (!worked(base[0]) || !worked(head[0]) || call.isLacking) return undefined;
  const fields = differences.filter(({ part, of }) => (part === "result" || part === "structured") && of === "");
  // Items may have changed places, so a field is lost only if no item has it.
  const typesOnHead = ({ part, path }: CallDifference): string[] =>
    nodesOf(parseJson((part === "result" ? head[0].output : head[0].structured) ?? ""))
      .filter(([other]) => fieldName(other) === fieldName(path))
      .map(([, value]) => typeOf(value));
  const lost = fields.find((field) => field.kind === "lost" && typesOnHead(field).length === 0);
  if (lost) return [`no longer returns ${code(fieldName(lost.path) || "structuredContent")}`, lost];
  const retyped = fields.find(
    (field) =>
      field.kind === "retyped" && field.values[0] !== null && !typesOnHead(field).includes(typeOf(field.values[0])),
  );
  if (!retyped) return undefined;
  const [was, is] = retyped.values.map((value) => TYPE_WORDS[typeOf(value)]);
  return [
    `now returns ${retyped.path.length > 0 ? `${code(fieldName(retyped.path))} as ` : ""}${is}, not ${was}`,
    retyped,
  ];
};

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "a boolean",
  array: "a list",
  object: "an object",
  null: "null",
};

/** The table of severities, most telling first. */
const RULES: [Cause["severity"], Rule][] = [
  ["regression", leaksCredential],
  ["regression", dropsArgument],
  ["regression", breaks],
  ["regression", swallowsFailure],
  ["regression", writesThoughReadOnly],
  ["regression", ignoresArgument],
  ["regression", losesField],
  ...[needsMore, failsOnOddReply, ...WORDINGS].map((wording): [Cause["severity"], Rule] => ["changed", wording]),
];

export function causeOf(compared: Compared, background: Background): Cause | undefined {
  if (compared.differences.length === 0) return undefined;
  for (const [rank, [severity, rule]] of RULES.entries()) {
    const said = rule(compared, background);
    if (said) return { severity, phrase: said[0], evidence: said[1], rank };
  }
  return undefined;
}
