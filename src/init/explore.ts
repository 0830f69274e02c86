import { hostname, userInfo } from "node:os";
import type { Reply } from "../mcp/reply.ts";
import type { Contract, Primitive, Tool } from "../record/contract.ts";
import type { Variables } from "../record/secrets.ts";
import { inPool } from "../run/pool.ts";
import type { StandaloneServer } from "../run/standalone.ts";
import { schemaViolations } from "../schema/validate.ts";
import type { JsonObject } from "../text/json.ts";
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

/** A starter fixture should be quick, so a slower call becomes a draft. */
const CALL_TIMEOUT_MS = 3000;
const CALLS_AT_ONCE = 4;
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
  const inProcess = async <T>(use: (server: StandaloneServer) => Promise<T>): Promise<T> => {
    const server = await open();
    return use(server).finally(server.close);
  };
  const firstTries = await inProcess(async (server) => {
    const candidates = candidatesIn(server.redactor.value(await server.contract()));
    return inPool(candidates, CALLS_AT_ONCE, async (candidate) => ({
      candidate,
      first: await tryInputs(server, candidate),
    }));
  });
  const starters = await inProcess((server) =>
    inPool(firstTries, CALLS_AT_ONCE, async ({ candidate, first }): Promise<Starter> => {
      const { name, kind, target, inputs } = candidate;
      const asDraft = (draft: string): Starter => ({ name, kind, target, input: inputs[0] ?? {}, expect: {}, draft });
      if (typeof first === "string") return asDraft(first);
      const second = await tryInputs(server, { ...candidate, inputs: [first.input] });
      if (typeof second === "string") return asDraft(second);
      return {
        name,
        kind,
        target,
        input: first.input,
        expect: expectationsFor(target, first.input, [first.reply, second.reply], env),
      };
    }),
  );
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

/** The first input that works, with its answer; else why there is none. An error's text may hold secrets, so it is not kept. */
async function tryInputs(
  server: StandaloneServer,
  { kind, target, inputs, definition }: Candidate,
): Promise<{ input: JsonObject; reply: Reply } | string> {
  if (definition && definition.annotations?.readOnlyHint !== true)
    return "It is not marked read-only, so it was not called.";
  for (const input of inputs) {
    const reply = await server
      .call(kind, target, input, { timeout: CALL_TIMEOUT_MS, definition })
      .catch(() => undefined);
    if (!reply) return `It gave no answer within ${CALL_TIMEOUT_MS / 1000} seconds.`;
    if (reply.error) continue;
    const violations =
      definition?.outputSchema &&
      (await schemaViolations(definition.outputSchema, reply.structured ?? null).catch(() => ["unusable"]));
    if (Array.isArray(violations) && violations.length > 0) return "Its answer breaks its own outputSchema.";
    return { input, reply: server.redactor.value(reply) };
  }
  return "It refused the input that was guessed from its schema.";
}
