import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { messageOf } from "../support/errors.ts";
import type { JsonObject } from "../support/json.ts";
import { Script } from "./answers.ts";
import type { ClientOptions } from "./connection.ts";
import type { SdkClient } from "./sdk-client.ts";

const KEYS = new Map<string, "elicit" | "sample">([
  ["elicitation/create", "elicit"],
  ["sampling/createMessage", "sample"],
]);

/** Takes a server's requests in one session, and has the right call's script answer them. */
export class Inbox {
  readonly #options: ClientOptions;
  readonly #client: SdkClient;
  /** The script of each call in flight, oldest first. */
  readonly #inFlight: Script[] = [];
  /** The end of each call that is waiting or in flight, and whether it runs alone. */
  readonly #unfinished = new Map<Promise<unknown>, boolean>();
  /** The answers that the server asked for as tasks, which are done as soon as they exist. */
  readonly #tasks = new Map<string, { task: JsonObject; result: JsonObject }>();

  constructor(client: SdkClient, options: ClientOptions) {
    this.#client = client;
    this.#options = options;
    client.fallbackRequestHandler = ({ method, params = {} }) => this.#receive(method, params as JsonObject);
  }

  /**
   * Runs a call. Before 2026-07-28 a request does not say which call it belongs to, so a call that has answers
   * runs alone.
   */
  during<T>(script: Script, call: () => Promise<T>): Promise<T> {
    const run = (): Promise<T> => {
      this.#inFlight.push(script);
      return call().finally(() => this.#inFlight.splice(this.#inFlight.indexOf(script), 1));
    };
    if (this.#client.isModern) return run();
    const isAlone = script.isOrdered;
    const before = [...this.#unfinished.keys()].filter((ended) => isAlone || this.#unfinished.get(ended));
    const turn = before.length > 0 ? Promise.all(before).then(run) : run();
    const forget = (): unknown => this.#unfinished.delete(ended);
    const ended: Promise<unknown> = turn.then(forget, forget);
    this.#unfinished.set(ended, isAlone);
    return turn;
  }

  /** Throws when there is no answer. The script then holds the reason, unless the method is unknown. */
  async answer(method: string, params: JsonObject, script: Script): Promise<JsonObject> {
    const key = KEYS.get(method);
    if (key) {
      const problem = this.#client.requestProblem(method, params);
      if (problem) script.refuse(key, `The server sent a request that clients refuse. ${method}: ${problem}`);
      return script[key](params);
    }
    if (method === "roots/list") {
      const { roots = [] } = this.#options;
      if (this.#client.capabilities.roots) return { roots: roots.map((uri) => ({ uri })) };
      const message = 'The server asked for roots, and the case has none. Add "roots".';
      // Older servers ask at any time and mostly manage without, so only an error is laid to it.
      if (this.#client.isModern) script.refuse("roots", message);
      script.advice = { key: "roots", message };
    }
    throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
  }

  async #receive(method: string, params: JsonObject): Promise<JsonObject> {
    const stored = this.#tasks.get(String(params.taskId));
    if (stored && method === "tasks/get") return stored.task;
    if (stored && method === "tasks/result") return stored.result;
    const key = KEYS.get(method);
    const script =
      this.#inFlight.find((candidate) => key && candidate.has(key)) ??
      this.#inFlight[0] ??
      new Script({}, this.#options.acceptsAll);
    const result = await this.answer(method, params, script).catch((error: unknown) => {
      const isDeclared = key && this.#client.capabilities[key === "elicit" ? "elicitation" : "sampling"];
      throw isDeclared
        ? new ProtocolError(ProtocolErrorCode.InternalError, messageOf(error))
        : new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    });
    return params.task ? { task: this.#keepAsTask(result) } : result;
  }

  #keepAsTask(result: JsonObject): JsonObject {
    const [taskId, now] = [`task-${this.#tasks.size + 1}`, new Date().toISOString()];
    const task = { taskId, status: "completed", createdAt: now, lastUpdatedAt: now, ttl: null };
    const _meta = { "io.modelcontextprotocol/related-task": { taskId } };
    this.#tasks.set(taskId, { task, result: { ...result, _meta } });
    // A task must be born working.
    return { ...task, status: "working", pollInterval: 0 };
  }
}
