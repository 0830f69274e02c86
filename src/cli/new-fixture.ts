import { existsSync, lstatSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { Project } from "../project/project.ts";
import type { Fixture } from "../suite/fixture.ts";
import { loadSuite, parseFixtures } from "../suite/suite.ts";
import { InvalidFilesError, UsageError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";

/** The project's fixtures; none while their folder is not there. Throws if any is invalid. */
export async function currentFixtures({ cwd, settings, config }: Project): Promise<Fixture[]> {
  if (!existsSync(resolve(cwd, settings.fixtures))) return [];
  return (await loadSuite(cwd, settings.fixtures, config)).fixtures;
}

export function toFileWord(name: string): string {
  return name.replace(/[^A-Za-z0-9_-]/g, "_");
}

function fileFor({ settings }: Project, name: string): string {
  return posix.join(settings.fixtures, `${toFileWord(name)}.yaml`);
}

/** Throws unless a file for `name`, with cases of these names, would take the place of nothing. */
export async function checkNameIsFree(project: Project, name: string, caseNames = [name]): Promise<void> {
  const others = await currentFixtures(project).catch(refuse("These fixtures must be mended first"));
  const namesake = others.find((other) => caseNames.includes(other.name));
  if (namesake)
    throw new UsageError(`The name "${namesake.name}" is already used by ${namesake.file}. Choose another.`);
  const file = fileFor(project, name);
  // A symbolic link counts, wherever it leads.
  if (lstatSync(resolve(project.cwd, file), { throwIfNoEntry: false })) {
    throw new UsageError(`${file} already exists, and is never overwritten. Choose another name.`);
  }
}

/** Adds a file to the fixtures folder, if its cases are valid, pass `check`, and take the place of nothing. */
export async function addFixture(
  project: Project,
  name: string,
  yaml: string,
  check?: (fixture: Fixture, project: Project) => void,
): Promise<Fixture[]> {
  const { cwd, config } = project;
  const file = fileFor(project, name);
  const fixtures = await parseFixtures(yaml, file, cwd, config).catch(refuse("The case is not valid"));
  for (const fixture of fixtures) check?.(fixture, project);
  await checkNameIsFree(
    project,
    name,
    fixtures.map((fixture) => fixture.name),
  );
  writeAtomically(resolve(cwd, file), yaml);
  return fixtures;
}

function refuse(reason: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InvalidFilesError
      ? new UsageError(`Nothing was written. ${reason}:\n${error.message}`)
      : error;
  };
}
