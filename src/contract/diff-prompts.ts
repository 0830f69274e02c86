import type { Prompt } from "../record/contract.ts";
import type { Json } from "../support/json.ts";
import { compareProse, type SubjectChange } from "./changes.ts";
import { diffList } from "./diff-list.ts";
import { compareMeta } from "./diff-meta.ts";
import { gradeSchema } from "./schema/grade.ts";

export function diffPrompts(base: Prompt[], head: Prompt[], used: Set<string>): SubjectChange[] {
  return diffList(base, head, {
    prefix: "Prompt ",
    nameOf: ({ name }) => name,
    traitsOf: (prompt) => ({ ...prompt, inputs: (prompt.arguments ?? []).map(({ name }) => name) }),
    compare: (before, after) => [
      ...gradeSchema(schemaOf(before), schemaOf(after), "input"),
      ...compareProse("its description", before.description, after.description),
      ...compareProse("its title", before.title, after.title),
      ...compareMeta(before._meta, after._meta),
    ],
    untested: (names) => (names.some((name) => used.has(name)) ? undefined : "no fixture uses it"),
  });
}

/** A prompt's arguments as an input schema, so that they are graded and worded like a tool's. */
function schemaOf(prompt: Prompt): Json {
  const list = prompt.arguments ?? [];
  return {
    properties: Object.fromEntries(
      list.map(({ name, title = "", description = "" }) => [name, { title, description }]),
    ),
    required: list.filter(({ required }) => required).map(({ name }) => name),
  };
}
