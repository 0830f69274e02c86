import { resolve } from "node:path";
import type { Project } from "../../project/project.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { displayPath } from "../../suite/read.ts";
import { UsageError } from "../../support/errors.ts";

// What a caller of the MCP server may put into a fixture.

/** Checked on the cases as they will run, because a row can put a mapping where the tool took only text. */
export function checkReach({ servers, model, judge_model, files }: Fixture, project: Project): void {
  const { config } = project;
  const isChosen = (spec: unknown, usual: unknown): boolean => typeof spec === "object" && spec !== usual;
  if (
    servers.some(({ name }) => name === undefined) ||
    isChosen(model, config.model) ||
    isChosen(judge_model, config.judge_model)
  ) {
    throw new UsageError("Nothing was written. A tool cannot choose a command or an address: give a name.");
  }
  for (const content of Object.values(files)) {
    if (typeof content === "string") throw new UsageError("Nothing was written. A tool cannot choose a file's text.");
    checkInFixtures(content.from, project);
  }
}

/** A caller may have fixtures' own data read, and no other file of the project, such as `.env`. */
export function checkInFixtures(path: string, { cwd, settings }: Project): void {
  if (
    /^\.\.(?:\/|$)|^[a-z]:/i.test(
      displayPath(resolve(cwd, settings.fixtures), resolve(cwd, path.replaceAll("\\", "/"))),
    )
  ) {
    throw new UsageError(
      `Nothing was written. ${path} is not in ${settings.fixtures}, and a tool can name no other file.`,
    );
  }
}
