import { ServerTimeoutError } from "../../client/link.ts";
import type { StandaloneServer } from "../../project/open-server.ts";
import type { Primitive, Tool } from "../../record/contract.ts";
import type { Reply } from "../../record/reply.ts";
import { checkOutputSchema } from "../../suite/assertions/registry.ts";
import { messageOf } from "../../support/errors.ts";
import type { JsonObject } from "../../support/json.ts";
import { isFailure, lacksAccess } from "./failures.ts";

export type OpenServer = () => Promise<StandaloneServer>;

/** A tool, resource or prompt, with the inputs to try on it. */
export interface Candidate {
  name: string;
  kind: Primitive;
  target: string;
  inputs: JsonObject[];
  definition?: Tool;
}

/** An input that works, with its answer; or what went wrong, with the server's words. Both are redacted. */
export type Attempt = { input: JsonObject; reply: Reply } | { problem: string; answer: string };

/** A starter fixture should be quick, so a slower call becomes a draft. */
const CALL_TIMEOUT_MS = 3000;
const MAX_PROCESSES = 8;
/** A call that takes this long is waiting for something, so another process takes on the next. */
const PATIENCE_MS = 500;

/**
 * Each process gets one call at a time, and is replaced after a crash or a hang, so that neither is blamed on another
 * call. `running` is a process to begin with.
 */
export async function tryEach(
  open: OpenServer,
  candidates: Candidate[],
  running?: StandaloneServer,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  const queue = [...candidates.entries()];
  const workers: Promise<void>[] = [];
  let startFailure: unknown;

  async function work(first?: StandaloneServer): Promise<void> {
    let server = first;
    while (queue.length > 0) {
      server ??= await open();
      const [index, candidate] = queue.shift() ?? [];
      if (index === undefined || !candidate) break;
      const impatience = setTimeout(() => workers.length < MAX_PROCESSES && addWorker(), PATIENCE_MS);
      try {
        attempts[index] = await tryInputs(server, candidate);
      } catch (error) {
        attempts[index] = brokenOff(error, server);
        await server.close();
        server = undefined;
      } finally {
        clearTimeout(impatience);
      }
    }
    await server?.close();
  }

  // A server that holds a lock or a port cannot start twice, which matters only if calls are left over.
  function addWorker(first?: StandaloneServer): void {
    workers.push(
      work(first).catch((error: unknown) => {
        startFailure = error;
      }),
    );
  }

  addWorker(running);
  for (const worker of workers) await worker;
  if (queue.length > 0) throw startFailure;
  return attempts;
}

function brokenOff(error: unknown, { redactor }: StandaloneServer): Attempt {
  return error instanceof ServerTimeoutError
    ? { problem: `It gave no answer within ${CALL_TIMEOUT_MS / 1000} seconds.`, answer: "" }
    : { problem: "The server crashed, or broke the protocol:", answer: redactor.text(messageOf(error)) };
}

async function tryInputs(server: StandaloneServer, { kind, target, inputs, definition }: Candidate): Promise<Attempt> {
  let firstAnswer: string | undefined;
  for (const input of inputs) {
    const reply = server.redactor.value(
      await server.call(kind, target, input, { timeout: CALL_TIMEOUT_MS, definition }),
    );
    // A resource or a prompt may well be about errors.
    if (kind === "tool" ? isFailure(reply) : reply.error) {
      firstAnswer ??= reply.output;
      if (lacksAccess(reply.output)) break;
      continue;
    }
    const breach = definition?.outputSchema && (await checkOutputSchema(definition.outputSchema, reply.structured));
    return breach ? { problem: "Its answer does not fit:", answer: breach.message } : { input, reply };
  }
  return { problem: "The server answered:", answer: firstAnswer || "an error with no text" };
}
