import { InvalidFilesError, type Problem } from "../support/errors.ts";
import { isJsonObject } from "../support/json.ts";
import { type CaseContext, readCase } from "./case.ts";
import { findFiles, isMeantAsFixture } from "./discover.ts";
import { findServer } from "./find-server.ts";
import type { Config, Fixture, ServerSpec, Suite } from "./fixture.ts";
import { isJsonFile, parseLooseJson, parseSources, readText } from "./read.ts";
import { lineOf, type Source } from "./source.ts";

/** Every case under `dir`. Throws InvalidFilesError with the problems of all files. */
export async function loadSuite(cwd: string, dir: string, config: Config): Promise<Suite> {
  const context = createContext(cwd, config);
  const suite: Suite = { fixtures: [], passed_over: [] };
  // A set, because every case that names a broken server of a client config gets the same problem.
  const problems = new Set<Problem>();
  const fileOfName = new Map<string, string>();

  for (const file of findFiles(cwd, dir)) {
    try {
      const source = await findCase(file, readText(cwd, file));
      if (!source) {
        suite.passed_over.push(file);
        continue;
      }
      const { fixture, problems: found } = await readCase(source, context);
      const { name } = fixture;
      const first = fileOfName.get(name);
      if (first)
        found.unshift({
          file,
          line: lineOf(source, ["name"]),
          message: `The name "${name}" is already used by ${first}.`,
        });
      else if (name) fileOfName.set(name, file);
      if (found.length > 0) throw new InvalidFilesError(found);
      suite.fixtures.push(fixture);
    } catch (error) {
      if (!(error instanceof InvalidFilesError)) throw error;
      for (const problem of error.problems) problems.add(problem);
    }
  }
  if (problems.size > 0) throw new InvalidFilesError([...problems]);
  return suite;
}

/** The case that `text` would be as the fixture `file`, which need not exist. Throws InvalidFilesError. */
export async function parseFixture(text: string, file: string, cwd: string, config: Config): Promise<Fixture> {
  const source = await findCase(file, text);
  if (!source) throw new InvalidFilesError([{ file, message: 'A case needs "name" and "steps".' }]);
  const { fixture, problems } = await readCase(source, createContext(cwd, config));
  if (problems.length > 0) throw new InvalidFilesError(problems);
  return fixture;
}

function createContext(cwd: string, config: Config): CaseContext {
  const servers = new Map<string, Promise<ServerSpec>>();
  return {
    cwd,
    config,
    findServer(name): Promise<ServerSpec> {
      const server = servers.get(name) ?? findServer(name, cwd, config);
      servers.set(name, server);
      return server;
    },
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
