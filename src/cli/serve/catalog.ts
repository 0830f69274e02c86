import type { Project } from "../../project/project.ts";
import { findFiles } from "../../suite/discover.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { readText } from "../../suite/read.ts";
import { loadSuite, parseFixtures } from "../../suite/suite.ts";
import { InvalidFilesError, messageOf } from "../../support/errors.ts";

/** The valid fixtures of a folder, and what is wrong with the rest. For browsing only: a run needs them all. */
export async function browseFolder(
  { cwd, config }: Project,
  folder: string,
): Promise<{ fixtures: Fixture[]; problems: string[] }> {
  try {
    return { fixtures: (await loadSuite(cwd, folder, config)).fixtures, problems: [] };
  } catch (error) {
    const read = async (file: string): Promise<Fixture[]> => parseFixtures(readText(cwd, file), file, cwd, config);
    const files = error instanceof InvalidFilesError ? findFiles(cwd, folder) : [];
    const attempts = await Promise.allSettled(files.map(read));
    const fixtures = attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? attempt.value : []));
    return { fixtures: firstOfEachName(fixtures), problems: messageOf(error).split("\n") };
  }
}

export function firstOfEachName(fixtures: Fixture[]): Fixture[] {
  const byName = new Map<string, Fixture>();
  for (const fixture of fixtures) if (!byName.has(fixture.name)) byName.set(fixture.name, fixture);
  return [...byName.values()];
}

export function noFixturesNotice({ settings }: Project): string {
  return `There are no fixtures in ${settings.fixtures}. create_test_case writes one.`;
}
