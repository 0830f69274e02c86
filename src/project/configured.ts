import type { Configured } from "../record/configured.ts";
import type { RunRecord } from "../record/run.ts";
import { DEFAULT_SETTINGS, gateSettingsOf } from "../record/settings.ts";
import type { Project } from "./project.ts";

/** What the project's own file says, whatever flags and inputs made of it. */
export function configuredIn({ config, options }: Project): Configured {
  const settings = { ...DEFAULT_SETTINGS, ...config.settings };
  return {
    gate: gateSettingsOf(settings),
    timeout: settings.timeout,
    mask: config.mask,
    probe: settings.probe,
    probe_skip: config.probe?.skip ?? [],
    overridden: Object.keys(options.overrides ?? {}),
  };
}

/** The project, probing all that the base's file has probed. A flag or an input still wins. */
export function withProbesOf(base: RunRecord | undefined, project: Project): Project {
  if (!base?.configured?.probe || project.options.overrides?.probe !== undefined) return project;
  return { ...project, settings: { ...project.settings, probe: true } };
}
