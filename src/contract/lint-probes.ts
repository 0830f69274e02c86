import type { LintFinding, LintLevels } from "../record/contract.ts";
import type { Probes } from "../record/probes.ts";

/** The lint rule for each way in which a probe can find a tool broken with no base to compare with. */
export const PROBE_RULES = { crash: "probe-crash", hang: "probe-hang", invalid: "probe-output-schema" } as const;

export function lintProbes(probes: Probes | undefined, levels: LintLevels): LintFinding[] {
  return (probes?.servers ?? []).flatMap(({ server, faults }) =>
    faults.flatMap((fault) => {
      const level = levels[fault.rule] ?? "error";
      return level === "off" ? [] : [{ ...fault, level, server }];
    }),
  );
}

export function isProbeRule(rule: string): boolean {
  return Object.values<string>(PROBE_RULES).includes(rule);
}
