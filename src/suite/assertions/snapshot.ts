import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import { coarseOutput, withRoundedData } from "../../record/fingerprint.ts";
import { hideLike } from "../../record/hidden.ts";
import { stableOutput } from "../../record/volatile.ts";
import { writeAtomically } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { mapStrings, parseJson, sameJson } from "../../support/json.ts";
import type { Assertion, CheckResult, Observation } from "./assertion.ts";

const FOLDER = "__snapshots__";
const CONTROL_PICTURES = 0x2400;

export function snapshotFile(fixtureFile: string, stepId: string): string {
  // Lower case, because two ids that differ only in case would share a file on Windows and macOS.
  const safe = stepId
    .toLowerCase()
    .replace(/[^a-z0-9_-]/g, "_")
    .slice(0, 60);
  const step = safe === stepId ? safe : `${safe}~${sha256(stepId).slice(0, 8)}`;
  // Not `.snap`: Jest and Vitest would call the file obsolete, and delete it on their next update.
  return join(dirname(fixtureFile), FOLDER, `${basename(fixtureFile)}.${step}.txt`);
}

/** Shows as ␍, ␊ and the like the characters that git and editors change, so that a change in them still counts. */
function showControls(text: string): string {
  const picture = (control: string): string => String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0));
  return text.replace(/[^\t\n -\uffff]|\n$/g, picture);
}

function snapshotOf(
  { output, structured, structured_text, volatile, redact }: Observation,
  form = stableOutput,
): string {
  const parts = [form(redact(output), volatile)];
  if (structured !== undefined && (structured_text || !sameJson(structured, parseJson(output)))) {
    const data = form(redact(structured_text ?? JSON.stringify(mapStrings(structured, redact))), volatile);
    if (data !== parts[0] || !structured_text) parts.push("--- structuredContent ---", data);
  }
  return decode(Buffer.from(`${showControls(parts.join("\n"))}\n`));
}

/** Whether a stored snapshot fits, whichever secrets were set when it was written. */
function fits(stored: string, received: string, { redact, hasAllSecrets }: Observation): boolean {
  const expected = redact(stored);
  return stored === received || expected === (hasAllSecrets ? received : hideLike(received, expected));
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder()
    .decode(bytes)
    .replaceAll("\r\n", "\n")
    .replace(/(?<!\n)\n+$/, "");
}

export const snapshot: Assertion<boolean> = {
  description: "The masked output equals its file under __snapshots__, which --update-snapshots writes.",
  shape: z.boolean(),
  hasEffects: true,
  isActive: (enabled) => enabled,
  check(_enabled, seen): CheckResult {
    const { file, mode } = seen.snapshot;
    const name = `${FOLDER}/${basename(file)}`;
    const received = snapshotOf(seen);
    const expected = existsSync(file) ? decode(readFileSync(file)) : undefined;
    if (expected !== received && (mode === "update" || (mode === "write-missing" && expected === undefined))) {
      writeAtomically(file, `${received}\n`);
      return { passed: true, message: `${expected === undefined ? "Wrote" : "Updated"} ${name}` };
    }
    const matched = { passed: true, message: `Output matches ${name}` };
    if (expected !== undefined && fits(expected, received, seen)) return matched;
    // As 1.0.0 would have written it.
    const coarse = snapshotOf(withRoundedData(seen), coarseOutput);
    if (expected !== undefined && fits(expected, coarse, seen)) return matched;
    const [problem, remedy] =
      expected === undefined
        ? [`${name} is missing`, "Run with --update-snapshots and commit it"]
        : [`Output differs from ${name}`, "If that is intended, run with --update-snapshots"];
    const message = `${problem}. ${mode === "keep" ? "It is written only when the step's other assertions pass" : remedy}`;
    return {
      passed: false,
      message,
      expected: expected ?? "",
      received: expected?.includes("<timestamp>") ? coarse : received,
    };
  },
  loosening: () => undefined,
};
