import * as z from "zod/mini";
import { ALL_SETTINGS, type Setting, type SettingName, type ValueKind } from "../record/settings.ts";
import {
  anyJson,
  filledList,
  filledText,
  fraction,
  jsonObject,
  milliseconds,
  oneOrMore,
  option,
  positiveInteger,
  section,
  text,
} from "../support/shapes.ts";
import type { Expectation } from "./assertions/assertion.ts";
import { MATCHERS } from "./assertions/matchers.ts";
import { ASSERTIONS } from "./assertions/registry.ts";
import { ANSWER_KEYS, AUTH_KEY, CASE_CLIENT_KEYS, SERVER_AUTH_KEYS } from "./client-keys.ts";
import { filesShape } from "./files.ts";
import { probeHintsShape } from "./probe.ts";
import { upstreamShape } from "./upstream.ts";

// The one definition of fixtures and mcp-eval.yaml: it validates them, and the editor schemas are made from it.

const texts = z.record(text, text);

const sandboxShape = z.union([
  z.boolean(),
  text.check(z.regex(/^auto$/, "must be auto, true or false.")),
]) as z.ZodMiniType<boolean | "auto">;

export const serverShape = z.strictObject({
  command: option("The program to start. Its arguments go in args.", filledText),
  args: section("The command's arguments.", z.array(text)),
  env: section("Variables to add to the inherited environment.", texts),
  cwd: option("The folder to start the command in.", filledText),
  url: option("The address of a remote server or, with command, of the one that it starts on {{port}}.", filledText),
  headers: section("HTTP headers to send to url.", texts),
  ...SERVER_AUTH_KEYS,
  transport: option("How to speak to url: Streamable HTTP or the older SSE.", z.enum(["http", "sse"])),
  protocol: option(
    "The protocol generation or revision to speak. Default: auto.",
    text.check(
      z.regex(
        /^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,
        "must be auto, legacy, modern or a revision such as 2025-06-18.",
      ),
    ),
  ),
  sandbox: option("Whether its cases run in the sandbox. Default: as the config says.", sandboxShape),
  sandbox_ports: option(
    "Local ports that it can still reach from the sandbox.",
    z.array(positiveInteger.check(z.lte(65_535))),
  ),
  upstream: option("The APIs behind it, for all its cases and probes: routes, or a HAR file to replay.", upstreamShape),
  startup_timeout: option("Milliseconds that the server may take to start.", milliseconds),
});

const modelShape = z.union([
  text.check(z.regex(/^[^/]+\/./, "must be provider/name, such as anthropic/claude-sonnet-5-5.")),
  z.strictObject({
    provider: filledText,
    name: filledText,
    base_url: option("The endpoint's address.", filledText),
    api_key: option("The key, usually as ${VARIABLE}.", text),
  }),
]);

const sharedKeys = {
  mask: section("Regular expressions for text to leave out of snapshots and output diffs.", oneOrMany(filledText)),
  model: option("The model that holds conversations.", modelShape),
  judge_model: option("The model that judges. Default: model.", modelShape),
};

function oneOrMany<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T | T[]> {
  return z.union([item, z.array(item)]);
}

function keysOf(expectations: Record<string, Expectation>): Record<string, z.ZodMiniOptional> {
  return Object.fromEntries(
    Object.entries(expectations).map(([key, entry]) => [key, option(entry.description, entry.shape)]),
  );
}

const matcherKeys = keysOf(MATCHERS);

const stepKeys = {
  id: option("The step's name, unique in its case. Later steps need it to use this one's result.", filledText),
  description: section("What the step is for.", text),
  timeout: option("Milliseconds that the step may take.", milliseconds),
  ...ANSWER_KEYS,
};

const callKeys = {
  ...stepKeys,
  ...AUTH_KEY,
  until: option(
    "Call again until expect holds.",
    z.strictObject({
      timeout: option("Milliseconds to keep trying. Default: the step's timeout.", milliseconds),
      every: option("Milliseconds between tries. Default: 200.", milliseconds),
    }),
  ),
  expected_output: option("The step's output in a case without a server. It is never an assertion.", text),
  expect: section("What must be true of the result.", z.strictObject(keysOf(ASSERTIONS))),
};

export const STEP_SHAPES = {
  tool: z.strictObject({
    tool: filledText.check(z.describe("The tool to call.")),
    input: section("The tool's arguments.", jsonObject),
    ...callKeys,
  }),
  resource: z.strictObject({ resource: filledText.check(z.describe("The URI of the resource to read.")), ...callKeys }),
  prompt: z.strictObject({
    prompt: filledText.check(z.describe("The prompt to get.")),
    input: section("The prompt's arguments, which are all text.", texts),
    ...callKeys,
  }),
  request: z.strictObject({
    request: filledText.check(z.describe("The MCP method to call, such as completion/complete.")),
    input: section("The request's parameters.", jsonObject),
    ...callKeys,
  }),
  say: z.strictObject({
    say: filledText.check(z.describe("What the user says to the model.")),
    ...stepKeys,
    expect: section(
      "What must be true of the conversation so far.",
      z.strictObject({ ...matcherKeys, not: option("Matchers that must not hold.", z.strictObject(matcherKeys)) }),
    ),
  }),
};

export const useShape = z.strictObject({
  use: filledText.check(z.describe("A file with a list of steps, which take this one's place.")),
  description: stepKeys.description,
});

export const togetherShape = z.strictObject({
  together: filledList(anyJson).check(z.describe("Calls that overlap on one session.")),
  description: stepKeys.description,
});

/** The keys of a case that hold steps, in the order in which they run. */
export const PHASES = ["before", "steps", "after"] as const;

const MAX_ROWS = 10_000;

export const rowsShape = z.strictObject({
  each: option(
    "A case for each row, with {{row.KEY}} for its values.",
    filledList(jsonObject).check(
      z.refine((rows) => rows.length <= MAX_ROWS, `has more rows than the limit of ${MAX_ROWS}.`),
    ),
  ),
});

const metricShape = z.nullable(
  z.union([
    fraction,
    z.strictObject({
      threshold: section("The lowest passing score; null for no verdict. Default: 0.5.", fraction),
      strict: option("Only a perfect score passes.", z.boolean()),
    }),
  ]),
);

/** Its steps are checked one by one, each against the shape of its kind. */
export const caseShape = z.strictObject({
  name: filledText.check(z.describe("The case's name, unique in the suite.")),
  description: section("What the case is for.", text),
  server: option(
    "The server to test, its name, or a list of those; or simulated. Default: the config's server.",
    oneOrMore(z.union([filledText, serverShape])),
  ),
  steps: option("The steps, which run in order.", filledList(anyJson)),
  upstream: option("The APIs behind the server: routes, or a HAR file to replay.", upstreamShape),
  ...CASE_CLIENT_KEYS,
  before: section("Steps that prepare the case. If one fails, the others do not run.", z.array(anyJson)),
  after: section("Steps that clean up. They run whatever happened, on a new process if need be.", z.array(anyJson)),
  ...rowsShape.shape,
  tags: section(
    "Words for --tag and --skip-tag.",
    oneOrMany(text.check(z.regex(/^[^\s,]+$/, "must be one word. Write several as a list."))),
  ),
  needs_env: section(
    "Variables without which the case is skipped.",
    oneOrMany(text.check(z.regex(/^[A-Za-z_]\w*$/, "must be a variable's name, such as STAGING_TOKEN."))),
  ),
  files: section("What to put into {{tmp}} first, by relative path: text, or a file or folder to copy.", filesShape),
  known_failure: section(
    "Why the case fails. It stays out of the pass rate, and fails once it passes.",
    z.union([z.boolean().check(z.refine((flag) => !flag, "must give the reason, as text.")), filledText]),
  ),
  draft: option("Validate and list the case, but do not run it.", z.boolean()),
  ...sharedKeys,
  system_prompt: section("The model's system prompt.", text),
  temperature: option("The model's temperature. Default: 0.", z.number().check(z.gte(0), z.lte(2))),
  max_steps: option("The most model turns for one say step. Default: 8.", positiveInteger),
  repeat: option("How many times to run the case. Default: 1.", positiveInteger.check(z.lte(1000))),
  min_passes: option("How many of those runs must pass. Default: all.", positiveInteger),
  stubs: section(
    "Answers for the model's tool calls, by tool. When none fits, the real tool answers.",
    z.record(
      text,
      filledList(z.strictObject({ when: option("Arguments that the call must have.", jsonObject), output: anyJson })),
    ),
  ),
  metrics: section(
    "Judged scores, each with its threshold, or null for a score without a verdict.",
    z.strictObject({
      mcp_use: option("How well the tools and their arguments were chosen.", metricShape),
      multi_turn_mcp_use: option("The same, for each exchange of the conversation.", metricShape),
      task_completion: option("The share of the user's tasks that were done.", metricShape),
    }),
  ),
  transcript: option("A JSON file with a conversation to score, in place of steps.", filledText),
});

const SHAPE_OF_KIND: Record<ValueKind<unknown>["kind"], (choices: readonly string[]) => z.ZodMiniType> = {
  text: () => filledText,
  path: () => filledText,
  count: () => positiveInteger,
  milliseconds: () => milliseconds,
  "count or auto": () => z.union([positiveInteger, text.check(z.regex(/^auto$/, "must be a whole number or auto."))]),
  rate: () =>
    z.union([
      fraction,
      text.check(
        z.regex(
          /^(?:100(?:\.0+)?|\d\d?(?:\.\d+)?) ?%$/,
          "must be a number from 0 to 1, without quotes, or a percentage such as 95%.",
        ),
      ),
    ]),
  switch: () => z.boolean(),
  "switch or auto": () => sandboxShape,
  choice: (choices) => z.enum(choices),
  rules: (choices) => z.array(z.enum(choices)),
  "lint levels": () => z.nullable(z.record(text, z.enum(["error", "warning", "off"]))),
};

function keyOfSetting({ value, help, default: usual }: Setting): z.ZodMiniOptional {
  const description = usual === undefined || typeof usual === "object" ? help : `${help} Default: ${usual}.`;
  return option(description, SHAPE_OF_KIND[value.kind](value.choices ?? []));
}

export const settingsShape = z.strictObject(
  Object.fromEntries(ALL_SETTINGS.map(([name, setting]) => [name, keyOfSetting(setting)])) as Record<
    SettingName,
    z.ZodMiniOptional
  >,
);

export const configShape = z.strictObject({
  server: option("The server of the fixtures that name none, or simulated.", z.union([filledText, serverShape])),
  servers: section("Servers that fixtures can name.", z.record(text, serverShape)),
  ...settingsShape.shape,
  probe: option(
    "Also call every tool with generated input, in the sandbox: true, or hints.",
    z.union([z.boolean(), probeHintsShape]),
  ),
  ...sharedKeys,
});
