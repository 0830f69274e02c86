import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import type { Project } from "../../project/project.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { parseFixture } from "../../suite/suite.ts";
import { InvalidFilesError, UsageError } from "../../support/errors.ts";
import { currentFixtures } from "./catalog.ts";

export function toFileWord(name: string): string {
  return name.replace(/[^A-Za-z0-9_-]/g, "_");
}

/** Adds a case to the fixtures folder, if it is valid and takes the place of nothing. */
export async function addFixture(project: Project, name: string, yaml: string): Promise<Fixture> {
  const { cwd, config, settings } = project;
  const file = posix.join(settings.fixtures, `${toFileWord(name)}.yaml`);
  const fixture = await parseFixture(yaml, file, cwd, config).catch(refuse("The case is not valid"));
  const others = await currentFixtures(project).catch(refuse("These fixtures must be mended first"));
  const namesake = others.find((other) => other.name === fixture.name);
  if (namesake) throw new UsageError(`The name "${name}" is already used by ${namesake.file}. Choose another.`);

  const path = resolve(cwd, file);
  mkdirSync(dirname(path), { recursive: true });
  try {
    // `wx` also refuses a symbolic link, wherever it leads.
    writeFileSync(path, yaml, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new UsageError(`${file} already exists, and is never overwritten. Choose another name.`);
  }
  return fixture;
}

function refuse(reason: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InvalidFilesError
      ? new UsageError(`Nothing was written. ${reason}:\n${error.message}`)
      : error;
  };
}
