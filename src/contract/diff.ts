import type { ContractChange } from "../record/comparison.ts";
import type { Contract } from "../record/contract.ts";
import { isJsonObject, type JsonObject, objectIn } from "../support/json.ts";
import { compareProse, foldChanges, type SubjectChange } from "./changes.ts";
import type { Usage } from "./coverage.ts";
import { diffViews, withComparableMeta } from "./diff-meta.ts";
import { diffPrompts } from "./diff-prompts.ts";
import { diffReads, diffResources, diffTemplates } from "./diff-resources.ts";
import { diffTools } from "./diff-tools.ts";
import { withSameHidden } from "./hidden-values.ts";
import { codeList } from "./wording.ts";

/** What changed for one server's clients, graded, most severe first. */
export function diffContracts(
  recordedBase: Contract,
  recordedHead: Contract,
  { server, used, baseUsed }: { server: string; used: Usage; baseUsed: Usage },
): ContractChange[] {
  const [base, head] = withComparableMeta(...withSameHidden(recordedBase, recordedHead));
  const onEitherSide = (kind: "tools" | "resources" | "prompts"): Set<string> =>
    new Set([...used[kind], ...baseUsed[kind]]);
  const read = onEitherSide("resources");
  const instructions = compareProse("its instructions", base.instructions, head.instructions);
  return foldChanges([
    ...diffCapabilities(base.capabilities, head.capabilities),
    ...instructions.map((remark) => ({ ...remark, subject: "instructions", opening: "The server" })),
    ...diffResources(base, head, read),
    ...diffReads(baseUsed.mimeTypes, used.mimeTypes),
    ...diffTools(base, head, onEitherSide("tools")),
    ...diffViews(base, head),
    ...diffPrompts(base.prompts, head.prompts, onEitherSide("prompts")),
    ...diffTemplates(base.resource_templates, head.resource_templates, read),
  ]).map((line) => ({ ...line, server }));
}

function diffCapabilities(base: JsonObject, head: JsonObject): SubjectChange[] {
  const about = (severity: SubjectChange["severity"], verb: string, names: string[]): SubjectChange[] => {
    const text = `${verb} the ${names.length === 1 ? "capability" : "capabilities"} ${codeList(names)}`;
    return names.length === 0 ? [] : [{ severity, subject: "capabilities", opening: "The server", text }];
  };
  return [
    ...about("breaking", "no longer declares", missingFrom(head, base)),
    ...about("compatible", "now declares", missingFrom(base, head)),
  ];
}

/** The outermost capabilities, such as `resources.subscribe`, that are on in `offered` and not in `other`. */
function missingFrom(other: JsonObject, offered: JsonObject, prefix = ""): string[] {
  return Object.entries(offered).flatMap(([name, value]) => {
    const counterpart = Object.hasOwn(other, name) ? other[name] : undefined;
    // Python's SDK declares `experimental: {}`, a list with nothing in it.
    const isList = prefix === "" && (name === "experimental" || name === "extensions");
    if (isJsonObject(value) && (counterpart || isList)) {
      return missingFrom(objectIn(counterpart), value, `${prefix}${name}.`);
    }
    return value && !counterpart ? [prefix + name] : [];
  });
}
