import type { Project } from "../../project/project.ts";
import { fixturesWithSecrets } from "../../project/redactor.ts";
import { runContextOf } from "../../project/run.ts";
import type { Contract, Primitive } from "../../record/contract.ts";
import type { Reply } from "../../record/reply.ts";
import { requestLine } from "../../record/requests.ts";
import type { RunContext } from "../../runner/context.ts";
import { type PlannedCase, planRun } from "../../runner/plan.ts";
import { play } from "../../runner/play.ts";
import { logTail } from "../../runner/recording.ts";
import { type CaseResources, freshResources } from "../../runner/resources.ts";
import { RunServers } from "../../runner/servers.ts";
import { StartError } from "../../runner/start.ts";
import { emptyFixture, type Fixture, type Step } from "../../suite/fixture.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import { parseJson, sameJson } from "../../support/json.ts";
import { abortOnSignals } from "../../support/signals.ts";
import { clip, didYouMean, listSome } from "../../support/words.ts";
import type { Flags } from "../flags.ts";
import { print } from "../print.ts";
import { chooseServer, openProjectWith } from "../project.ts";
import { say, warn } from "../terminal.ts";
import { describeArguments, readArguments } from "./arguments.ts";

const SUMMARY_LENGTH = 120;

/** Plays one call as a case of its own, so that it gets all that a fixture would: routes, the sandbox, the checks. */
export async function call(words: string[], flags: Flags): Promise<boolean> {
  // Commander drops the `--` that parts the call from the server's command.
  const command = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  const [target, ...typed] = words.slice(0, words.length - command.length);
  if (flags.save !== undefined && target === undefined) throw new UsageError("--save needs a tool to call.");
  const project = await openProjectWith(flags);
  const server = await chooseServer(command, flags, project);
  const save =
    flags.save === undefined ? undefined : await (await import("./save.ts")).prepareSave(flags.save, server, project);

  // As typed, which is enough to tell whether it needs a `{{tmp}}`.
  const fixture = emptyFixture("call", {
    servers: [server],
    mask: project.config.mask,
    steps: [stepOf("tool", target ?? "", { typed })],
  });
  const others = await fixturesWithSecrets(project);
  const context = runContextOf(project, [fixture, ...others], { signal: abortOnSignals() });
  const resources = await start(fixture, project, context);
  const contract = resources.servers[0]?.contract as Contract;
  if (target === undefined) {
    await resources.release(true);
    return listTools(context.redactor.value(contract), flags);
  }
  let step: Step;
  try {
    step = stepFor(target, typed, contract);
  } catch (error) {
    await resources.release(true);
    throw error;
  }

  const volatile = { literals: {}, patterns: fixture.mask, at: Date.now() };
  const {
    results,
    replies,
    faults,
    notes = [],
    thrown,
    logs,
  } = await play({ ...fixture, steps: [step] }, 0, resources, volatile, context);
  context.signal.throwIfAborted();
  const [result, reply] = [results.get(step), replies.get(step.id)];
  if (reply) show(reply, flags, context);
  for (const request of result?.requests ?? []) warn(`Sent ${requestLine(request)}`);
  const failed = (result?.assertions ?? []).filter(({ passed, type }) => !passed && type !== "error");
  const problems = [
    ...faults,
    ...failed.map(({ message }) => message),
    ...(thrown ? [messageOf(thrown)] : []),
    ...(!reply && result?.error ? [result.error] : []),
  ];
  const log = problems.length > 0 ? logs.map((read) => logTail(read(), context.redactor)) : [];
  for (const message of [...problems, ...notes, ...log].filter(Boolean)) warn(context.redactor.text(message));
  const unanswered = reply?.faults?.[0] ?? (reply?.error && reply.advice);
  if (unanswered) warn(`"mcp-eval call" cannot answer the server. Write a fixture with "${unanswered.key}".`);
  if (!result || !reply || problems.length > 0) return false;

  if (save) warn(`Wrote ${await save({ step, result, reply, volatile, redactor: context.redactor })}.`);
  else if (reply.error)
    warn(`The call failed.${step.kind === "tool" ? ` Usage: ${usageLine(contract, step.target)}` : ""}`);
  return Boolean(save) || !reply.error;
}

async function start(fixture: Fixture, { config, variables }: Project, context: RunContext): Promise<CaseResources> {
  const { cases } = planRun({ fixtures: [fixture], selected: [fixture], config, variables, captureIdle: false });
  return freshResources(
    new RunServers(context),
    context,
  )(cases[0] as PlannedCase).catch((error: unknown) => {
    context.signal.throwIfAborted();
    const log = logTail(error instanceof StartError ? error.log : "", context.redactor);
    throw new UsageError(`${context.redactor.text(messageOf(error))}\n${log}`.trim());
  });
}

function stepOf(kind: Primitive, target: string, input: Step["input"]): Step {
  return { id: "call", kind, target, input, expect: {}, line: 1, expect_lines: {} };
}

/** A tool; failing that a prompt, or a resource's URI. */
function stepFor(target: string, typed: string[], { tools, prompts }: Contract): Step {
  const tool = tools.find(({ name }) => name === target);
  if (tool) return stepOf("tool", target, readArguments(typed, tool.inputSchema));
  const prompt = prompts.find(({ name }) => name === target);
  if (prompt) {
    const properties = Object.fromEntries((prompt.arguments ?? []).map(({ name }) => [name, { type: "string" }]));
    return stepOf("prompt", target, readArguments(typed, { properties }));
  }
  if (/^[a-z][\w+.-]*:/i.test(target) && typed.length === 0) return stepOf("resource", target, {});
  const names = [...tools, ...prompts].map(({ name }) => name);
  const partial = names.filter((name) => name.toLowerCase().includes(target.toLowerCase()));
  const advice =
    didYouMean(target, names) ||
    (partial.length > 0
      ? ` Did you mean ${listSome(
          partial.map((name) => `"${name}"`),
          5,
        )}?`
      : ' "mcp-eval call" lists them.');
  throw new UsageError(`The server has no tool "${target}".${advice}`);
}

function usageLine({ tools }: Contract, name: string): string {
  return `${name} ${describeArguments(tools.find((tool) => tool.name === name)?.inputSchema)}`.trim();
}

function listTools(contract: Contract, { format }: Flags): boolean {
  if (format === "json") print(`${JSON.stringify(contract.tools, null, 2)}\n`);
  else if (contract.tools.length === 0) say("The server has no tools.");
  for (const { name, description = "" } of format === "json" ? [] : contract.tools) {
    const [summary] = description.trim().split(/(?<=\.)\s|\n/, 1);
    say(usageLine(contract, name));
    if (summary) say(`    ${clip(summary, SUMMARY_LENGTH)}`);
  }
  return true;
}

function show(
  { output, structured, structured_text, result }: Reply,
  { format }: Flags,
  { redactor }: RunContext,
): void {
  if (format === "json") {
    print(`${JSON.stringify(redactor.value(result ?? { error: output }), null, 2)}\n`);
    return;
  }
  say(redactor.text(output));
  if (structured === undefined || sameJson(structured, parseJson(output))) return;
  say(`--- structuredContent ---\n${redactor.text(structured_text ?? JSON.stringify(structured, null, 2))}`);
}
