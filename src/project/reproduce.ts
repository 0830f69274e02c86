import type { Baseline } from "../record/comparison.ts";
import { optionName } from "../record/settings.ts";
import type { Project } from "./project.ts";
import { redactorFor } from "./redactor.ts";

/** The command that gives the same run and comparison on a developer's machine. */
export function reproduceCommand(project: Project, baseline: Baseline): string {
  const { options, settings } = project;
  const { history_dir: _folder, db: _database, setup: _setup, ...overrides } = options.overrides ?? {};
  const record = baseline.state === "found" ? baseline.record : undefined;
  const against =
    record?.commit && !record.dirty
      ? { base: record.commit.slice(0, 12), setup: options.overrides?.setup }
      : { baseline: record?.run_id };
  const flags = { config: options.config, ...overrides, ...against };
  const words = Object.entries(flags).flatMap(([name, value]) => {
    if (name === "probe") return value ? "--probe" : "--no-probe";
    const text = name === "fixtures" ? settings.fixtures : String(value) || "none";
    return value === undefined ? [] : [`--${optionName(name)}`, quoteForShell(text)];
  });
  return redactorFor(project).text(["mcp-eval run", ...words].join(" "));
}

export function quoteForShell(word: string): string {
  return /^[\w./:=,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
