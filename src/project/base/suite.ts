import { cpSync, existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { Configured } from "../../record/configured.ts";
import { loadConfig } from "../../suite/config.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { InvalidFilesError, UsageError } from "../../support/errors.ts";
import { listSome } from "../../support/words.ts";
import { configuredIn } from "../configured.ts";
import { loadFixtures, openProject, type Project } from "../project.ts";
import type { Isolation } from "./isolation.ts";
import type { SuitePlace } from "./locate.ts";
import { isInside } from "./relocate.ts";

/** A config, then the fixtures, may each be replaced and then left out. */
const MOST_TRIES = 6;

/** A flag or an input wins. Else the base knows best how it is built, as when the head changes its package manager. */
export async function setupOfBase(head: Project, root: string, place: SuitePlace): Promise<string> {
  const config = await loadConfig(resolve(root, place.cwd), place.config && resolve(root, place.config)).catch(
    () => undefined,
  );
  return head.options.overrides?.setup ?? config?.settings.setup ?? head.settings.setup ?? "";
}

/**
 * The base's own suite, in its checkout. A file of it that is invalid gives way to the head's version, or is left
 * out: the other cases and the contract can still be compared.
 */
export async function openBaseSuite(
  head: Project,
  root: string,
  place: SuitePlace,
  { env, variables }: Pick<Isolation, "env" | "variables">,
): Promise<{ project: Project; fixtures: Fixture[]; configured: Configured; note: string | undefined }> {
  const cwd = resolve(root, place.cwd);
  const [config, fixtures] = [place.config, place.fixtures].map((path) => path && resolve(root, path));
  const { fixtures: _headFolder, ...overrides } = head.options.overrides ?? {};
  const options = { cwd, env, config, overrides: { ...overrides, ...(fixtures && { fixtures }) } };
  const replaced = new Set<string>();

  function giveWay(file: string): void {
    const [ours, theirs] = [resolve(cwd, file), resolve(head.cwd, file)];
    rmSync(ours, { force: true });
    if (!replaced.has(file) && existsSync(theirs)) cpSync(theirs, ours, { dereference: true });
    replaced.add(file);
  }

  for (let tries = 1; ; tries++) {
    let project: Project | undefined;
    try {
      const own = await openProject(options);
      project = withProbesOfHead(head, own);
      const suite = await loadFixtures(project);
      const names = listSome([...replaced]);
      const note = names ? `Invalid on base, so replaced by the head's version or left out: ${names}.` : undefined;
      return { project: { ...project, variables }, fixtures: suite.fixtures, configured: configuredIn(own), note };
    } catch (error) {
      if (!(error instanceof UsageError) || tries > MOST_TRIES) throw error;
      const invalid = error instanceof InvalidFilesError ? [...new Set(error.problems.map(({ file }) => file))] : [];
      if (!invalid.every((file) => file && isInside(root, resolve(cwd, file)))) throw error;
      for (const file of invalid) giveWay(file);
      if (invalid.length > 0) continue;
      // No fixture is left. The head's name the servers, whose contracts are what can still be had.
      const [ours, theirs] = [
        resolve(cwd, project?.settings.fixtures ?? ""),
        resolve(head.cwd, head.settings.fixtures),
      ];
      if (replaced.size === 0 || !project || !isInside(root, ours) || !existsSync(theirs)) throw error;
      cpSync(theirs, ours, { recursive: true, dereference: true });
    }
  }
}

/** The base is probed as the head asks, with the head's files, so that the head has calls to replay. */
function withProbesOfHead({ cwd, settings, config: { probe } }: Project, base: Project): Project {
  if (!settings.probe) return base;
  const files = Object.entries(probe?.files ?? {}).map(([name, content]) => [
    name,
    typeof content === "string" ? content : { from: resolve(cwd, content.from) },
  ]);
  const hints = probe && { ...probe, files: probe.files && Object.fromEntries(files) };
  return { ...base, settings: { ...base.settings, probe: true }, config: { ...base.config, probe: hints } };
}
