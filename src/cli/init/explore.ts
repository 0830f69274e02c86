import { hostname, userInfo } from "node:os";
import { ServerTimeoutError } from "../../client/link.ts";
import { schemaViolations } from "../../json-schema/validate.ts";
import type { StandaloneServer } from "../../project/open-server.ts";
import type { Contract, Primitive, Tool } from "../../record/contract.ts";
import type { Reply } from "../../record/reply.ts";
import type { Variables } from "../../record/secrets.ts";
import type { JsonObject } from "../../support/json.ts";
import { expectationsFor } from "./expectations.ts";
import { sampleInputs } from "./sample.ts";

/** A first test of one tool, resource or prompt. */
export interface Starter {
  name: string;
  kind: Primitive;
  target: string;
  input: JsonObject;
  expect: JsonObject;
  /** Why it is only a draft. */
  draft?: string;
}

interface Candidate extends Pick<Starter, "name" | "kind" | "target"> {
  inputs: JsonObject[];
  definition?: Tool;
}

/** An input that works, with its answer; else why there is none. An error's text may hold secrets, so it is not kept. */
type Attempt = { input: JsonObject; reply: Reply } | string;

/** A starter fixture should be quick, so a slower call becomes a draft. */
const CALL_TIMEOUT_MS = 3000;
const MAX_RESOURCES = 3;

/** For a server with nothing that is safe to call: it still starts the server, so its contract is compared. */
const SMOKE_TEST: Starter = {
  name: "refuses-unknown-resource",
  kind: "resource",
  target: "mcp-eval://no-such-resource",
  input: {},
  expect: { error: true },
};

/** Tries all that only reads, in two processes one after the other, to learn which parts of an answer hold still. */
export async function explore(open: () => Promise<StandaloneServer>, env: Variables): Promise<Starter[]> {
  const listing = await open();
  const candidates = candidatesIn(listing.redactor.value(await listing.contract().finally(listing.close)));
  const firstTries = await tryEach(open, candidates);
  const working = candidates.flatMap((candidate) => {
    const first = firstTries.get(candidate);
    return typeof first === "object" ? [{ ...candidate, inputs: [first.input], original: candidate }] : [];
  });
  const secondTries = new Map(
    [...(await tryEach(open, working))].map(([{ original }, attempt]) => [original, attempt]),
  );

  const starters = candidates.map((candidate): Starter => {
    const { name, kind, target, inputs } = candidate;
    const [first, second] = [firstTries.get(candidate), secondTries.get(candidate)];
    if (typeof first !== "object" || typeof second !== "object") {
      return { name, kind, target, input: inputs[0] ?? {}, expect: {}, draft: String(second ?? first) };
    }
    const expect = expectationsFor(target, first.input, [first.reply, second.reply], env);
    return { name, kind, target, input: first.input, expect };
  });
  return starters.every(({ draft }) => draft) ? [SMOKE_TEST, ...starters] : starters;
}

function candidatesIn({ tools, resources, prompts }: Contract): Candidate[] {
  const isPortable = (uri: string): boolean =>
    !/^file:|\d{4}|\*\*\*|\/\/\//.test(uri) && ![hostname(), userInfo().username].some((own) => uri.includes(own));
  return [
    ...tools.map(
      (tool): Candidate => ({
        name: tool.name,
        kind: "tool",
        target: tool.name,
        inputs: sampleInputs(tool.inputSchema),
        definition: tool,
      }),
    ),
    ...resources
      .filter(({ uri }) => isPortable(uri))
      .slice(0, MAX_RESOURCES)
      .map(
        ({ uri }): Candidate => ({
          name: `resource-${uri.split(/[/:]/).findLast(Boolean)}`,
          kind: "resource",
          target: uri,
          inputs: [{}],
        }),
      ),
    ...prompts.map(({ name, arguments: args = [] }): Candidate => {
      const schema = {
        type: "object",
        required: args.filter(({ required }) => required).map((argument) => argument.name),
      };
      return { name: `prompt-${name}`, kind: "prompt", target: name, inputs: sampleInputs(schema) };
    }),
  ];
}

/** One at a time, and on a new process after a crash or a hang, so that neither is blamed on the next. */
async function tryEach<T extends Candidate>(
  open: () => Promise<StandaloneServer>,
  candidates: T[],
): Promise<Map<T, Attempt>> {
  const attempts = new Map<T, Attempt>();
  let server: StandaloneServer | undefined;
  for (const candidate of candidates) {
    server ??= await open();
    try {
      attempts.set(candidate, await tryInputs(server, candidate));
    } catch (error) {
      const isSlow = error instanceof ServerTimeoutError;
      attempts.set(
        candidate,
        isSlow
          ? `It gave no answer within ${CALL_TIMEOUT_MS / 1000} seconds.`
          : "The server crashed, or broke the protocol, when it was called.",
      );
      await server.close();
      server = undefined;
    }
  }
  await server?.close();
  return attempts;
}

async function tryInputs(server: StandaloneServer, { kind, target, inputs, definition }: Candidate): Promise<Attempt> {
  if (definition && definition.annotations?.readOnlyHint !== true)
    return "It is not marked read-only, so it was not called.";
  for (const input of inputs) {
    const reply = await server.call(kind, target, input, { timeout: CALL_TIMEOUT_MS, definition });
    if (reply.error) continue;
    const violations =
      definition?.outputSchema &&
      (await schemaViolations(definition.outputSchema, reply.structured ?? null).catch(() => ["unusable"]));
    if (Array.isArray(violations) && violations.length > 0) return "Its answer breaks its own outputSchema.";
    return { input, reply: server.redactor.value(reply) };
  }
  return "It refused the input that was guessed from its schema.";
}
