import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { readSettings } from "../record/settings.ts";
import { InvalidFilesError, UsageError } from "../support/errors.ts";
import { configShape } from "./definition.ts";
import { asksForSimulation, findServer, reportUnfound } from "./find-server.ts";
import { type Config, SIMULATED } from "./fixture.ts";
import { readProbeHints } from "./probe.ts";
import { displayPath, parseSources, readText } from "./read.ts";
import { readServer, type WrittenServer } from "./server-spec.ts";
import { checkShape } from "./shape.ts";
import { checkModels, readMasks } from "./shared-keys.ts";
import { problemsOf, report, type Source } from "./source.ts";

export const CONFIG_FILES = ["mcp-eval.yaml", "mcp-eval.yml"];

/** Reads the file at `path`, else the working directory's config if it has one. */
export async function loadConfig(cwd: string, path?: string): Promise<Config> {
  const file = locate(cwd, path);
  const [source, second] = file === undefined ? [] : await parseSources(file, readText(cwd, file));
  if (!source) return { ...(file && { file }), settings: {}, servers: [], mask: [] };
  if (second) report(source, [], "The file holds several YAML documents. Remove the --- between them.");

  const { server, servers, mask, model, judge_model, ...rest } = checkShape(source, [], configShape);
  const settings = readSettings(rest);
  const specs = Object.entries(servers ?? {}).map(([name, written]) =>
    readServer(source, ["servers", name], written, cwd, name),
  );
  checkModels(source, { model, judge_model });
  const probe = typeof rest.probe === "object" ? readProbeHints(source, rest.probe, cwd) : undefined;
  const config: Config = { file, probe, settings, servers: specs, mask: readMasks(source, mask), model, judge_model };
  // A server that is invalid would be called unknown too.
  const usual = source.problems.length > 0 ? undefined : await readUsualServer(source, server, cwd, config);
  const problems = problemsOf(source);
  if (problems.length > 0) throw new InvalidFilesError(problems);
  // Wherever it is defined, it is one of the project's servers.
  return { ...config, server: usual, servers: typeof usual === "object" ? [...new Set([...specs, usual])] : specs };
}

async function readUsualServer(
  source: Source,
  written: string | WrittenServer | undefined,
  cwd: string,
  config: Config,
): Promise<Config["server"]> {
  if (typeof written !== "string") return written && readServer(source, ["server"], written, cwd, "server");
  if (asksForSimulation(written, config)) return SIMULATED;
  return findServer(written, cwd, config).catch((error: unknown) => void reportUnfound(source, ["server"], error));
}

function locate(cwd: string, path: string | undefined): string | undefined {
  const found = (path === undefined ? CONFIG_FILES : [path]).filter((file) => existsSync(resolve(cwd, file)));
  if (found.length > 1) throw new UsageError(`Both ${found.join(" and ")} exist. Keep one of them.`);
  if (path !== undefined && found.length === 0) throw new UsageError(`The config file ${path} does not exist.`);
  return found[0] && displayPath(cwd, found[0]);
}
