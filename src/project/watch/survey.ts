import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Filter, selectCases } from "../../runner/selection.ts";
import type { Fixture, ServerSpec, Suite } from "../../suite/fixture.ts";
import { expandVariables } from "../../suite/variables.ts";
import { memo } from "../../support/collections.ts";
import { sha256 } from "../../support/hash.ts";
import { hasProbes, loadFixtures, type Project } from "../project.ts";
import { digestSources, scriptsOf } from "./sources.ts";

export interface Survey {
  suite: Suite;
  /** For each case that can run, a digest of all that its result is known to depend on. */
  fingerprints: Map<string, string>;
  /** The scripts, transcripts, shared steps and copied files among that. */
  files: string[];
}

export async function surveyProject(project: Project, filter: Filter): Promise<Survey> {
  const { cwd, settings, variables } = project;
  const files = new Set<string>();
  const digests = new Map<string, string>();
  const digestOf = (entries: string[]): string => {
    const key = entries.join("\0");
    const known = digests.get(key);
    if (known) return known;
    const sources = digestSources(entries);
    for (const file of sources.keys()) files.add(file);
    const digest = sha256(JSON.stringify([...sources]));
    digests.set(key, digest);
    return digest;
  };
  const knownScripts = new Map<ServerSpec, string[]>();
  const scripts = (spec: ServerSpec): string[] =>
    memo(knownScripts, spec, () => scriptsOf(expandVariables(spec, variables).spec, cwd));
  const shared = sha256(JSON.stringify([settings, variables]));

  const fingerprint = (fixture: Fixture): string => {
    const { file, servers, transcript } = fixture;
    // Saving a fixture again is how one asks for another try.
    const savedAt = statSync(resolve(cwd, file), { throwIfNoEntry: false })?.mtimeMs;
    const sources = digestOf(transcript ? [resolve(cwd, transcript)] : servers.flatMap(scripts));
    const copied = Object.values(fixture.files).flatMap((content) =>
      typeof content === "string" ? [] : filesUnder(resolve(cwd, content.from)),
    );
    const used = [...new Set(fixture.steps.flatMap((step) => (step.file ? resolve(cwd, step.file) : [])))];
    return sha256(JSON.stringify([fixture, savedAt, sources, digestOf([...copied, ...used]), shared]));
  };
  const suite = await loadFixtures(project);
  const { selected } = selectCases(suite.fixtures, filter, cwd, hasProbes(project));
  const fingerprints = new Map(selected.map((fixture) => [fixture.name, fingerprint(fixture)]));
  return { suite, fingerprints, files: [...files] };
}

function filesUnder(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}
