import { type Answers, Script } from "../client/answers.ts";
import type { ClientOptions, Connection } from "../client/connection.ts";
import { openToolbox } from "../client/toolbox.ts";
import { type ChatEngine, createChat, DEFAULT_MAX_STEPS } from "../llm/conversation/chat.ts";
import { openProject } from "../project/project.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import { secretsAmong } from "../record/secrets.ts";
import type { Call } from "../record/transcript.ts";
import { assistantTurnsOf, callsOf } from "../record/turns.ts";
import { withRootsAt } from "../runner/client-options.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import type { Chat, ChatCall } from "./chat.ts";
import { EVIDENCE, type Evidence } from "./evidence.ts";
import { notice, toLanguageModel } from "./models.ts";
import type { StartOptions } from "./options.ts";
import { openServers } from "./servers.ts";

/** Aborting `closing` ends whatever the chat is waiting for. */
export async function openChat(options: StartOptions, closing: AbortController): Promise<Chat> {
  const { signal } = closing;
  const project = await openProject({ cwd: process.cwd(), env: process.env });
  const { variables, settings } = project;
  const model = await toLanguageModel(options.model, variables);
  const client = clientFor(options);
  const connections: (Connection & { redactor?: Redactor })[] =
    options.server === undefined
      ? [await (await import("./app.ts")).openApp(options.app, options.authInfo, withRootsAt(client, project))]
      : await openServers([options.server].flat(), project, signal, client);
  const ofCaller = secretsAmong({ token: options.authInfo?.token });
  const redactors = connections.map(({ redactor }) => redactor ?? createRedactor(variables, ofCaller));
  const redact = <T>(value: T): T => redactors.reduce((hidden, redactor) => redactor.value(hidden), value);

  let closed: Promise<unknown> | undefined;
  async function close(): Promise<void> {
    closing.abort(new Error("The chat was closed."));
    closed ??= Promise.all(connections.map((connection) => connection.close()));
    await closed;
  }

  try {
    const toolbox = await openToolbox(connections, { timeout: settings.timeout, signal });
    const engine = createChat({ ...options, model, toolbox, signal, notice });
    const script = new Script({ elicit: always(options.elicit), sample: always(options.sample) } as Answers);
    toolbox.script = script;
    const faults = (): { message: string }[] => [...engine.takeBreaches(), ...script.faults()];
    const evidence = { transcript: engine.turns, tools: toolbox.tools, model, variables, redact };
    return chatOver({ ...engine, faults }, evidence, options.maxSteps ?? DEFAULT_MAX_STEPS, close);
  } catch (error) {
    await close();
    throw withoutSecrets(error, redact);
  }
}

function clientFor({ elicit, sample, roots }: StartOptions): ClientOptions | undefined {
  const sampling = sample !== undefined || undefined;
  return elicit || sampling || roots ? { elicitation: elicit && ["form", "url"], sampling, roots } : undefined;
}

/** A function answers every request, where a value would answer one. */
function always(given: unknown): unknown {
  return given === undefined || typeof given === "function" ? given : () => given;
}

/** `faults`: what a real client would have refused, or could not answer. */
type Engine = ChatEngine & { faults(): { message: string }[] };

function chatOver(engine: Engine, evidence: Evidence, maxSteps: number, close: () => Promise<void>): Chat {
  let isSending = false;
  let failure: string | undefined;
  let cutShort: string | undefined;

  // An unfinished conversation would wrongly pass a check such as "never called the tool".
  function requireWhole(): void {
    if (isSending) throw new UsageError("The chat is still answering. Write `await chat.send(…)`.");
    if (failure !== undefined) throw new Error(`The conversation broke off: ${failure}`);
  }

  const chat: Chat = {
    model: evidence.model,
    get toolCalls() {
      return callsOf(engine.turns).map(toChatCall);
    },
    get assistantTurns() {
      return assistantTurnsOf(engine.turns);
    },
    get turns() {
      return engine.turns.map((turn) => (turn.role === "tool" ? { ...turn, call: toChatCall(turn.call) } : turn));
    },
    async send(text) {
      if (typeof text !== "string" || !text.trim()) throw new UsageError("send() takes the text that the user says.");
      requireWhole();
      isSending = true;
      try {
        const { reachedMaxSteps } = await engine.send(text);
        const faults = engine.faults();
        if (faults.length > 0) throw new Error(faults.map(({ message }) => message).join("\n"));
        cutShort = reachedMaxSteps
          ? `The model was stopped at maxSteps (${maxSteps}), still calling tools.`
          : undefined;
        if (reachedMaxSteps) notice(`the model was still calling tools when it reached maxSteps (${maxSteps})`);
      } catch (error) {
        failure = evidence.redact(messageOf(error));
        throw withoutSecrets(error, evidence.redact);
      } finally {
        isSending = false;
      }
    },
    close,
  };
  return Object.defineProperty(chat, EVIDENCE, {
    value(): Evidence {
      requireWhole();
      return { ...evidence, cutShort };
    },
  });
}

function toChatCall({ name, arguments: args, failed }: Call): ChatCall {
  return { name, arguments: args, ...(failed !== undefined && { failed }) };
}

/** Runners print an error's cause, and a provider's holds the whole request. */
function withoutSecrets(error: unknown, redact: Evidence["redact"]): Error {
  return new (error instanceof UsageError ? UsageError : Error)(redact(messageOf(error)));
}
