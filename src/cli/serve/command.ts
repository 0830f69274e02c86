import { once } from "node:events";
import { firstSet } from "../../llm/environment.ts";
import { withHistory } from "../../project/history.ts";
import type { Project } from "../../project/project.ts";
import { renderReport } from "../../report/formats.ts";
import { hasColor } from "../../report/plain.ts";
import { UsageError } from "../../support/errors.ts";
import { parseOption, parseWholeNumber } from "../../support/options.ts";
import { abortOnSignals } from "../../support/signals.ts";
import type { Flags } from "../flags.ts";
import { prepareOutput } from "../output.ts";
import { openProjectWith } from "../project.ts";
import { showProgress, warn } from "../terminal.ts";
import { createService, type Service } from "./service.ts";

export async function serve(_args: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const service = serviceFor(project, flags);
  // A database that cannot be opened should be known now, not at the first call.
  await withHistory(project, warn, async () => {});

  const interrupt = abortOnSignals();
  const hangUp = new AbortController();
  const signal = AbortSignal.any([interrupt, hangUp.signal]);
  const stopped = once(signal, "abort");
  const close = await listen(service, project, flags, () => hangUp.abort());
  try {
    await Promise.race([stopped, ...(flags.watch ? [watch(service, project, signal)] : [])]);
  } finally {
    hangUp.abort();
    await close();
    // Every run has been cancelled, and the last turn comes when their servers are gone.
    await service.runInTurn(() => {});
  }
  interrupt.throwIfAborted();
  return true;
}

function serviceFor(project: Project, flags: Flags): Service {
  const { format, withTrend, writeFiles } = prepareOutput(flags, project);
  return createService({
    project: project.options,
    format,
    updateSnapshots: flags.updateSnapshots,
    withTrend,
    isRemote: flags.httpPort !== undefined,
    warn,
    onRun: writeFiles,
  });
}

/** Resolves with the function that stops listening. */
async function listen(
  service: Service,
  { variables }: Project,
  { httpPort, httpHost }: Flags,
  onHangUp: () => void,
): Promise<() => Promise<void>> {
  if (httpPort === undefined) {
    if (httpHost !== undefined) throw new UsageError("--http-host needs --http-port.");
    return (await import("./stdio.ts")).listenOnStdio(service, onHangUp);
  }
  const { url, close } = await (await import("./http.ts")).listenOnHttp(service, {
    host: httpHost?.replace(/^\[(.*)\]$/, "$1") || "127.0.0.1",
    port: parseOption("--http-port", httpPort, (text) => parseWholeNumber(text, 65_535, "a port", 0)),
    apiKey: firstSet(variables, ["MCP_API_KEY"]),
  });
  process.stderr.write(`Listening on ${url}\n`);
  return close;
}

async function watch(service: Service, project: Project, signal: AbortSignal): Promise<void> {
  const { evaluateRerun, watchProject } = await import("../../project/watch/watch.ts");
  const { updateSnapshots, withTrend } = service;
  await watchProject(project, {
    signal,
    onEvent: showProgress,
    rerun: (current, names) =>
      service.runInTurn(() =>
        withHistory(current, warn, (history) =>
          evaluateRerun(current, history, { names, updateSnapshots, withTrend, signal, onEvent: showProgress }),
        ),
      ),
    async show(outcome) {
      process.stderr.write(await renderReport("console", outcome, { color: hasColor(process.stderr) }));
      await service.onRun(outcome);
    },
  });
}
