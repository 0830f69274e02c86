import type { Subschema } from "../../json-schema/walk.ts";
import type { Contract, LintFinding, Tool } from "../../record/contract.ts";
import type { ServerRecord } from "../../record/run.ts";
import { type JsonObject, objectIn } from "../../support/json.ts";
import { code } from "../wording.ts";

export type LintProblem = Pick<LintFinding, "subject" | "message">;

/** A tool with the parts of its two schemas, which are walked once for all rules. */
export type WalkedTool = Tool & { inputParts: Subschema[]; outputParts: Subschema[] };

export interface LintTarget {
  server: ServerRecord;
  contract?: Contract;
  tools: WalkedTool[];
}

type Check = (target: LintTarget) => LintProblem[];

export interface LintRule {
  id: string;
  level: LintFinding["level"];
  reason: string;
  check: Check;
}

/** The rest of a sentence that starts with the subject, or nothing when all is well. */
export type Complaint = string | false;

export function eachTool(complain: (tool: WalkedTool, server: ServerRecord) => Complaint): Check {
  return ({ server, tools }) => tools.flatMap((tool) => problem(tool.name, complain(tool, server)));
}

export function eachInputPart(complain: (schema: JsonObject) => Complaint): Check {
  return ({ tools }) =>
    tools.flatMap(({ name, inputParts }) =>
      inputParts.flatMap(({ schema, path }) => problem(dotted(name, path), complain(schema))),
    );
}

export function problem(subject: string, complaint: Complaint): LintProblem[] {
  return complaint ? [{ subject, message: `${code(subject)} ${complaint}` }] : [];
}

export function dotted(...parts: string[]): string {
  return parts.filter(Boolean).join(".");
}

export function inputOf({ inputSchema }: Tool): JsonObject {
  return objectIn(inputSchema);
}
