import type { Variables } from "../record/secrets.ts";
import type { Config, Fixture, ServerSpec } from "../suite/fixture.ts";
import { memo } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";
import { type ExpandedServer, expandServer } from "./environment.ts";
import { mentions } from "./tmp.ts";

/** One distinct server of the suite. */
export interface PlannedServer {
  id: string;
  written: ServerSpec;
  /** With the run's own variables. One that is unset stays as written, and is among `problems`. */
  spec: ServerSpec;
  problems: string[];
  /** The server to start with other variables, such as made-up secrets. */
  expand(variables: Variables): ExpandedServer;
  usesTmp: boolean;
  /** Every case of the suite that uses it. */
  cases: string[];
}

export interface PlannedCase {
  fixture: Fixture;
  servers: PlannedServer[];
}

export interface Plan {
  servers: PlannedServer[];
  cases: PlannedCase[];
  /** Configured servers that no case will start, whose contracts are wanted all the same. */
  idle: PlannedServer[];
  /** Each server is also met as other kinds of client. */
  hasLooks: boolean;
  /** Present when the run has probes, with what they take values from. */
  probes?: { hints: Config["probe"]; fixtures: Fixture[] } | undefined;
}

export interface PlanInput {
  fixtures: Fixture[];
  selected: Fixture[];
  config: Config;
  variables: Variables;
  captureIdle?: boolean;
  hasLooks?: boolean;
  hasProbes?: boolean;
  /** What turns a server as written into the one to start. */
  expand?: typeof expandServer | undefined;
}

/** Works out which servers there are. */
export function planRun({
  fixtures,
  selected,
  config,
  variables,
  captureIdle,
  hasLooks = false,
  hasProbes,
  expand = expandServer,
}: PlanInput): Plan {
  const known = new Map<string, PlannedServer>();
  const serverFor = (written: ServerSpec, unnamedId: string): PlannedServer =>
    memo(known, written.name ?? canonicalJson(written), () => {
      const { spec, problems } = expand(written, variables);
      const id = written.name ?? unnamedId;
      return {
        id,
        written,
        spec,
        problems,
        expand: (others) => expand(written, others),
        usesTmp: mentions("tmp", spec),
        cases: [],
      };
    });

  const configured = config.servers.map((spec) => serverFor(spec, ""));
  const everyCase = fixtures
    .filter(({ draft }) => !draft)
    .map((fixture) => {
      const idAt = (index: number): string => `server${index > 0 ? ` ${index + 1}` : ""} of ${fixture.name}`;
      const servers = fixture.servers.map((spec, index) => serverFor(spec, idAt(index)));
      for (const server of servers) server.cases.push(fixture.name);
      return { fixture, servers };
    });
  const isSelected = new Set(selected);
  const cases = everyCase.filter(({ fixture }) => isSelected.has(fixture));
  const idle = captureIdle ? configured.filter((server) => server.cases.length === 0) : [];
  const probes = hasProbes ? { hints: config.probe, fixtures } : undefined;
  return { probes, servers: [...known.values()], cases, idle, hasLooks };
}
