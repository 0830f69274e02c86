import { groupBy, memo } from "../support/collections.ts";
import { InvalidFilesError, type Problem } from "../support/errors.ts";
import { sha256 } from "../support/hash.ts";
import { asText, isJsonObject, type JsonObject } from "../support/json.ts";
import { valueIn } from "../support/json-paths.ts";
import { clip } from "../support/words.ts";
import { type CaseContext, readCase } from "./case.ts";
import { findFiles, isMeantAsFixture } from "./discover.ts";
import { findServer } from "./find-server.ts";
import type { Config, Fixture, ServerSpec, Suite } from "./fixture.ts";
import { isJsonFile, parseLooseJson, parseSources, readText } from "./read.ts";
import { rowsOf } from "./rows.ts";
import { includeSharedSteps, type SharedFiles } from "./shared-steps.ts";
import { lineOf, problemKey, type Source, UNREADABLE } from "./source.ts";

const MAX_ROW_NAME = 80;

export interface LoadOptions {
  /** Which files to take, by their text. */
  only?(text: string): boolean;
  /** Hears of each case as it is read, while all so far are sound. */
  onCase?(fixture: Fixture, progress: Progress): void;
}

export interface Progress {
  fixtures: Fixture[];
  unread(): string[];
}

/** Every case under `dir`. Throws InvalidFilesError with the problems of all files. */
export async function loadSuite(cwd: string, dir: string, config: Config, options: LoadOptions = {}): Promise<Suite> {
  const { only, onCase } = options;
  const context = createContext(cwd, config);
  const suite: Suite = { fixtures: [], passed_over: [] };
  // By their text, because every case that uses a broken shared file or server gets the same problem.
  const problems = new Map<string, Problem>();
  const firstOfName = new Map<string, Fixture>();

  const files = findFiles(cwd, dir);
  for (const [index, file] of files.entries()) {
    try {
      const text = readText(cwd, file);
      if (only?.(text) === false) continue;
      const source = await findCase(file, text);
      if (!source) {
        suite.passed_over.push(file);
        continue;
      }
      const { fixtures, problems: found } = await readCases(source, context);
      const repeats = fixtures.flatMap((fixture) => repeatedName(fixture, source, firstOfName));
      if (repeats.length + found.length > 0) throw new InvalidFilesError([...repeats, ...found]);
      suite.fixtures.push(...fixtures);
      const progress = { fixtures: suite.fixtures, unread: () => files.slice(index + 1) };
      if (problems.size === 0) for (const fixture of fixtures) onCase?.(fixture, progress);
    } catch (error) {
      if (!(error instanceof InvalidFilesError)) throw error;
      for (const problem of error.problems) problems.set(problemKey(problem), problem);
    }
  }
  if (problems.size > 0) throw new InvalidFilesError([...problems.values()]);
  return suite;
}

/** The cases that `text` would be as the fixture `file`, which need not exist. Throws InvalidFilesError. */
export async function parseFixtures(text: string, file: string, cwd: string, config: Config): Promise<Fixture[]> {
  const source = await findCase(file, text);
  if (!source) throw new InvalidFilesError([{ file, message: 'A case needs "name" and "steps".' }]);
  const { fixtures, problems } = await readCases(source, createContext(cwd, config));
  const firstOfName = new Map<string, Fixture>();
  problems.push(...fixtures.flatMap((fixture) => repeatedName(fixture, source, firstOfName)));
  if (problems.length > 0) throw new InvalidFilesError(problems);
  return fixtures;
}

function repeatedName(fixture: Fixture, source: Source, firstOfName: Map<string, Fixture>): Problem[] {
  const { name, file, row } = fixture;
  const first = memo(firstOfName, name, () => fixture);
  if (first === fixture || name === "" || name.includes(UNREADABLE)) return [];
  const user = first.file === file ? `the row on line ${first.row?.line}` : first.file;
  return [
    { file, line: row?.line ?? lineOf(source, ["name"]), message: `The name "${name}" is already used by ${user}.` },
  ];
}

/** The file's case, or one for each row of its table. */
async function readCases(
  source: Source,
  context: CaseContext & SharedFiles,
): Promise<{ fixtures: Fixture[]; problems: Problem[] }> {
  await includeSharedSteps(source, context);
  if (valueIn(source.value, ["each"]) === undefined) {
    const { fixture, problems } = await readCase(source, context);
    return { fixtures: [fixture], problems };
  }
  const rows = rowsOf(source);
  const isNamedByRow = String(valueIn(source.value, ["name"])).includes("{{");
  const fixtures: Fixture[] = [];
  const found: { problem: Problem; line: number }[] = [];
  for (const { source: filled, values, line } of rows) {
    const { fixture, problems } = await readCase(filled, context);
    const name = isNamedByRow || !fixture.name ? fixture.name : `${fixture.name} (${describeRow(values)})`;
    fixtures.push({ ...fixture, name, row: { values, line } });
    found.push(...problems.map((problem) => ({ problem, line })));
  }
  // A problem that every row has is the template's, and is told once.
  const ofRows = [...groupBy(found, ({ problem }) => problemKey(problem)).values()].flatMap((same) =>
    same.slice(0, same.length === rows.length ? 1 : undefined).map(({ problem, line }) => {
      const isPlain = same.length === rows.length || (problem.file === source.file && problem.line === line);
      return isPlain ? problem : { ...problem, message: `${problem.message} (For the row at ${source.file}:${line}.)` };
    }),
  );
  return { fixtures, problems: [...source.problems, ...ofRows] };
}

/** From the row alone, so that its name does not depend on its place or on the other rows. */
function describeRow(values: JsonObject): string {
  const text = Object.entries(values)
    .map(([key, value]) => `${key}=${asText(value)}`)
    .join(", ");
  return text.length <= MAX_ROW_NAME ? text : `${clip(text, MAX_ROW_NAME)} ${sha256(text).slice(0, 6)}`;
}

function createContext(cwd: string, config: Config): CaseContext & SharedFiles {
  const servers = new Map<string, Promise<ServerSpec>>();
  return {
    cwd,
    config,
    parsed: new Map(),
    findServer: (name) => memo(servers, name, () => findServer(name, cwd, config)),
  };
}

/** Undefined for a well-formed file that is not a fixture. */
async function findCase(file: string, text: string): Promise<Source | undefined> {
  // JSON data can be large, and is told from a fixture without the cost of finding its lines.
  if (isJsonFile(file) && !isMeantAsFixture(file, (await parseLooseJson(file, text)).value)) return undefined;
  const sources = await parseSources(file, text);
  const source = sources.find(({ value }) => isMeantAsFixture(file, value));
  if (source && (sources.length > 1 || !isJsonObject(source.value))) {
    const advice =
      typeof source.value === "string"
        ? "Put a plain space after each key's colon."
        : "Give each case a file of its own.";
    const message = `A file holds one case, as a mapping with "name" and "steps". ${advice}`;
    throw new InvalidFilesError([{ file, line: 1, message }]);
  }
  return source;
}
