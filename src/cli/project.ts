import { parseSettings } from "../project/options.ts";
import { openProject, type Project } from "../project/project.ts";
import type { Flags } from "./flags.ts";

export function openProjectWith(flags: Flags): Promise<Project> {
  const overrides = parseSettings({
    fixtures: flags.fixtures ?? flags.fixturesDir,
    history_dir: flags.historyDir,
    db: flags.db ?? flags.dbPath,
    timeout: flags.timeout,
    concurrency: flags.concurrency,
    isolation: flags.isolation,
    model_calls: flags.modelCalls,
    min_pass_rate: flags.minPassRate,
    lookback_runs: flags.lookbackRuns,
    fail_on: flags.failOn,
    setup: flags.setup,
  });
  return openProject({ cwd: process.cwd(), env: process.env, config: flags.config, overrides });
}
