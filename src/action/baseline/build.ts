import { runBase } from "../../project/base/base.ts";
import type { Project } from "../../project/project.ts";
import type { Baseline } from "../../record/comparison.ts";
import type { Job } from "../job.ts";
import { logEvent } from "../log.ts";

/** Lends one git command the token, since a careful checkout (`persist-credentials: false`) keeps none. */
function withToken({ serverUrl, inputs }: Job): NodeJS.ProcessEnv {
  const key = `http.${serverUrl}/.extraheader`;
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString("base64");
  const next = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    ...process.env,
    GIT_CONFIG_COUNT: String(next + 2),
    // An empty value drops the checkout's own header, if it kept one: GitHub refuses two.
    [`GIT_CONFIG_KEY_${next}`]: key,
    [`GIT_CONFIG_VALUE_${next}`]: "",
    [`GIT_CONFIG_KEY_${next + 1}`]: key,
    [`GIT_CONFIG_VALUE_${next + 1}`]: `AUTHORIZATION: basic ${credentials}`,
  };
}

/** Builds the commit with `setup` and runs its suite. */
export function buildBase(job: Job, project: Project, commit: string): Promise<Baseline> {
  const fetchEnv = job.inputs.token ? withToken(job) : undefined;
  return runBase(project, {
    ref: commit,
    setup: project.settings.setup,
    fetchEnv,
    signal: job.signal,
    onEvent: logEvent,
  });
}
