import { listOf } from "../support/shapes.ts";
import { didYouMean } from "../support/words.ts";
import { regexProblems } from "./assertions/assertion.ts";
import type { ModelSpec } from "./fixture.ts";
import { report, type Source } from "./source.ts";

/** The `mask` of a fixture or config as a list, with its invalid patterns reported. */
export function readMasks(source: Source, mask: string | string[] | null | undefined): string[] {
  const patterns = listOf(mask ?? []);
  for (const [index, pattern] of patterns.entries()) {
    for (const problem of regexProblems(pattern)) report(source, ["mask", index], `The mask /${pattern}/ ${problem}`);
  }
  return patterns;
}

export const MODEL_PROVIDERS = ["anthropic", "openai", "google", "ollama", "openai-compatible"] as const;

/** Reports a model that could never be reached, so that it is not found out only once there is a key. */
export function checkModels(source: Source, written: { model?: ModelSpec; judge_model?: ModelSpec }): void {
  for (const key of ["model", "judge_model"] as const) {
    const spec = written[key];
    if (spec === undefined) continue;
    const provider = typeof spec === "string" ? spec.slice(0, spec.indexOf("/")) : spec.provider;
    if (!MODEL_PROVIDERS.some((known) => known === provider)) {
      const advice = didYouMean(provider, MODEL_PROVIDERS) || ` The providers are ${MODEL_PROVIDERS.join(", ")}.`;
      report(source, [key], `Unknown model provider "${provider}".${advice}`);
    } else if (provider === "openai-compatible" && (typeof spec === "string" || !spec.base_url)) {
      report(source, [key], `Write this "${key}" as { provider: openai-compatible, base_url: …, name: … }.`);
    }
  }
}
