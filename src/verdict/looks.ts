import { viewUrisOf } from "../contract/apps.ts";
import { diffContracts } from "../contract/diff.ts";
import { code } from "../contract/wording.ts";
import type { ContractChange } from "../record/comparison.ts";
import type { Contract } from "../record/contract.ts";
import type { Look } from "../record/looks.ts";
import { isModern } from "../record/revisions.ts";
import type { ServerRecord } from "../record/run.ts";

type ServerUsage = Parameters<typeof diffContracts>[2];
type Line = Pick<ContractChange, "severity" | "subject" | "message">;
type Generation = "legacy" | "modern";

const MAX_ERROR_LENGTH = 200;

/** What changed for other clients than the cases' own, beyond the changes that are `told` already. */
export function compareLooks(
  before: ServerRecord,
  after: ServerRecord,
  usage: ServerUsage,
  told: ContractChange[],
): ContractChange[] {
  if (!after.looks) return [];
  const sentences = new Set(told.flatMap(sentencesOf));
  const read = new Set([...usage.used.resources, ...usage.baseUsed.resources]);

  /** The changes to what one kind of client lists, each told for the first kind that meets it. */
  function compareLists(client: string, base: Look | undefined, head: Look | undefined): ContractChange[] {
    const [was, is] = [listsOf(base, before, read), listsOf(head, after, read)];
    if (!was || !is || !(base?.contract || head?.contract)) return [];
    const forClient = (sentence: string): string => `For ${client}: ${sentence}`;
    return diffContracts(was, is, usage).flatMap((change) => {
      const all = sentencesOf(change);
      const untold = all.filter((sentence) => !sentences.has(sentence));
      for (const sentence of untold) sentences.add(sentence);
      const { severity, server, subject, message, folded } = change;
      if (untold.length < all.length)
        return untold.map((one) => ({ severity, server, subject, message: forClient(one) }));
      return [{ ...change, message: forClient(message), folded: folded?.map(forClient) }];
    });
  }

  const { second_session, anonymous } = before.looks ?? {};
  const lostSessions = sessionLine(before, after);
  // Where sessions run out, all that was tried after them fails too.
  const lines = lostSessions ? [lostSessions] : [...protocolLines(before, after), ...credentialLines(before, after)];
  const generations: Generation[] = generationOf(after) === "modern" ? ["modern", "legacy"] : ["legacy", "modern"];
  return [
    ...lines.map((line) => ({ ...line, server: usage.server })),
    ...generations.flatMap((generation) =>
      compareLists(clientIn(generation, after), lookIn(generation, before), lookIn(generation, after)),
    ),
    ...compareLists("a second session", second_session, after.looks.second_session),
    ...compareLists("a client without credentials", anonymous, after.looks.anonymous),
  ];
}

const sentencesOf = ({ folded, message }: ContractChange): string[] => folded ?? [message];
const works = (look: Look | undefined): boolean => look !== undefined && look.error === undefined;
const because = (look: Look | undefined): string => (look?.error ? `: ${code(look.error, MAX_ERROR_LENGTH)}` : "");
const breaking = (subject: string, message: string): Line => ({ severity: "breaking", subject, message });

function generationOf({ protocol_version }: ServerRecord): Generation {
  return isModern(protocol_version) ? "modern" : "legacy";
}

function lookIn(generation: Generation, server: ServerRecord): Look | undefined {
  return generation === generationOf(server) ? server.looks?.capable : server.looks?.other_generation;
}

function clientIn(generation: Generation, server: ServerRecord): string {
  if (generation === generationOf(server)) return "a client with every capability";
  return generation === "modern" ? "a client of revision 2026-07-28" : "a client that sends `initialize`";
}

/** Other resources are data, which the cases may have changed by the time of the look. */
function listsOf(look: Look | undefined, server: ServerRecord, read: Set<string>): Contract | undefined {
  const contract = works(look) ? (look?.contract ?? server.contract) : undefined;
  const views = new Set(contract && viewUrisOf(contract));
  return (
    contract && { ...contract, resources: contract.resources.filter(({ uri }) => read.has(uri) || views.has(uri)) }
  );
}

function sessionLine({ looks: base }: ServerRecord, { looks: head }: ServerRecord): Line | undefined {
  if (!works(base?.second_session) || !head?.second_session?.error) return undefined;
  return breaking("sessions", `The server no longer serves a second session${because(head.second_session)}`);
}

function protocolLines(before: ServerRecord, after: ServerRecord): Line[] {
  // A record without looks still shows the one revision that its cases spoke.
  const spoken = before.looks?.revisions ?? [before.protocol_version ?? []].flat();
  const speaks = after.looks?.revisions;
  const lines = (["legacy", "modern"] as const).flatMap((generation): Line[] => {
    const [base, head] = [lookIn(generation, before), lookIn(generation, after)];
    const ofGeneration = spoken.filter((revision) => isModern(revision) === (generation === "modern"));
    if (works(base) && head?.error) {
      return [breaking("protocol", `The server now fails ${clientIn(generation, after)}${because(head)}`)];
    }
    if (!head && works(after.looks?.capable) && (works(base) || (!before.looks && ofGeneration.length > 0))) {
      const what = generation === "modern" ? "speaks revision 2026-07-28" : "answers `initialize`";
      const who = generation === "modern" ? "" : ", so no client from before revision 2026-07-28 can connect";
      return [breaking("protocol", `The server no longer ${what}${who}`)];
    }
    const lost = head && speaks ? ofGeneration.filter((revision) => !speaks.includes(revision)) : [];
    return lost.length > 0 ? [breaking("protocol", `The server no longer speaks ${revisionsIn(lost)}`)] : [];
  });
  const gained = before.looks?.revisions ? (speaks ?? []).filter((revision) => !spoken.includes(revision)) : [];
  if (gained.length === 0) return lines;
  return [
    ...lines,
    { severity: "compatible", subject: "protocol", message: `The server now speaks ${revisionsIn(gained)}` },
  ];
}

function revisionsIn(revisions: string[]): string {
  return `${revisions.length === 1 ? "revision" : "revisions"} ${revisions.join(", ")}`;
}

function credentialLines({ looks: before }: ServerRecord, { looks: after }: ServerRecord): Line[] {
  const [base, head] = [before?.anonymous, after?.anonymous];
  if (!base || !head) return [];
  const challenges = ({ http_status }: Look): boolean => http_status === 401 || http_status === 403;
  // A server with one session turns away a second client whoever that is.
  const asked = challenges(base) || (!works(base) && works(before?.second_session));
  if (asked && works(head)) {
    return [breaking("credentials", "The server no longer asks for credentials: a client without any is let in")];
  }
  if (challenges(base) && !challenges(head)) {
    const message = `The server no longer answers HTTP ${base.http_status} to a client without credentials`;
    return [breaking("credentials", `${message}${because(head)}`)];
  }
  if (works(base) && (challenges(head) || (!works(head) && works(after?.second_session)))) {
    return [breaking("credentials", `The server now turns away a client without credentials${because(head)}`)];
  }
  return [];
}
