import { once } from "node:events";
import { resolve } from "node:path";
import { watch } from "chokidar";
import { evaluateProject } from "../pipeline/evaluate.ts";
import type { History } from "../pipeline/history.ts";
import type { Project } from "../pipeline/project.ts";
import type { Outcome } from "../record/comparison.ts";

export async function runAndWatch(
  project: Project,
  history: History,
  options: Parameters<typeof evaluateProject>[2] & { signal: AbortSignal },
  show: (outcome: Outcome) => Promise<boolean>,
): Promise<boolean> {
  const watcher = watch(resolve(project.cwd, project.settings.fixtures), { ignoreInitial: true });
  for (;;) {
    await show(await evaluateProject(project, history, options));
    await once(watcher, "all", { signal: options.signal });
  }
}
