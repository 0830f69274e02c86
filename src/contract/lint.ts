import { subschemasOf } from "../json-schema/walk.ts";
import type { LintFinding, LintLevels } from "../record/contract.ts";
import type { ServerRecord } from "../record/run.ts";
import { LINT_RULES } from "./lint-rules.ts";

export { LINT_RULES };

/** What real clients would refuse in a server, errors first, with one finding for each rule and subject. */
export function lintServer(server: ServerRecord, levels: LintLevels): LintFinding[] {
  const tools = (server.contract?.tools ?? []).map((tool) => ({ ...tool, subschemas: subschemasOf(tool.inputSchema) }));
  const findings = LINT_RULES.flatMap((rule): LintFinding[] => {
    const level = levels[rule.id] ?? rule.level;
    if (level === "off") return [];
    const messages = new Map(rule.check({ server, tools }).map(({ subject, message }) => [subject, message]));
    return Array.from(messages, ([subject, message]) => ({
      rule: rule.id,
      level,
      server: server.id,
      subject,
      message,
    }));
  });
  return findings.sort((a, b) => Number(b.level === "error") - Number(a.level === "error"));
}
