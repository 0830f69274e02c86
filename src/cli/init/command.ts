import { abortOnSignals } from "../../support/signals.ts";
import { count } from "../../support/words.ts";
import type { Flags } from "../flags.ts";
import { chooseServer, openProjectWith } from "../project.ts";
import { say } from "../terminal.ts";
import { initProject } from "./init.ts";

export async function init(command: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const { files, notes } = await initProject(project, await chooseServer(command, flags, project), abortOnSignals());
  for (const { path, state } of files)
    say(`${state === "kept" ? "kept " : "wrote"} ${path}${state === "draft" ? " (draft)" : ""}`);
  const drafts = files.filter(({ state }) => state === "draft").length;
  const advice = [
    ...(drafts > 0
      ? [
          `${count(drafts, "draft")} will not run until you finish ${drafts === 1 ? "it" : "them"}; a comment at the top says what is missing.`,
        ]
      : []),
    ...notes,
    'Next: "mcp-eval run", then commit these files.',
  ];
  say(`\n${advice.join("\n")}`);
  return true;
}
