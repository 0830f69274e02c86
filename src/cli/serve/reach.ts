import { resolve } from "node:path";
import type { Project } from "../../project/project.ts";
import { isInsideTmp } from "../../suite/files.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { displayPath } from "../../suite/read.ts";
import { UsageError } from "../../support/errors.ts";
import { listOf } from "../../support/shapes.ts";

// What a caller of the MCP server may put into a fixture.

/** Checked on the cases as they will run, because a row can put a mapping where the tool took only text. */
export function checkReach(
  { servers, model, judge_model, files, upstream, roots = [] }: Fixture,
  project: Project,
): void {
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
  for (const file of filesOf(upstream)) checkInFixtures(file, project);
  // A server takes a root as leave to read and write there.
  if (!roots.every((root) => /^\{\{tmp\}\}(?:\/|$)/.test(root) && isInsideTmp(root.replace("{{tmp}}", ".")))) {
    throw new UsageError("Nothing was written. A tool can offer no root but {{tmp}} and the folders in it.");
  }
}

function filesOf(upstream: Fixture["upstream"] = []): string[] {
  if (typeof upstream === "string") return [upstream];
  return upstream.flatMap(({ reply }) => listOf(reply ?? [])).flatMap(({ file }) => file ?? []);
}

/** A caller may have fixtures' own data read, and no other file of the project, such as `.env`. */
export function checkInFixtures(path: string, { cwd, settings }: Project): void {
  const isOutside = /^\.\.(?:\/|$)|^[a-z]:/i.test(
    displayPath(resolve(cwd, settings.fixtures), resolve(cwd, path.replaceAll("\\", "/"))),
  );
  // Where a placeholder leads is not known yet.
  if (isOutside || path.includes("{{")) {
    throw new UsageError(
      `Nothing was written. ${path} is not in ${settings.fixtures}, and a tool can name no other file.`,
    );
  }
}
