import type { ContractChange } from "../record/comparison.ts";
import type { Contract } from "../record/contract.ts";
import type { Usage } from "./coverage.ts";
import { diffCapabilities } from "./diff-capabilities.ts";
import { diffPrompts } from "./diff-prompts.ts";
import { diffResources, diffTemplates } from "./diff-resources.ts";
import { diffTools } from "./diff-tools.ts";
import { compareProse } from "./finding.ts";
import { foldFindings } from "./fold.ts";

/** What changed for one server's clients, graded, most severe first. */
export function diffContracts(
  base: Contract,
  head: Contract,
  { server, used, baseUsed }: { server: string; used: Usage; baseUsed: Usage },
): ContractChange[] {
  const onEitherSide = (kind: keyof Usage): Set<string> => new Set([...used[kind], ...baseUsed[kind]]);
  const read = onEitherSide("resources");
  const instructions = compareProse("its instructions", base.instructions, head.instructions);
  return foldFindings([
    ...diffCapabilities(base.capabilities, head.capabilities),
    ...instructions.map((remark) => ({ ...remark, subject: "instructions", opening: "The server" })),
    ...diffResources(base, head, read),
    ...diffTools(base.tools, head.tools, onEitherSide("tools")),
    ...diffPrompts(base.prompts, head.prompts, onEitherSide("prompts")),
    ...diffTemplates(base.resource_templates, head.resource_templates, read),
  ]).map((line) => ({ ...line, server }));
}
