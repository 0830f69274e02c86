import type { Redactor } from "../../record/redaction.ts";
import { UsageError } from "../../support/errors.ts";
import { isJsonObject } from "../../support/json.ts";
import { clip } from "../../support/words.ts";
import type { TestCase } from "./test-cases.ts";

const NAME_LIMIT = 80;

/** An unnamed case goes by its first request, not its position, so that adding a case does not rename the others. */
export function caseNames(testCases: TestCase[], redactor: Redactor): string[] {
  return madeUnique(
    testCases.map((testCase, index) => {
      if (!isJsonObject(testCase as unknown)) throw new UsageError(`testCases[${index}] is not a test case`);
      if (testCase.name) return redactor.text(String(testCase.name));
      const request = redactor
        .text(String(firstRequest(testCase) ?? ""))
        .replace(/\s+/g, " ")
        .trim();
      return clip(request, NAME_LIMIT) || "unnamed";
    }),
  );
}

function firstRequest(testCase: TestCase): string | undefined {
  if (!("turns" in testCase) || !Array.isArray(testCase.turns)) return "input" in testCase ? testCase.input : undefined;
  return testCase.turns.find((turn) => turn?.role === "user")?.content;
}

/** Numbers the repeats: `a`, `a (2)`, `a (3)`. */
export function madeUnique(names: string[]): string[] {
  const taken = new Set(names);
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumber.get(name) ?? 0) + 1;
    while (number > 1 && taken.has(`${name} (${number})`)) number++;
    lastNumber.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}
