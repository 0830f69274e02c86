import { schemaViolations } from "../json-schema/validate.ts";
import type { Fault } from "../record/reply.ts";
import type { ElicitAnswer, SampleAnswer } from "../suite/client-keys.ts";
import { messageOf } from "../support/errors.ts";
import { type Json, type JsonObject, objectIn } from "../support/json.ts";
import { PRODUCT } from "../support/product.ts";
import { listOf } from "../support/shapes.ts";
import { count, didYouMean, listSome } from "../support/words.ts";
import { fillForm } from "./form.ts";

/** One answer, several in turn, or a function that answers every request from its parameters. */
type Given<Answer> = Answer | Answer[] | ((request: JsonObject) => Answer | Promise<Answer>);

export interface Answers {
  elicit?: Given<ElicitAnswer> | undefined;
  sample?: Given<SampleAnswer> | undefined;
}

type Key = keyof Answers;

const ASKED_FOR = { elicit: "elicitation", sample: "sampling request" };

/** A request that the client turns down. The reason is among the script's faults. */
export class Unanswered extends Error {}

/** Answers a server's requests during one step, and keeps what was asked and what went wrong. */
export class Script {
  readonly asked: Record<Key, JsonObject[]> = { elicit: [], sample: [] };
  /** Set when the server wanted something that the client does not have, and may have done without. */
  advice: Fault | undefined;
  /** Each request that was turned down, with the reason. */
  readonly refusals: Fault[] = [];
  readonly #answers: Answers;

  constructor(answers: Answers, acceptsAll = false) {
    const { elicit = acceptsAll ? acceptAny : undefined, sample = acceptsAll ? () => "example" : undefined } = answers;
    this.#answers = { elicit, sample };
  }

  has(key: Key): boolean {
    return this.#answers[key] !== undefined;
  }

  /** Whether it matters which request gets which answer. */
  get isOrdered(): boolean {
    return Object.values(this.#answers).some((given) => given !== undefined && typeof given !== "function");
  }

  async elicit(request: JsonObject): Promise<JsonObject> {
    const { action, content } = await this.#next("elicit", this.#answers.elicit, request);
    if (action !== "accept") return { action };
    if (request.mode === "url") {
      return content ? this.refuse("elicit", 'The server asked to open a URL, which takes no "content"') : { action };
    }
    const problems = await formProblems(request.requestedSchema ?? {}, content ?? {});
    if (problems.length === 0) return { action, content: content ?? {} };
    return this.refuse("elicit", `"elicit" does not fit the form that the server sent: ${listSome(problems)}`);
  }

  async sample(request: JsonObject): Promise<JsonObject> {
    const answer = await this.#next("sample", this.#answers.sample, request);
    const given = typeof answer === "string" ? { content: { type: "text", text: answer } } : answer;
    return { role: "assistant", model: PRODUCT.name, stopReason: "endTurn", ...given } as JsonObject;
  }

  refuse(key: Fault["key"], message: string): never {
    this.refusals.push({ key, message });
    throw new Unanswered(message);
  }

  /** At the step's end: what went wrong, or the answers that nothing asked for, which the call's error may explain. */
  faults(error?: string): Fault[] {
    if (this.refusals.length > 0) return this.refusals;
    return (["elicit", "sample"] as const).flatMap((key) => {
      const given = this.#answers[key];
      const [has, used] = [typeof given === "function" ? 0 : listOf(given ?? []).length, this.asked[key].length];
      const sent = used === 0 ? `no ${ASKED_FOR[key]}` : `only ${count(used, ASKED_FOR[key])}`;
      const message = `"${key}" has ${count(has, "answer")}, but the server sent ${sent}`;
      return has > used ? [{ key, message: error ? `${message}. The call gave an error: ${error}` : message }] : [];
    });
  }

  async #next<Answer>(key: Key, given: Given<Answer> | undefined, request: JsonObject): Promise<Answer> {
    const turn = this.asked[key].push(request) - 1;
    if (typeof given === "function") {
      const ask = async (): Promise<Answer> => (given as (request: JsonObject) => Answer)(request);
      return ask().catch((error) => this.refuse(key, `"${key}" threw: ${messageOf(error)}`));
    }
    const answer = listOf(given ?? [])[turn];
    if (answer !== undefined) return answer;
    const asked = key === "elicit" ? `asked the user ${JSON.stringify(request.message)}` : "sent a sampling request";
    const fix = given === undefined ? `Add "${key}"` : `Add another answer to "${key}", as a list`;
    return this.refuse(key, `The server ${asked}, and nothing answers it. ${fix}.`);
  }
}

function acceptAny({ mode, requestedSchema }: JsonObject): ElicitAnswer {
  return mode === "url" ? { action: "accept" } : { action: "accept", content: fillForm(requestedSchema) };
}

async function formProblems(schema: Json, content: JsonObject): Promise<string[]> {
  const fields = Object.keys(objectIn(objectIn(schema).properties));
  // A form has no place for other values, whatever its schema allows.
  const strangers = Object.keys(content).filter((name) => !fields.includes(name));
  const violations = await schemaViolations(schema, content).catch((error) => [
    `its schema cannot be used: ${messageOf(error)}`,
  ]);
  return [...violations, ...strangers.map((name) => `it has no field "${name}".${didYouMean(name, fields)}`)];
}

/** For a server that says, in these words, that the client lacks a capability. */
export function adviceFor(words: string): Fault | undefined {
  if (/elicit/i.test(words)) return { key: "elicit", message: 'The server may need to ask the user. Add "elicit".' };
  if (/sampling/i.test(words)) return { key: "sample", message: 'The server may need to ask a model. Add "sample".' };
  if (/\broots\b/i.test(words)) return { key: "roots", message: 'The server may need roots. Add "roots" to the case.' };
  return undefined;
}
