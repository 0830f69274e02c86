import { counterpartOf, packProbes, unpackProbes } from "../../record/probe-script.ts";
import type { ProbedServer, Probes } from "../../record/probes.ts";
import type { Fixture } from "../../suite/fixture.ts";
import type { ProbeHints } from "../../suite/probe.ts";
import { canonicalJson } from "../../support/json.ts";
import type { RunContext } from "../context.ts";
import type { Plan, PlannedServer } from "../plan.ts";
import { logTail, recordedMessage } from "../recording.ts";
import { sandboxMode, whyNoSandbox } from "../sandboxing.ts";
import type { RunServers } from "../servers.ts";
import { StartError } from "../start.ts";
import type { Target } from "./player.ts";
import { probeServer } from "./server.ts";
import { summaryOf } from "./summary.ts";

export interface ProbeSources {
  hints: ProbeHints | undefined;
  /** All of the suite, whether or not they run. */
  fixtures: Fixture[];
}

const NOTHING = { tools: 0, reached: 0, calls: 0, unreached: [], faults: [], duration_ms: 0, starting_ms: 0 };

/** Calls everything that the plan's servers offer, only ever in the sandbox. With a baseline, it replays that one's calls. */
export async function runProbes(
  plan: Plan,
  runServers: RunServers,
  context: RunContext,
  { hints = { values: {}, skip: [] }, fixtures }: ProbeSources,
): Promise<Probes> {
  const unavailable = (reason: string): Probes["unavailable"] => ({ reason, fails: context.isCi });
  const all = distinctServers(plan.servers);
  const startable = all.filter(({ spec }) => sandboxMode(spec, context) !== false);
  const whyNot =
    startable.length > 0
      ? await whyNoSandbox()
      : 'probes run only in the sandbox, which needs a server with a "command" and "sandbox" not set to false. Give them one, or set "probe: false".';
  if (whyNot) return { tools: 0, reached: 0, servers: [], unavailable: unavailable(whyNot) };

  const servers: ProbedServer[] = [];
  let failure: string | undefined;
  for (const planned of all) {
    const { id: server, spec } = planned;
    if (!startable.includes(planned)) {
      servers.push({
        ...NOTHING,
        server,
        left_out: spec.command
          ? 'it has "sandbox: false".'
          : 'it has no "command", and only a server that we start is probed.',
      });
      continue;
    }
    const began = performance.now();
    const target: Target = { planned, runServers, context, skip: hints.skip, starts: [] };
    const base = unpackProbes(
      counterpartOf(
        server,
        all.map(({ id }) => id),
        context.baseline?.probes,
      )?.packed,
    );
    try {
      const probed = await probeServer(
        target,
        hints,
        fixtures.filter(({ name }) => planned.cases.includes(name)),
        base,
      );
      const packed = packProbes(probed);
      const times = { duration_ms: Math.round(performance.now() - began), starting_ms: timeCoveredBy(target.starts) };
      servers.push({ server, ...summaryOf(probed.script.calls, probed.plays), ...times, packed });
    } catch (error) {
      context.signal.throwIfAborted();
      failure ??= describeFailure(server, error, context);
      servers.push({ ...NOTHING, server });
    }
  }
  const sum = (field: "tools" | "reached"): number => servers.reduce((total, server) => total + server[field], 0);
  return {
    tools: sum("tools"),
    reached: sum("reached"),
    servers,
    ...(failure && { unavailable: unavailable(failure) }),
  };
}

/** Fixtures often write one server out again, with another variable or two. */
function distinctServers(servers: PlannedServer[]): PlannedServer[] {
  const keyOf = ({ written: { command, args, cwd, url } }: PlannedServer): string =>
    canonicalJson([command, args, cwd, url]);
  return servers.filter(
    (server) => server.spec.name !== undefined || servers.find((other) => keyOf(other) === keyOf(server)) === server,
  );
}

function timeCoveredBy(spans: [number, number][]): number {
  let [total, reached] = [0, 0];
  for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return Math.round(total);
}

/** Whatever stops a server's probes, the cases that have run keep their results. */
function describeFailure(server: string, error: unknown, { redactor }: RunContext): string {
  const message = recordedMessage(error, redactor);
  const leaveOut = 'leave it out with "sandbox: false" on the server';
  if (!(error instanceof StartError)) return `${server} could not be probed: ${message}. Mend that, or ${leaveOut}.`;
  const why = [message, logTail(error.log, redactor)].filter(Boolean).join("\n");
  return `${server} did not start in the sandbox, which has no network and only made-up secrets. Mend that, or ${leaveOut}. ${why}`;
}
