import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import type { Project } from "../../project/project.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { displayPath } from "../../suite/read.ts";
import { parseFixtures } from "../../suite/suite.ts";
import { InvalidFilesError, UsageError } from "../../support/errors.ts";
import { currentFixtures } from "./catalog.ts";

export function toFileWord(name: string): string {
  return name.replace(/[^A-Za-z0-9_-]/g, "_");
}

/** Adds a case to the fixtures folder, if it is valid and takes the place of nothing. */
export async function addFixture(project: Project, name: string, yaml: string): Promise<Fixture[]> {
  const { cwd, config, settings } = project;
  const file = posix.join(settings.fixtures, `${toFileWord(name)}.yaml`);
  const fixtures = await parseFixtures(yaml, file, cwd, config).catch(refuse("The case is not valid"));
  for (const fixture of fixtures) checkReach(fixture, project);
  const others = await currentFixtures(project).catch(refuse("These fixtures must be mended first"));
  const namesake = others.find((other) => fixtures.some((fixture) => fixture.name === other.name));
  if (namesake)
    throw new UsageError(`The name "${namesake.name}" is already used by ${namesake.file}. Choose another.`);

  const path = resolve(cwd, file);
  mkdirSync(dirname(path), { recursive: true });
  try {
    // `wx` also refuses a symbolic link, wherever it leads.
    writeFileSync(path, yaml, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new UsageError(`${file} already exists, and is never overwritten. Choose another name.`);
  }
  return fixtures;
}

/** Checked on the cases as they will run, because a row can put a mapping where the tool took only text. */
function checkReach({ servers, model, judge_model, files }: Fixture, project: Project): void {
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

function refuse(reason: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InvalidFilesError
      ? new UsageError(`Nothing was written. ${reason}:\n${error.message}`)
      : error;
  };
}
