// One request followed to its final result: through the server's questions, and through the task that it may become.

import { setTimeout as sleep } from "node:timers/promises";
import {
  CLIENT_CAPABILITIES_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  type Tool as SdkTool,
} from "@modelcontextprotocol/client";
import type { Tool } from "../record/contract.ts";
import { isJsonObject, type Json, type JsonObject, objectIn } from "../support/json.ts";
import type { Script } from "./answers.ts";
import type { Inbox } from "./inbox.ts";
import { rpcErrorOf, type SdkClient, TASKS_EXTENSION } from "./sdk-client.ts";

/** The SDK's client gives up after as many. */
const MAX_ROUNDS = 10;
const POLL_MS = 250;
const MIN_POLL_MS = 10;

export interface Exchange {
  client: SdkClient;
  inbox: Inbox;
  script: Script;
  signal: AbortSignal;
  definition: Tool | undefined;
}

/** Throws the server's refusal, an `Unanswered`, or what is wrong with the result. */
export async function finalResult(method: string, params: JsonObject, exchange: Exchange): Promise<JsonObject> {
  const { client, definition } = exchange;
  // Whoever asks for a task by hand wants the task, and follows it with steps of their own.
  if (params.task !== undefined) return sendOnce(method, params, exchange);
  const needsTask = !client.isModern && definition?.execution?.taskSupport === "required";
  const result = await throughQuestions(method, needsTask ? { ...params, task: {} } : params, exchange);
  const problem = client.resultProblem(method, result);
  if (problem) throw new Error(`Invalid result for ${method}: ${problem}`);
  return result;
}

async function throughQuestions(method: string, first: JsonObject, exchange: Exchange): Promise<JsonObject> {
  const { client, signal } = exchange;
  let params = first;
  for (let round = 0; round <= MAX_ROUNDS; round++) {
    let result: JsonObject;
    try {
      result = await sendOnce(method, params, exchange);
    } catch (error) {
      params = await mended(params, error, exchange);
      continue;
    }
    if (params.task && isJsonObject(result.task)) {
      return client.send("tasks/result", { taskId: result.task.taskId }, { signal });
    }
    if (result.resultType === "task") return awaitTask(result, exchange);
    if (result.resultType !== "input_required") return result;
    const questions = Object.entries(objectIn(result.inputRequests));
    if (questions.length === 0) await sleep(POLL_MS, undefined, { signal });
    const inputResponses = questions.length > 0 ? await answerAll(questions, exchange) : undefined;
    params = { ...params, inputResponses, requestState: result.requestState } as JsonObject;
  }
  throw new Error(`The server still asked for more after ${MAX_ROUNDS} rounds`);
}

function sendOnce(method: string, params: JsonObject, { client, signal, definition }: Exchange): Promise<JsonObject> {
  const options = { signal, allowInputRequired: true };
  if (method !== "tools/call") return client.send(method, params, options);
  // Given no outputSchema, the SDK leaves that check to us, and we can show what differs.
  const toolDefinition = { name: params.name, inputSchema: definition?.inputSchema ?? { type: "object" } } as SdkTool;
  return client.callTool(params as { name: string }, { ...options, toolDefinition }) as Promise<JsonObject>;
}

/** The request to send again, after a refusal that only asks the client to do something first. Else it throws. */
async function mended(params: JsonObject, error: unknown, { client, script }: Exchange): Promise<JsonObject> {
  const refusal = rpcErrorOf(error);
  const { elicitations, requiredCapabilities } = objectIn(refusal?.data);
  if (
    refusal?.code === ProtocolErrorCode.UrlElicitationRequired &&
    Array.isArray(elicitations) &&
    script.has("elicit")
  ) {
    for (const request of elicitations) if ((await script.elicit(objectIn(request))).action !== "accept") throw error;
    return params;
  }
  const meta = objectIn(params._meta);
  const wantsTasks = TASKS_EXTENSION in objectIn(objectIn(requiredCapabilities).extensions);
  if (wantsTasks && !meta[CLIENT_CAPABILITIES_META_KEY]) return { ...params, _meta: { ...meta, ...withTasks(client) } };
  throw error;
}

/** Declared only for the request that needs it, since a server may make a task of any other. */
function withTasks({ capabilities }: SdkClient): JsonObject {
  const extensions = { ...capabilities.extensions, [TASKS_EXTENSION]: {} };
  return { [CLIENT_CAPABILITIES_META_KEY]: { ...capabilities, extensions } as JsonObject };
}

async function answerAll(questions: [string, Json][], { inbox, script }: Exchange): Promise<JsonObject> {
  const answers: [string, Json][] = [];
  for (const [key, question] of questions) {
    const { method, params } = objectIn(question);
    const answer = await inbox.answer(String(method), objectIn(params), script).catch((error: unknown) => {
      throw error instanceof ProtocolError
        ? new Error(`The server asked for ${method}, which no client answers`)
        : error;
    });
    answers.push([key, answer]);
  }
  return Object.fromEntries(answers);
}

async function awaitTask({ taskId }: JsonObject, exchange: Exchange): Promise<JsonObject> {
  const { client, signal } = exchange;
  const about = { taskId, _meta: withTasks(client) };
  const answered = new Set<string>();
  for (;;) {
    const { status, result, error, inputRequests, pollIntervalMs } = await client.send("tasks/get", about, { signal });
    if (status === "completed") return objectIn(result);
    if (status === "failed" || status === "cancelled") {
      const { code = ProtocolErrorCode.InternalError, message = `The task was ${status}` } = objectIn(error);
      throw new ProtocolError(Number(code), String(message));
    }
    // A task may go on showing a question after its answer was sent.
    const questions = Object.entries(objectIn(inputRequests)).filter(([key]) => !answered.has(key));
    for (const [key] of questions) answered.add(key);
    if (questions.length > 0) {
      await client.send("tasks/update", { ...about, inputResponses: await answerAll(questions, exchange) }, { signal });
    } else await sleep(Math.max(Number(pollIntervalMs ?? POLL_MS), MIN_POLL_MS), undefined, { signal });
  }
}
