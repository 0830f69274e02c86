import * as z from "zod/mini";
import { FAIL_ON_RULES, type GateSettings } from "./settings.ts";

export const gateSettingsShape: z.ZodMiniType<GateSettings> = z.object({
  min_pass_rate: z.number(),
  lookback_runs: z.number(),
  fail_on: z.array(z.enum(FAIL_ON_RULES)),
  lint: z.record(z.string(), z.enum(["error", "warning", "off"])),
  tool_list_budget: z.optional(z.number()),
});

export const configuredShape = z.object({
  gate: gateSettingsShape,
  timeout: z.number(),
  mask: z.array(z.string()),
  probe: z.boolean(),
  /** The tools that probes leave alone. */
  probe_skip: z.array(z.string()),
  /** The settings that a flag or an input gave, in which the file had no say. */
  overridden: z.array(z.string()),
});
/** All that `mcp-eval.yaml` says and that can lower the gate. A later run is held to it. */
export type Configured = z.infer<typeof configuredShape>;
