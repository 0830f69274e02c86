import { hostname, userInfo } from "node:os";
import type { Project } from "../../project/project.ts";
import type { Contract, Primitive } from "../../record/contract.ts";
import type { JsonObject } from "../../support/json.ts";
import { type Attempt, type Candidate, type OpenServer, tryEach } from "./attempts.ts";
import { expectationsFor } from "./expectations.ts";
import { quoted } from "./failures.ts";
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

export interface Exploration {
  starters: Starter[];
  /** What the server said to each call that failed. */
  refusals: { candidate: Candidate; answer: string }[];
}

const MAX_RESOURCES = 3;
const NOT_CALLED: Attempt = { problem: "It is not marked read-only, so it was not called.", answer: "" };

/** Tries all that only reads, and on a second process what worked, to learn which parts of an answer hold still. */
export async function explore(open: OpenServer, { cwd, variables }: Project): Promise<Exploration> {
  const server = await open();
  const contract = await server.contract().catch((error: unknown) => server.close().then(() => Promise.reject(error)));
  const candidates = candidatesIn(server.redactor.value(contract));
  const safe = candidates.filter(({ definition }) => !definition || definition.annotations?.readOnlyHint === true);
  const firstTries = await tryEach(open, safe, server);
  const working = firstTries.flatMap((attempt, index) =>
    "reply" in attempt ? [{ ...(safe[index] as Candidate), inputs: [attempt.input], first: attempt }] : [],
  );
  const secondTries = await tryEach(open, working);

  const refusals: Exploration["refusals"] = [];
  const starters = candidates.map((candidate): Starter => {
    const { name, kind, target, inputs } = candidate;
    const first = firstTries[safe.indexOf(candidate)] ?? NOT_CALLED;
    const second = secondTries[working.findIndex((each) => each.first === first)] ?? first;
    const input = "input" in first ? first.input : (inputs[0] ?? {});
    if ("problem" in second) {
      const { problem, answer } = second;
      if (answer) refusals.push({ candidate, answer });
      return { name, kind, target, input, expect: {}, draft: answer ? `${problem} ${quoted(answer, cwd)}` : problem };
    }
    const replies = ["reply" in first ? first.reply : second.reply, second.reply] as const;
    return { name, kind, target, input, expect: expectationsFor(target, input, [...replies], variables) };
  });
  return { starters, refusals };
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
