import type { Variables } from "../record/secrets.ts";
import type { Config, Fixture, ServerSpec } from "../suite/fixture.ts";
import { InvalidFilesError, type Problem } from "../support/errors.ts";
import { canonicalJson } from "../support/json.ts";
import { expandServer } from "./environment.ts";
import { mentions } from "./tmp.ts";

/** One distinct server of the suite. */
export interface PlannedServer {
  id: string;
  /** With its `${VAR}`s expanded. */
  spec: ServerSpec;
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
}

export interface PlanInput {
  fixtures: Fixture[];
  selected: Fixture[];
  config: Config;
  variables: Variables;
  captureIdle: boolean;
  /** What turns a server as written into the one to start. */
  expand?: typeof expandServer | undefined;
}

/** Works out which servers there are. Throws if one that must start lacks a variable. */
export function planRun({
  fixtures,
  selected,
  config,
  variables,
  captureIdle,
  expand = expandServer,
}: PlanInput): Plan {
  const known = new Map<string, { server: PlannedServer; problems: Problem[] }>();
  const serverFor = (written: ServerSpec, file: string, unnamedId: string): PlannedServer => {
    const key = written.name ?? canonicalJson(written);
    const existing = known.get(key);
    if (existing) return existing.server;
    const { spec, problems } = expand(written, variables);
    const server = { id: written.name ?? unnamedId, spec, usesTmp: mentions("tmp", spec), cases: [] };
    known.set(key, { server, problems: problems.map((message) => ({ file, message })) });
    return server;
  };

  const configured = config.servers.map((spec) => serverFor(spec, config.file ?? "", ""));
  const everyCase = fixtures
    .filter(({ draft }) => !draft)
    .map((fixture) => {
      const idAt = (index: number): string => `server${index > 0 ? ` ${index + 1}` : ""} of ${fixture.name}`;
      const servers = fixture.servers.map((spec, index) => serverFor(spec, fixture.file, idAt(index)));
      for (const server of servers) server.cases.push(fixture.name);
      return { fixture, servers };
    });
  const isSelected = new Set(selected);
  const cases = everyCase.filter(({ fixture }) => isSelected.has(fixture));
  const idle = captureIdle ? configured.filter((server) => server.cases.length === 0) : [];

  const needed = new Set([...cases.flatMap(({ servers }) => servers), ...idle]);
  const problems = [...known.values()].flatMap((entry) => (needed.has(entry.server) ? entry.problems : []));
  if (problems.length > 0) throw new InvalidFilesError(problems);
  return { servers: [...known.values()].map(({ server }) => server), cases, idle };
}
