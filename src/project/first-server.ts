import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "../client/process.ts";
import type { EarlyStart } from "../runner/early-start.ts";
import { commandOf } from "../runner/environment.ts";
import { planRun } from "../runner/plan.ts";
import { sandboxMode } from "../runner/sandboxing.ts";
import { seemsSelected } from "../runner/selection.ts";
import { mentions } from "../runner/tmp.ts";
import { hasUpstream } from "../runner/upstream.ts";
import type { Fixture } from "../suite/fixture.ts";
import type { LoadOptions, Progress } from "../suite/suite.ts";
import type { Project } from "./project.ts";
import { environmentFor, NAMES_MODEL_KEY } from "./redactor.ts";
import type { RunOptions } from "./run.ts";

/** Fewer are read too quickly to be worth a start that an invalid one would make vain. */
const MANY_FILES = 10;

/** Starts the server of the first case that will run, while there is still much to read, or else once all is read. */
export function startFirstServer(project: Project, options: RunOptions, earlyStart: EarlyStart): LoadOptions {
  const isSelected = seemsSelected(options, project.cwd);
  let first: Fixture | undefined;
  let isDecided = false;
  return {
    onCase(fixture, progress) {
      first ??= fixture.servers.length > 0 && isSelected(fixture) ? fixture : undefined;
      if (isDecided || !first) return;
      const left = progress.unread().length;
      if (left > 0 && left < MANY_FILES) return;
      isDecided = true;
      const command = plainCommandOf(first, progress, project, options);
      if (command && !options.signal?.aborted) earlyStart.begin(command);
    },
  };
}

/** The command of this case's first server, if neither the case's surroundings nor the unread files can change it. */
function plainCommandOf(
  fixture: Fixture,
  { fixtures, unread }: Progress,
  project: Project,
  { expand }: RunOptions,
): Command | undefined {
  const { cwd, config, variables } = project;
  const [planned] = planRun({ fixtures: [fixture], selected: [fixture], config, variables, expand }).cases;
  const [first] = planned?.servers ?? [];
  if (!planned || !first || fixture.needs_env.length > 0 || hasUpstream(planned)) return undefined;
  const { spec, problems, usesTmp } = first;
  const needsMore = usesTmp || spec.url !== undefined || mentions("port", spec) || problems.length > 0;
  if (needsMore || planned.servers.some((server) => sandboxMode(server.spec, project) === true)) return undefined;
  if (unread().some((file) => mayNameModelKey(resolve(cwd, file)))) return undefined;
  return commandOf(spec, cwd, environmentFor(project, fixtures));
}

function mayNameModelKey(path: string): boolean {
  try {
    return NAMES_MODEL_KEY.test(readFileSync(path, "latin1"));
  } catch {
    return true;
  }
}
