import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { readSettings } from "../record/settings.ts";
import { InvalidFilesError, UsageError } from "../support/errors.ts";
import { configShape } from "./definition.ts";
import type { Config } from "./fixture.ts";
import { displayPath, parseSources, readText } from "./read.ts";
import { serverProblems, toServerSpec } from "./server-spec.ts";
import { checkShape } from "./shape.ts";
import { checkModels, readMasks } from "./shared-keys.ts";
import { problemsOf, report } from "./source.ts";

export const CONFIG_FILES = ["mcp-eval.yaml", "mcp-eval.yml"];

/** Reads the file at `path`, else the working directory's config if it has one. */
export async function loadConfig(cwd: string, path?: string): Promise<Config> {
  const file = locate(cwd, path);
  const [source, second] = file === undefined ? [] : await parseSources(file, readText(cwd, file));
  if (!source) return { ...(file && { file }), settings: {}, servers: [], mask: [] };
  if (second) report(source, [], "The file holds several YAML documents. Remove the --- between them.");

  const { servers, mask, model, judge_model, ...rest } = checkShape(source, [], configShape);
  const settings = readSettings(rest);
  const specs = Object.entries(servers ?? {}).map(([name, written]) => {
    const spec = toServerSpec(written, name);
    for (const problem of serverProblems(spec)) report(source, ["servers", name], problem);
    return spec;
  });
  checkModels(source, { model, judge_model });
  const config = { file, settings, servers: specs, mask: readMasks(source, mask), model, judge_model };
  const problems = problemsOf(source);
  if (problems.length > 0) throw new InvalidFilesError(problems);
  return config;
}

function locate(cwd: string, path: string | undefined): string | undefined {
  const found = (path === undefined ? CONFIG_FILES : [path]).filter((file) => existsSync(resolve(cwd, file)));
  if (found.length > 1) throw new UsageError(`Both ${found.join(" and ")} exist. Keep one of them.`);
  if (path !== undefined && found.length === 0) throw new UsageError(`The config file ${path} does not exist.`);
  return found[0] && displayPath(cwd, found[0]);
}
