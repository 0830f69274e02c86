import type * as z from "zod/mini";
import type { Problem } from "../support/errors.ts";
import { listOf } from "../support/shapes.ts";
import { checkCombinations, forgottenServer } from "./combinations.ts";
import { caseShape } from "./definition.ts";
import { readFiles } from "./files.ts";
import { asksForSimulation, reportUnfound } from "./find-server.ts";
import { type Config, type Fixture, type MetricSpec, type ServerSpec, SIMULATED } from "./fixture.ts";
import { placeholdersIn } from "./placeholders.ts";
import { readServer, reportUpstream } from "./server-spec.ts";
import { checkShape } from "./shape.ts";
import { checkModels, readMasks } from "./shared-keys.ts";
import { problemsOf, report, type Source } from "./source.ts";
import { readSteps } from "./steps.ts";

type WrittenCase = Partial<z.infer<typeof caseShape>>;

export interface CaseContext {
  cwd: string;
  config: Config;
  findServer(name: string): Promise<ServerSpec>;
}

const DEFAULT_THRESHOLD = 0.5;

/** The case in a file. `fixture` is sound only if there are no problems. */
export async function readCase(
  source: Source,
  context: CaseContext,
): Promise<{ fixture: Fixture; problems: Problem[] }> {
  const { config } = context;
  const written = checkShape(source, [], caseShape);
  const isSimulated =
    written.server === undefined ? config.server === SIMULATED : asksForSimulation(written.server, config);
  const repeat = written.repeat ?? 1;
  const fixture: Fixture = {
    name: written.name ?? "",
    description: written.description ?? undefined,
    file: source.file,
    servers: isSimulated || written.transcript ? [] : await readServers(source, written.server, context),
    simulation_asked: isSimulated || undefined,
    tags: listOf(written.tags ?? []),
    needs_env: listOf(written.needs_env ?? []),
    files: readFiles(source, ["files"], written.files ?? {}, context.cwd),
    upstream: written.upstream,
    roots: written.roots ?? undefined,
    mask: [...config.mask, ...readMasks(source, written.mask)],
    steps: await readSteps(source),
    known_failure: typeof written.known_failure === "string" ? written.known_failure : undefined,
    draft: written.draft ?? false,
    model: written.model ?? config.model,
    judge_model: written.judge_model ?? config.judge_model,
    system_prompt: written.system_prompt ?? undefined,
    temperature: written.temperature,
    max_steps: written.max_steps,
    repeat,
    min_passes: written.min_passes ?? repeat,
    stubs: written.stubs ?? {},
    metrics: Object.entries(written.metrics ?? {}).map(([name, form]) => toMetric(name as MetricSpec["name"], form)),
    transcript: written.transcript,
  };
  checkModels(source, written);
  reportUpstream(source, [], fixture.upstream, context.cwd);
  for (const key of ["stubs", "system_prompt"] as const) {
    const [unfilled] = placeholdersIn(JSON.stringify(written[key] ?? ""));
    if (unfilled) report(source, [key], `Placeholders such as ${unfilled.text} are not filled in "${key}".`);
  }
  for (const { kind, text } of placeholdersIn(fixture.roots?.join() ?? "")) {
    if (kind !== "tmp") report(source, ["roots"], `"roots" can use {{tmp}}, but not ${text}.`);
  }
  checkCombinations(source, fixture, context.cwd);
  const problems = problemsOf(source);
  return { fixture, problems: problems.length > 0 ? problems : forgottenServer(fixture) };
}

async function readServers(
  source: Source,
  written: WrittenCase["server"],
  context: CaseContext,
): Promise<ServerSpec[]> {
  const usual = context.config.server;
  if (written === undefined) return typeof usual === "object" ? [usual] : [];
  const servers: ServerSpec[] = [];
  for (const [index, server] of listOf(written).entries()) {
    const at = Array.isArray(written) ? ["server", index] : ["server"];
    if (typeof server !== "string") {
      servers.push(readServer(source, at, server, context.cwd));
      continue;
    }
    if (servers.some(({ name }) => name === server)) report(source, at, `The server "${server}" is listed twice.`);
    await context.findServer(server).then(
      (found) => servers.push(found),
      (error: unknown) => reportUnfound(source, at, error),
    );
  }
  return servers;
}

function toMetric(name: MetricSpec["name"], form: NonNullable<WrittenCase["metrics"]>["mcp_use"]): MetricSpec {
  if (typeof form !== "object" || form === null) return { name, threshold: form ?? null, strict: false };
  return {
    name,
    threshold: form.threshold === undefined ? DEFAULT_THRESHOLD : form.threshold,
    strict: form.strict ?? false,
  };
}
