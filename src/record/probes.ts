import * as z from "zod/mini";

const probedServerShape = z.object({
  /** The `id` of the server. */
  server: z.string(),
  tools: z.number(),
  reached: z.number(),
  calls: z.number(),
  /** Tools, resources and prompts that never gave a real answer or sent a request, each with what would help. */
  unreached: z.array(z.object({ name: z.string(), hint: z.string() })),
  /** Crashes, hangs and broken outputSchemas on valid input. `rule` is the lint rule. */
  faults: z.array(z.object({ rule: z.string(), subject: z.string(), message: z.string() })),
  /** All the time that probing it took, and the part of that spent waiting for it to start. */
  duration_ms: z.number(),
  starting_ms: z.number(),
  /** Why it was not probed. */
  left_out: z.optional(z.string()),
  /** Its calls and what came of them, which `unpackProbes` reads. */
  packed: z.optional(z.string()),
});
export type ProbedServer = z.infer<typeof probedServerShape>;

export const probesShape = z.object({
  /** How many tools were called, and how many gave a real answer or sent a request. */
  tools: z.number(),
  reached: z.number(),
  servers: z.array(probedServerShape),
  /** Why probes were on and could not run, with the fix. It fails the gate if the run was in CI. */
  unavailable: z.optional(z.object({ reason: z.string(), fails: z.boolean() })),
});
export type Probes = z.infer<typeof probesShape>;

export const behaviourShape = z.object({
  severity: z.enum(["regression", "changed"]),
  /** The `id` of the server. */
  server: z.string(),
  /** The tool, resource or prompt; the first of them, if one cause changed several. */
  subject: z.string(),
  /** One plain sentence, with names between backticks. */
  message: z.string(),
  /** The smallest call that shows it. */
  call: z.string(),
  /** What was seen of that call, from base to head. */
  diff: z.string(),
  /** The text of a fixture that passes on base and fails on head. */
  fixture: z.string(),
});
export type BehaviourChange = z.infer<typeof behaviourShape>;
