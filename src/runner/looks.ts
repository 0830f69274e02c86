// The looks of a whole-suite run: when each server is visited, and what the record keeps of that.
import { availableParallelism } from "node:os";
import { statusOf } from "../client/link.ts";
import { viewUrisOf } from "../contract/apps.ts";
import type { Contract } from "../record/contract.ts";
import type { Look, Looks } from "../record/looks.ts";
import { isModern } from "../record/revisions.ts";
import { emptyFixture } from "../suite/fixture.ts";
import { sameJson } from "../support/json.ts";
import { inPool } from "../support/pool.ts";
import { unsetNeeds } from "./case.ts";
import { clientOf, withRootsAt } from "./client-options.ts";
import type { RunContext } from "./context.ts";
import type { Plan, PlannedCase, PlannedServer } from "./plan.ts";
import { recordedContract, uniteContracts } from "./recorded-contract.ts";
import { recordedMessage } from "./recording.ts";
import { freshResources } from "./resources.ts";
import { isSealedOff } from "./sandboxing.ts";
import { literalsOf, type RunServers, specFor } from "./servers.ts";
import { launchServer } from "./start.ts";
import { openSurroundings } from "./surroundings.ts";
import { mentions } from "./tmp.ts";
import type { Sight, Sights } from "./visits.ts";

/** An answer that may never come is given this long, and five times what the server takes to start. */
const PATIENCE_MS = 2000;

/** One server, with the surroundings of one of its cases. */
interface LookedAt extends PlannedCase {
  servers: [PlannedServer];
}

interface MaskedSights extends Sights {
  literals: Record<string, string>;
}

/**
 * Meets each server that answered as other clients do, and adds that to its record.
 * `cases` settles when the cases, and the starts of idle servers, are over.
 */
export async function lookAtServers(
  plan: Plan,
  runServers: RunServers,
  context: RunContext,
  cases: Promise<unknown>,
): Promise<void> {
  const over = cases.catch(() => {});
  const subjects = plan.servers.map((server) => subjectOf(server, plan, context));
  const seen = new Map<LookedAt, MaskedSights | undefined>();
  const look = async (subject: LookedAt): Promise<void> => {
    if (await runServers.answers(subject.servers[0], over))
      seen.set(subject, await visit(subject, runServers, context));
  };
  const cores = availableParallelism();
  const mayOverlap = await Promise.all(subjects.map((subject) => mayRunBesideCases(subject, context)));
  const early = subjects.filter((_, index) => mayOverlap[index]);
  await Promise.all([over, inPool(early, cores, look)]);
  await inPool(
    subjects.filter((subject) => !early.includes(subject)),
    cores,
    look,
  );

  for (const [subject, sights] of seen) {
    // Two servers may be one program, and have fought over a lock or a port. A remote one may have had a bad moment.
    const isRemote = subject.servers[0].spec.command === undefined;
    const isInDoubt = sights && (seen.size > 1 || early.length > 0 || isRemote) && wasTroubled(sights);
    const final = isInDoubt ? await visit(subject, runServers, context) : sights;
    await listPlainly(subject, runServers, context);
    if (final) keep(final, subject, runServers, context);
  }
}

/** The first case that declares no capability has the files on which the record's contract was listed. */
function subjectOf(server: PlannedServer, { cases }: Plan, context: RunContext): LookedAt {
  const own = cases.filter(
    ({ servers, fixture }) => servers.includes(server) && unsetNeeds(fixture, context).length === 0,
  );
  const { fixture } = own.find((planned) => !clientOf(planned.fixture)) ??
    own[0] ?? { fixture: emptyFixture(server.id) };
  return { fixture: { ...fixture, steps: [], roots: undefined }, servers: [server] };
}

/** Only where two of its processes could be running anyway. */
async function mayRunBesideCases(subject: LookedAt, context: RunContext): Promise<boolean> {
  const { isolation, concurrency = 1 } = context.settings;
  const { command, url } = subject.servers[0].spec;
  const hasOwnProcess = command !== undefined && (url === undefined || mentions("port", url));
  return (hasOwnProcess && isolation === "fresh" && concurrency !== 1) || isSealedOff(subject, context);
}

function wasTroubled({ legacy, modern, second, anonymous, wasLost }: Sights): boolean {
  const refusesInitialize = modern?.contract && !legacy?.revision;
  const refusesStrangers = (statusOf(anonymous?.error) ?? 500) < 500;
  const sights = [modern, second, refusesInitialize ? {} : legacy, refusesStrangers ? {} : anonymous];
  return wasLost || sights.some((sight) => sight?.error);
}

/** Undefined when nothing could be learnt. */
async function visit(
  subject: LookedAt,
  runServers: RunServers,
  context: RunContext,
): Promise<MaskedSights | undefined> {
  const [server] = subject.servers;
  const { protocol_version = "", startup_ms, starts, outlives_input } = runServers.recordOf(server);
  const { visitServer } = await import("./visits.ts");
  const { surroundings, close } = await openSurroundings(subject, context);
  try {
    const spec = specFor(server, surroundings);
    const sights = await visitServer({
      spec,
      revision: protocol_version,
      launch: () => launchServer(spec, context, surroundings),
      capable: withRootsAt({ acceptsAll: true }, { tmp: surroundings.tmp, cwd: context.cwd }) ?? {},
      limits: { timeout: spec.startup_timeout ?? context.settings.timeout, signal: context.signal },
      patience: PATIENCE_MS + Math.round((5 * startup_ms) / starts),
      isExitKnown: outlives_input !== undefined,
    });
    if (!sights) context.notice(`The rate limit of ${server.id} kept it from being met as other clients meet it.`);
    const literals = [undefined, ...(sights?.ports ?? [])].map((port) => literalsOf(context, surroundings, port));
    return sights && { ...sights, literals: Object.assign({}, ...literals) };
  } catch (error) {
    context.signal.throwIfAborted();
    const failed = { [isModern(protocol_version) ? "modern" : "legacy"]: { error } };
    return { ...failed, ports: [], wasLost: true, literals: {} };
  } finally {
    await close();
  }
}

/** When every case declares a capability, none has listed what a client without any gets. */
async function listPlainly(subject: LookedAt, runServers: RunServers, context: RunContext): Promise<void> {
  if (runServers.recordOf(subject.servers[0]).contract) return;
  // A failure is in the server's record, and fails the gate from there.
  const resources = await freshResources(runServers, context)(subject).catch(() => undefined);
  await resources?.release(true);
}

function keep(
  seen: MaskedSights,
  { servers: [server], fixture }: LookedAt,
  runServers: RunServers,
  context: RunContext,
): void {
  const record = runServers.recordOf(server);
  const { contract: plain, protocol_version } = record;
  if (!plain) return;
  const { redactor, mask } = context;
  const [own, other] = isModern(protocol_version) ? [seen.modern, seen.legacy] : [seen.legacy, seen.modern];
  const clean = (contract: Contract): Contract =>
    recordedContract(contract, redactor, { literals: seen.literals, patterns: mask, at: Date.now() });
  const views = own?.contract && clean(own.contract).views;
  // Every list gets the views that it names, so that a broken one reads the same in each and is told once.
  const withViews = (contract: Contract): Contract => {
    const named = new Set(viewUrisOf(contract));
    const read = (contract.views?.length ? contract.views : views)?.filter(({ uri }) => named.has(uri));
    return { ...contract, views: read?.length ? read : undefined };
  };
  const elsewhere = without(plain, runServers.listedOn(server, fixture.files) ?? plain);
  record.contract = withViews(plain);

  const lookOf = (sight: Sight | undefined): Look | undefined => {
    if (sight?.error) return { error: recordedMessage(sight.error, redactor), http_status: statusOf(sight.error) };
    if (!sight?.contract) return sight && {};
    const contract = withViews(uniteContracts(clean(sight.contract), elsewhere));
    return sameJson(contract, record.contract) ? {} : { contract };
  };
  const speaksOther = other === seen.modern || other?.revision !== undefined;
  const revisions = [...(seen.revisions ?? []), seen.modern?.revision ?? [], protocol_version ?? []].flat();
  record.looks = {
    capable: lookOf(own),
    other_generation: speaksOther ? lookOf(other) : undefined,
    second_session: lookOf(seen.second),
    anonymous: lookOf(seen.anonymous),
    revisions: seen.revisions && own?.revision ? [...new Set(revisions)].sort() : undefined,
  } satisfies Looks;
  record.outlives_input ??= seen.outlivesInput;
}

/** What the server listed only on other cases' files, which a look has had no chance to see. */
function without(all: Contract, listed: Contract): Contract {
  const rest = <T>(items: T[], known: T[], keyOf: (item: T) => string): T[] => {
    const keys = new Set(known.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  };
  return {
    capabilities: {},
    tools: rest(all.tools, listed.tools, ({ name }) => name),
    prompts: rest(all.prompts, listed.prompts, ({ name }) => name),
    resources: rest(all.resources, listed.resources, ({ uri }) => uri),
    resource_templates: rest(all.resource_templates, listed.resource_templates, ({ uriTemplate }) => uriTemplate),
  };
}
