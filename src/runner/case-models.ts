import { resolve } from "node:path";
import { toolboxOf } from "../client/toolbox.ts";
import type { CaseModels } from "../llm/conversation/case-models.ts";
import type { CaseRecord } from "../record/run.ts";
import type { MetricRecord, StoredAnswer } from "../record/transcript.ts";
import type { Volatile } from "../record/volatile.ts";
import type { Fixture } from "../suite/fixture.ts";
import type { RunContext } from "./context.ts";
import type { RunningServer } from "./servers.ts";

export function usesModels({ steps, metrics }: Fixture): boolean {
  return metrics.length > 0 || steps.some(({ kind, expect }) => kind === "say" || "llm_judge" in expect);
}

export async function openModels(
  fixture: Fixture,
  servers: RunningServer[],
  trial: number,
  volatile: Volatile,
  context: RunContext,
): Promise<CaseModels> {
  const { openCaseModels } = await import("../llm/conversation/case-models.ts");
  const { settings, variables, redactor, signal, notice } = context;
  const toolbox = toolboxOf(servers, { timeout: settings.timeout, signal });
  const storedAnswers = reusableAnswers(fixture, context);
  return openCaseModels({
    fixture,
    toolbox,
    trial,
    storedAnswers,
    settings,
    env: variables,
    redactor,
    volatile,
    signal,
    notice,
  });
}

function reusableAnswers({ name, file }: Fixture, { baseline, settings }: RunContext): StoredAnswer[] {
  const find = (matches: (result: CaseRecord) => boolean): CaseRecord | undefined => baseline?.cases.find(matches);
  const onBase = find(({ case_name }) => case_name === name) ?? find((result) => result.file === file);
  return settings.model_calls !== "live" && onBase?.status === "pass" ? (onBase.models?.answers ?? []) : [];
}

/** Scores the case's conversation: the one just held, or the one in its `transcript` file. */
export async function scoreCase(
  fixture: Fixture,
  servers: RunningServer[],
  models: CaseModels,
  { cwd, redactor }: RunContext,
): Promise<MetricRecord[]> {
  const { scoreMetrics } = await import("../llm/metrics/score.ts");
  const listed = servers.map(({ id, contract }) => ({ name: id, contract }));
  const recorded =
    fixture.transcript &&
    (await (await import("../llm/metrics/recorded.ts")).loadTranscript(resolve(cwd, fixture.transcript)));
  const conversation = recorded
    ? { transcript: recorded.transcript, servers: recorded.servers.length > 0 ? recorded.servers : listed }
    : { transcript: models.record().transcript, servers: listed };
  return redactor.value(await scoreMetrics(fixture.metrics, redactor.value(conversation), models.judge));
}
