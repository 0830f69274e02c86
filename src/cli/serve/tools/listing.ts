import { delimiter } from "node:path";
import * as z from "zod";
import { type Project, projectPath } from "../../../project/project.ts";
import { redactorFor } from "../../../project/redactor.ts";
import { type Fixture, modeOf } from "../../../suite/fixture.ts";
import { UsageError } from "../../../support/errors.ts";
import { clip, count, listSome } from "../../../support/words.ts";
import { currentFixtures } from "../../new-fixture.ts";
import { EXCERPT_LIMIT, fitList } from "../bounds.ts";
import { browseFolder, firstOfEachName, noFixturesNotice } from "../catalog.ts";
import { excerpt } from "../run-data.ts";
import { defineTool, ONLY_READS, type ToolRegistration } from "../tool.ts";

const STEPS_SHOWN = 30;
const TARGET_LIMIT = 200;

const offsetShape = z.int().min(0).max(1_000_000).optional().describe("Where to go on from: an earlier next_offset.");
const pageShape = { total: z.number(), next_offset: z.number().optional().describe("Present when there are more.") };

const listedShape = z.object({
  name: z.string(),
  description: z.string().optional(),
  file: z.string(),
  mode: z.enum(["live", "simulation", "transcript"]),
  draft: z.boolean().optional(),
  known_failure: z.string().optional(),
  step_count: z.number(),
  steps: z.array(z.record(z.string(), z.string())).describe("Each step's id, and its tool, resource, prompt or say."),
});
type Listed = z.input<typeof listedShape>;

export const listCasesTool: ToolRegistration = defineTool({
  name: "list_cases",
  title: "List the fixtures",
  description: "Lists this project's fixtures with their steps, or says what is invalid in them. It starts nothing.",
  annotations: ONLY_READS,
  input: z.strictObject({ offset: offsetShape }),
  output: z.object({ ...pageShape, cases: z.array(listedShape) }),
  async answer({ offset }, { project }) {
    const fixtures = await currentFixtures(project);
    const listed = redactorFor(project, fixtures).value(fixtures).map(listedCase);
    const { items, more, ...page } = pageOf(listed, offset);
    const title = `${count(fixtures.length, "fixture")} in ${project.settings.fixtures}:`;
    const lines = fixtures.length > 0 ? [title, ...items.flatMap(caseLines), ...more] : [noFixturesNotice(project)];
    return { text: lines.join("\n"), data: { ...page, cases: items } };
  },
});

export const discoverFixturesTool: ToolRegistration = defineTool({
  name: "discover_fixtures",
  title: "Find fixtures in other folders",
  description:
    "Finds fixtures in this project's folder and the shared libraries in FIXTURE_LIBRARY_DIRS, or in the given " +
    "folders. Of several with one name, the first is listed. Only the project's own can be run.",
  annotations: ONLY_READS,
  input: z.strictObject({
    dirs: z.array(z.string().min(1)).max(100).optional().describe("Folders to search instead. ~ is the home folder."),
    offset: offsetShape,
  }),
  output: z.object({
    ...pageShape,
    fixtures: z.array(
      z.object({
        name: z.string(),
        path: z.string(),
        suites: z.literal(1).describe("A file holds one case."),
        steps: z.number(),
      }),
    ),
    problems: z.array(z.string()).describe("The first reasons why files or folders could not be read."),
  }),
  async answer({ dirs, offset }, { project, service }) {
    const folders = chooseFolders(project, dirs, service.isRemote);
    const found = await Promise.all(folders.map((folder) => browseFolder(project, folder)));
    const fixtures = firstOfEachName(found.flatMap((folder) => folder.fixtures));
    const { items, more, ...page } = pageOf(
      fixtures.map(({ name, file, steps }) => ({ name, path: file, suites: 1 as const, steps: steps.length })),
      offset,
    );
    const everyProblem = redactorFor(project).value(found.flatMap((folder) => folder.problems));
    const problems = fitList(
      everyProblem.map((problem) => clip(problem, EXCERPT_LIMIT)),
      4 * EXCERPT_LIMIT,
    );
    const lines = [
      `${count(fixtures.length, "fixture")} in ${listSome(folders, 10)}${items.length > 0 ? ":" : "."}`,
      ...items.map(({ name, path, steps }) => `- ${name} (${path}, ${count(steps, "step")})`),
      ...more,
      ...(problems.length > 0 ? ["", `${count(everyProblem.length, "problem")}:`, ...problems] : []),
    ];
    return { text: lines.join("\n"), data: { ...page, fixtures: items, problems } };
  },
});

function chooseFolders({ cwd, settings, variables }: Project, dirs: string[] | undefined, isRemote: boolean): string[] {
  const distinct = (paths: string[]): string[] => [...new Set(paths.map((path) => projectPath(cwd, path)))];
  const libraries = (variables.FIXTURE_LIBRARY_DIRS ?? "").split(delimiter).filter(Boolean);
  const known = distinct([settings.fixtures, ...libraries]);
  if (!dirs?.length) return known;
  const chosen = distinct(dirs);
  if (!isRemote || chosen.every((folder) => known.includes(folder))) return chosen;
  throw new UsageError(
    `Over HTTP, dirs may name only the fixtures folder and those in FIXTURE_LIBRARY_DIRS: ${known.join(", ")}.`,
  );
}

function pageOf<T>(all: T[], offset = 0): { items: T[]; more: string[]; total: number; next_offset?: number } {
  const items = fitList(all.slice(offset));
  const end = offset + items.length;
  if (end >= all.length) return { items, more: [], total: all.length };
  return {
    items,
    more: [`${all.length - end} more: call again with offset ${end}.`],
    total: all.length,
    next_offset: end,
  };
}

function listedCase(fixture: Fixture): Listed {
  const { name, description, file, draft, known_failure, steps } = fixture;
  return {
    name,
    description: excerpt(description),
    file,
    mode: modeOf(fixture),
    draft: draft || undefined,
    known_failure: excerpt(known_failure),
    step_count: steps.length,
    steps: steps.slice(0, STEPS_SHOWN).map(({ id, kind, target }) => ({ id, [kind]: clip(target, TARGET_LIMIT) })),
  };
}

function caseLines({ name, description, file, mode, draft, known_failure, step_count, steps }: Listed): string[] {
  const facts = [file, mode, draft && "draft", known_failure && "known failure", count(step_count, "step")];
  return [
    `- ${name} (${facts.filter(Boolean).join(", ")})${description ? `: ${description.trim()}` : ""}`,
    ...steps.map(({ id, ...action }) => `  ${id}: ${Object.entries(action).flat().join(" ")}`),
  ];
}
