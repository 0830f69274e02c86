import { posix, win32 } from "node:path";
import type * as z from "zod/mini";
import { InvalidFilesError, type Problem, UsageError } from "../support/errors.ts";
import { listOf } from "../support/shapes.ts";
import { checkCombinations } from "./combinations.ts";
import { caseShape } from "./definition.ts";
import type { Config, Fixture, MetricSpec, ServerSpec } from "./fixture.ts";
import { placeholdersIn } from "./placeholders.ts";
import { serverProblems, toServerSpec } from "./server-spec.ts";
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
  const elsewhere: Problem[] = [];
  const repeat = written.repeat ?? 1;
  const fixture: Fixture = {
    name: written.name ?? "",
    description: written.description ?? undefined,
    file: source.file,
    servers: await readServers(source, written.server, context, elsewhere),
    files: readFiles(source, written.files ?? {}),
    mask: [...config.mask, ...readMasks(source, written.mask)],
    steps: await readSteps(source, written.steps ?? []),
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
  for (const key of ["stubs", "system_prompt"] as const) {
    const [unfilled] = placeholdersIn(JSON.stringify(written[key] ?? ""));
    if (unfilled) report(source, [key], `Placeholders such as ${unfilled.text} are not filled in "${key}".`);
  }
  checkCombinations(source, fixture, context.cwd);
  return { fixture, problems: [...problemsOf(source), ...elsewhere] };
}

async function readServers(
  source: Source,
  written: WrittenCase["server"],
  context: CaseContext,
  elsewhere: Problem[],
): Promise<ServerSpec[]> {
  const servers: ServerSpec[] = [];
  for (const [index, server] of listOf(written ?? []).entries()) {
    const at = ["server", index];
    if (typeof server !== "string") {
      const spec = toServerSpec(server);
      for (const problem of serverProblems(spec)) report(source, at, problem);
      servers.push(spec);
      continue;
    }
    if (servers.some(({ name }) => name === server)) report(source, at, `The server "${server}" is listed twice.`);
    try {
      servers.push(await context.findServer(server));
    } catch (error) {
      if (error instanceof InvalidFilesError) elsewhere.push(...error.problems);
      else if (error instanceof UsageError) report(source, at, error.message);
      else throw error;
    }
  }
  return servers;
}

function readFiles(source: Source, files: Record<string, string>): Record<string, string> {
  for (const [name, content] of Object.entries(files)) {
    const path = posix.normalize(name.replaceAll("\\", "/"));
    if (win32.isAbsolute(name) || /^\.\.?(?:\/|$)|^[a-z]:|\/$|^\{\{\s*tmp/i.test(path)) {
      report(source, ["files", name], `"${name}" must be the path of a file inside {{tmp}}, such as data/seed.txt.`);
    }
    for (const { text } of placeholdersIn(content).filter(({ kind }) => kind !== "tmp")) {
      report(source, ["files", name], `A file is written before anything runs, so it can use {{tmp}} but not ${text}.`);
    }
  }
  return files;
}

function toMetric(name: MetricSpec["name"], form: NonNullable<WrittenCase["metrics"]>["mcp_use"]): MetricSpec {
  if (typeof form !== "object" || form === null) return { name, threshold: form ?? null, strict: false };
  return {
    name,
    threshold: form.threshold === undefined ? DEFAULT_THRESHOLD : form.threshold,
    strict: form.strict ?? false,
  };
}
