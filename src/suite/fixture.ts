import type { Primitive } from "../record/contract.ts";
import type { CaseRecord } from "../record/run.ts";
import type { Settings } from "../record/settings.ts";
import type { Json, JsonObject } from "../support/json.ts";
import type { ServerAuth, StepClientKeys } from "./client-keys.ts";
import type { ProbeHints } from "./probe.ts";
import type { UpstreamSpec } from "./upstream.ts";

/** How to reach a server, as written: `${VAR}`, `{{tmp}}` and `{{port}}` are still in it. */
export interface ServerSpec extends ServerAuth {
  /** Its name in `mcp-eval.yaml` or a client config. */
  name?: string;
  command?: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
  url?: string;
  headers: Record<string, string>;
  transport?: "http" | "sse";
  /** `auto` (the default), `legacy`, `modern`, or a revision such as `2025-06-18`. */
  protocol?: string;
  startup_timeout?: number;
  sandbox?: Settings["sandbox"];
  sandbox_ports?: number[];
  upstream?: UpstreamSpec | undefined;
}

/** `provider/name`, or the long form. */
export type ModelSpec = string | { provider: string; name: string; base_url?: string; api_key?: string };

export interface Step extends StepClientKeys {
  id: string;
  /** It was written without an id, and this names it in a way that other steps do not affect. */
  unnamed?: string | undefined;
  /** Absent for the case's own steps. */
  phase?: "before" | "after" | undefined;
  /** Steps with the same number run at the same time. */
  together?: number | undefined;
  until?: { timeout?: number; every?: number } | undefined;
  kind: Primitive | "request" | "say";
  /** The tool's or prompt's name, the resource's URI, the request's method, or what the user says. */
  target: string;
  input: JsonObject;
  /** Validated for the step's kind. */
  expect: JsonObject;
  expected_output?: string;
  timeout?: number;
  /** For a step that a shared file holds. */
  file?: string | undefined;
  line: number;
  /** The line of each key of `expect`. */
  expect_lines: Record<string, number>;
}

export interface MetricSpec {
  name: "mcp_use" | "multi_turn_mcp_use" | "task_completion";
  /** Null for a score without a verdict. */
  threshold: number | null;
  strict: boolean;
}

/** By path in `{{tmp}}`: text, or what to copy there. */
export type Files = Record<string, string | { from: string }>;

/** One validated case, with the config's defaults filled in. */
export interface Fixture {
  name: string;
  description?: string;
  /** From the working directory, with forward slashes. */
  file: string;
  /** None means simulation. */
  servers: ServerSpec[];
  /** Simulation was asked for by name. */
  simulation_asked?: true | undefined;
  /** For a row of a table, its values and its line. */
  row?: { values: JsonObject; line: number } | undefined;
  tags: string[];
  needs_env: string[];
  files: Files;
  /** Absent when the client declares no roots. */
  roots?: string[] | undefined;
  upstream?: UpstreamSpec | undefined;
  mask: string[];
  /** With those of `before` and `after`. */
  steps: Step[];
  known_failure?: string;
  draft: boolean;
  model?: ModelSpec;
  judge_model?: ModelSpec;
  system_prompt?: string;
  temperature?: number;
  max_steps?: number;
  repeat: number;
  min_passes: number;
  stubs: Record<string, { when?: JsonObject; output: Json }[]>;
  metrics: MetricSpec[];
  /** The path of a conversation that another program recorded, in place of steps. */
  transcript?: string;
}

/** In place of a server's name. */
export const SIMULATED = "simulated";

/** `mcp-eval.yaml`. */
export interface Config {
  /** Absent when there is no config file. */
  file?: string;
  settings: Partial<Settings>;
  probe?: ProbeHints | undefined;
  servers: ServerSpec[];
  /** Defaults for every fixture; `mask` adds to a fixture's own. */
  server?: ServerSpec | typeof SIMULATED | undefined;
  mask: string[];
  model?: ModelSpec;
  judge_model?: ModelSpec;
}

export interface Suite {
  /** In path order, drafts included. */
  fixtures: Fixture[];
  /** Well-formed files that are not fixtures. */
  passed_over: string[];
}

/** A case made in memory, with these parts and nothing else. */
export function emptyFixture(name: string, parts: Partial<Fixture> = {}): Fixture {
  return {
    name,
    file: "",
    servers: [],
    tags: [],
    needs_env: [],
    files: {},
    mask: [],
    steps: [],
    draft: false,
    repeat: 1,
    min_passes: 1,
    stubs: {},
    metrics: [],
    ...parts,
  };
}

export function modeOf({ servers, transcript }: Fixture): CaseRecord["mode"] {
  if (transcript) return "transcript";
  return servers.length > 0 ? "live" : "simulation";
}
