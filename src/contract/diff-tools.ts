import type { Contract, Tool } from "../record/contract.ts";
import { canonicalJson, type JsonObject, objectIn, sameJson } from "../support/json.ts";
import { wordsOf } from "../support/words.ts";
import { compareProse, type Remark, type SubjectChange } from "./changes.ts";
import { diffList } from "./diff-list.ts";
import { appComparer } from "./diff-meta.ts";
import { gradeSchema } from "./schema/grade.ts";
import { code } from "./wording.ts";

/** What MCP says that each hint is when a tool does not give it. */
const DEFAULT_HINTS: JsonObject = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

const READING_VERB = /^(get|list|read|search|find|show|describe|check|preview|can)$/;
const DESTROYING_VERB = /^(delete|remove|drop|destroy|purge|wipe|erase|truncate|kill|revoke|overwrite)$/;

export function diffTools(base: Contract, head: Contract, called: Set<string>): SubjectChange[] {
  const compareApps = appComparer(base, head);
  return diffList(base.tools, head.tools, {
    prefix: "",
    nameOf: ({ name }) => name,
    traitsOf: (tool) => ({ ...tool, title: titleOf(tool), inputs: argumentNames(tool) }),
    compare: (before, after) => [
      ...gradeSchema(before.inputSchema ?? true, after.inputSchema ?? true, "input"),
      ...compareOutputs(before, after),
      ...compareTaskSupport(before, after),
      ...compareProse("its description", before.description, after.description),
      ...compareProse("its title", titleOf(before), titleOf(after)),
      ...compareHints(before, after),
      ...compareApps(before, after),
    ],
    untested: (names) => (names.some((name) => called.has(name)) ? undefined : "no fixture calls it"),
  });
}

function titleOf({ title, annotations }: Tool): string | undefined {
  return title ?? (typeof annotations?.title === "string" ? annotations.title : undefined);
}

function argumentNames({ inputSchema }: Tool): string[] {
  return Object.keys(objectIn(objectIn(inputSchema).properties));
}

function compareOutputs({ outputSchema: base }: Tool, { outputSchema: head }: Tool): Remark[] {
  if (base == null) return head == null ? [] : [{ severity: "compatible", text: "now has an output schema" }];
  return head == null
    ? [{ severity: "breaking", text: "no longer has an output schema" }]
    : gradeSchema(base, head, "output");
}

function compareTaskSupport(base: Tool, head: Tool): Remark[] {
  const [before, after] = [base, head].map(({ execution }) => execution?.taskSupport ?? "forbidden");
  if (sameJson(before, after)) return [];
  if (after === "optional") return [{ severity: "compatible", text: "can now be called with or without a task" }];
  if (after === "required") return [{ severity: "breaking", text: "must now be called as a task" }];
  if (after === "forbidden") return [{ severity: "breaking", text: "can no longer be called as a task" }];
  return [
    {
      severity: "breaking",
      text: `set \`taskSupport\` to ${code(canonicalJson(after))}, which may refuse calls that worked`,
    },
  ];
}

function compareHints(base: Tool, head: Tool): Remark[] {
  const [before, after] = [hintsOf(base), hintsOf(head)];
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => (after.has(name) ? code(`${name}: ${after.get(name)}`) : `no ${code(name)}`));
  if (changes.length === 0) return [];
  const text = `now has ${changes.join(", ")}`;
  return isDestructive(base) && head.annotations?.readOnlyHint === true
    ? [{ severity: "breaking", text: `was destructive and ${text}, so clients stop asking the user before a call` }]
    : [{ severity: "routing", text }];
}

/** With no hints a tool is destructive only by default, and most such tools read. Then its name decides. */
function isDestructive({ name, annotations = {} }: Tool): boolean {
  const { readOnlyHint, destructiveHint } = annotations;
  if (readOnlyHint === true || destructiveHint === false) return false;
  if (readOnlyHint === false || destructiveHint === true) return true;
  const verb = wordsOf(name).find((word) => READING_VERB.test(word) || DESTROYING_VERB.test(word));
  return DESTROYING_VERB.test(verb ?? "");
}

function hintsOf({ annotations }: Tool): Map<string, string> {
  const given = Object.entries(annotations ?? {}).filter(([name, value]) => name !== "title" && value !== null);
  return new Map([...Object.entries(DEFAULT_HINTS), ...given].map(([name, value]) => [name, canonicalJson(value)]));
}
