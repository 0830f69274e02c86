import type { Toolbox } from "../../client/toolbox.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Transcript } from "../../record/transcript.ts";
import { UsageError } from "../../support/errors.ts";
import { liveResponder } from "../live.ts";
import {
  answerText,
  type LanguageModel,
  type Message,
  type ModelResponder,
  type ToolCallPart,
  type ToolResultPart,
  userMessage,
} from "../request.ts";
import { requireTools, runCall, type ToolStubs, toDefinition } from "./tools.ts";

export const DEFAULT_MAX_STEPS = 8;

export interface ChatOptions {
  model: LanguageModel | ModelResponder;
  toolbox: Toolbox;
  stubs?: ToolStubs;
  systemPrompt?: string;
  temperature?: number;
  /** The most model calls for one `send`. */
  maxSteps?: number;
  signal?: AbortSignal;
  notice?(message: string): void;
}

export interface Sent {
  /** What the assistant said in reply, one model step a line. */
  text: string;
  /** The model was still calling tools at `maxSteps`. */
  reachedMaxSteps: boolean;
}

export interface ChatEngine {
  /** Grows as the conversation does, so it also tells what happened before an error. */
  readonly turns: Transcript;
  /** A failed check for each result that has broken its tool's outputSchema since the last call of this. */
  takeBreaches(): AssertionRecord[];
  /** Adds a user turn without asking for a reply. */
  tell(text: string): void;
  /** One user turn. Throws when the provider or the server fails. `signal` replaces the chat's own. */
  send(text: string, signal?: AbortSignal): Promise<Sent>;
}

export function createChat(options: ChatOptions): ChatEngine {
  const { model, toolbox, stubs = {}, systemPrompt, temperature = 0, maxSteps = DEFAULT_MAX_STEPS } = options;
  if (!Number.isInteger(maxSteps) || maxSteps < 1) throw new UsageError("maxSteps must be a whole number from 1");
  requireTools("A stub", Object.keys(stubs), toolbox.tools);
  const { respond } = isResponder(model) ? model : liveResponder(model, options);
  const tools = toolbox.tools.map(toDefinition);
  // Real clients put each server's instructions into the system prompt.
  const system = [systemPrompt, ...toolbox.instructions].filter(Boolean).join("\n\n");
  const messages: Message[] = system ? [{ role: "system", content: system }] : [];
  const breaches: AssertionRecord[] = [];
  const turns: Transcript = [];

  function tell(text: string): void {
    messages.push(userMessage(text));
    turns.push({ role: "user", text });
  }

  // One after another, so that calls which change the server do so in the same order in every run.
  async function runCalls(calls: ToolCallPart[], signal?: AbortSignal): Promise<ToolResultPart[]> {
    const results: ToolResultPart[] = [];
    for (const part of calls) {
      signal?.throwIfAborted();
      const { call, result, breach } = await runCall(part, toolbox, stubs);
      if (breach && !breaches.some(({ message }) => message === breach.message)) breaches.push(breach);
      turns.push({ role: "tool", call, result });
      const output = { type: call.failed === undefined ? "text" : "error-text", value: result } as const;
      results.push({ type: "tool-result", toolCallId: part.toolCallId, toolName: part.toolName, output });
    }
    return results;
  }

  async function send(text: string, signal = options.signal): Promise<Sent> {
    tell(text);
    const said: string[] = [];
    for (let step = 1; step <= maxSteps; step++) {
      signal?.throwIfAborted();
      const answer = await respond({ prompt: [...messages], tools, temperature }, signal);
      const reply = answerText(answer);
      const calls = answer.filter((part) => part.type === "tool-call");
      // Providers refuse a history with an empty message.
      if (reply || calls.length > 0) messages.push({ role: "assistant", content: answer });
      if (reply.trim()) {
        said.push(reply);
        turns.push({ role: "assistant", text: reply });
      }
      if (calls.length === 0) return { text: said.join("\n"), reachedMaxSteps: false };
      messages.push({ role: "tool", content: await runCalls(calls, signal) });
    }
    return { text: said.join("\n"), reachedMaxSteps: true };
  }

  return { turns, takeBreaches: () => breaches.splice(0), tell, send };
}

function isResponder(model: LanguageModel | ModelResponder): model is ModelResponder {
  return typeof (model as ModelResponder | undefined)?.respond === "function";
}
