import { code } from "../../contract/wording.ts";
import { readsAsError } from "../../record/probe-script.ts";
import { sharedStart } from "../../support/collections.ts";
import { asText, type Json } from "../../support/json.ts";
import { clip, count } from "../../support/words.ts";
import type { Compared } from "./confirmed.ts";
import { type CallDifference, endpointOf, fieldName } from "./differences.ts";
import { withoutIds } from "./tokens.ts";

// The words for a difference that is no regression.

export type Said = [phrase: string, evidence: CallDifference] | undefined;
type Wording = (compared: Compared) => Said;

/** A difference shorter than this means nothing without the words around it. */
const SHORT_TOKEN = 4;
const VALUE_LENGTH = 60;
export const shown = (value: Json | undefined): string =>
  code(
    clip(
      asText(value ?? "")
        .replace(/\s+/g, " ")
        .replaceAll("`", "'"),
      VALUE_LENGTH,
    ) || '""',
  );
/** Both values, each from a little before the place where long ones part. */
function contrasted(before: Json | undefined, after: Json | undefined): [string, string] {
  const [was = "", is = ""] = [before, after].map((value) => asText(value ?? "").replace(/\s+/g, " "));
  const from = Math.max(was.length, is.length) > VALUE_LENGTH ? sharedStart(was, is) - VALUE_LENGTH / 3 : 0;
  const start = from > 0 ? was.lastIndexOf(" ", from) + 1 || from : 0;
  return [was, is].map((text) => shown(start > 0 ? `…${text.slice(start)}` : text)) as [string, string];
}

export const firstIn = ({ differences }: Compared, ...parts: CallDifference["part"][]): CallDifference | undefined =>
  differences.find(({ part }) => parts.includes(part));

const sendsOtherwise: Wording = (compared) => {
  const evidence = firstIn(compared, "request");
  if (!evidence) return undefined;
  const [was = 0, is = 0] = [compared.base, compared.head].map(
    ([{ requests }]) => requests.filter((request) => endpointOf(request) === evidence.of).length,
  );
  const renamed = compared.differences.find(
    ({ part, kind, before }) => part === "request" && kind === "lost" && before === evidence.after,
  );
  if (evidence.kind === "added" && evidence.path.length > 1 && renamed)
    return [
      `now sends ${code(fieldName(evidence.path.slice(1)))} in place of ${code(fieldName(renamed.path.slice(1)))}`,
      renamed,
    ];
  const isRepeated = evidence.path.length === 0 && was > 0 && is > 0;
  return [
    isRepeated ? `now sends ${code(evidence.of)} ${count(is, "time")}, not ${was}` : requestPhrase(evidence),
    evidence,
  ];
};

export function requestPhrase({ of, path, kind, values: [before, after] }: CallDifference): string {
  const [section, ...rest] = path;
  if (section === undefined) return `${kind === "lost" ? "no longer sends" : "now also sends"} ${code(of)}`;
  const [was, is] = contrasted(before, after);
  if (section === "method" || section === "host" || section === "path")
    return `now sends its request ${section === "method" ? "as" : "to"} ${is}, not ${was}`;
  const field = rest.length > 0 ? `${section === "headers" ? "the header " : ""}${code(fieldName(rest))}` : "its body";
  if (kind === "lost") return `no longer sends ${field}${whenEmpty(before)}`;
  return `now sends ${field} as ${is}${kind === "added" ? "" : `, not ${was}`}`;
}

/** Code that tests a value for truth drops these, and no others. */
export const isEmpty = (value: Json | undefined): boolean => value === "" || value === 0 || value === "0";

export const whenEmpty = (value: Json | undefined): string => (isEmpty(value) ? ` when it is ${shown(value)}` : "");

const endsOtherwise: Wording = (compared) => {
  const evidence = firstIn(compared, "outcome");
  if (!evidence) return undefined;
  const { output, outcome } = compared.head[0];
  if (outcome === "ok")
    return [
      `now ${readsAsError(output) ? "leaves an error unmarked" : "succeeds"} where it failed with ${shown(compared.base[0].output)}`,
      evidence,
    ];
  return [outcome === "hang" ? "now takes too long" : `now gives an error: ${shown(output)}`, evidence];
};

const writesOtherwise: Wording = (compared) => {
  const evidence = firstIn(compared, "file");
  if (!evidence) return undefined;
  const verb =
    { lost: "no longer changes", added: "now also changes" }[evidence.kind as string] ?? "now writes something else to";
  return [`${verb} ${code(evidence.of.replace("{{tmp}}/", ""))}`, evidence];
};

const answersOtherwise: Wording = (compared) => {
  const evidence = firstIn(compared, "result", "structured");
  if (!evidence) return undefined;
  const { kind, path, before, after, values, part, lead = "", trail = "" } = evidence;
  const [was = [], is = []] = [compared.base, compared.head].map(([{ output }]) => withoutIds(output).split(/,?\n/));
  if (part === "result" && was.join() !== is.join() && was.sort().join() === is.sort().join())
    return ["now answers in another order", evidence];
  const field = code(fieldName(path) || (part === "structured" ? "structuredContent" : "its list"));
  if (compared.head[0].outcome === "error" && (path.length > 0 || kind !== "changed"))
    return [`now gives another error: ${shown(compared.head[0].output)}`, evidence];
  if (kind === "added") return [`now also returns ${field}`, evidence];
  if (kind === "resized")
    return [
      `now returns ${count(Number(after), "item")}${path.length > 0 ? ` in ${field}` : ""}, not ${before}`,
      evidence,
    ];
  if (kind === "lost") return [`now returns ${field} for other items`, evidence];
  if (path.length > 0 && values.every((value) => asText(value).length <= VALUE_LENGTH))
    return [`now returns ${field} as ${shown(values[1])}, not ${shown(values[0])}`, evidence];
  const noun = compared.head[0].outcome === "error" ? "error" : "answer";
  if (compared.differences.filter((other) => other.part === part).length > 3 || !/[\p{L}\p{N}]/u.test(before + after)) {
    const [old, now] = contrasted(...(values.map((value) => withoutIds(asText(value ?? ""))) as [string, string]));
    return [
      old === now ? `now spaces its ${noun} in another way` : `now says ${now} in its ${noun}, not ${old}`,
      evidence,
    ];
  }
  const inLine = (text: string): string =>
    shown(`${lead.split("\n").at(-1)}${text}${trail.split("\n")[0]}`.replace(/^[\s,.;:]+|\s+$/g, ""));
  if (Math.max(before.length, after.length) < SHORT_TOKEN)
    return [`now says ${inLine(after)} in its ${noun}, not ${inLine(before)}`, evidence];
  if (!before.trim() || !after.trim())
    return [
      `${after.trim() ? "now adds" : "now leaves"} ${shown(after.trim() || before.trim())} ${after.trim() ? "to" : "out of"} its ${noun}`,
      evidence,
    ];
  return [`now says ${shown(after)} in its ${noun}, not ${shown(before)}`, evidence];
};

/** The most telling first. */
export const WORDINGS = [sendsOtherwise, endsOtherwise, writesOtherwise, answersOtherwise];
