import type { LanguageModel } from "../llm/request.ts";
import type { Tool } from "../record/contract.ts";
import type { Variables } from "../record/secrets.ts";
import type { Transcript } from "../record/transcript.ts";
import { UsageError } from "../support/errors.ts";

/** What the matchers need of a chat. */
export interface Evidence {
  transcript: Transcript;
  /** The message to show, if the step limit stopped the model in the latest turn. */
  cutShort?: string;
  tools: Tool[];
  model: LanguageModel;
  variables: Variables;
  /** Hides secrets, for a message or a judge. */
  redact<T>(value: T): T;
}

/** The chat's method that gives its evidence. It throws while the chat is answering, and after it broke off. */
export const EVIDENCE = Symbol.for("mcp-eval-action.evidence");

export function evidenceOf(chat: unknown): Evidence {
  const read = (chat as { [EVIDENCE]?: () => Evidence } | undefined)?.[EVIDENCE];
  if (!read) throw new UsageError("expect.chat() takes the chat that `await start(…)` gives.");
  return read();
}
