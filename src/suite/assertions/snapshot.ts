import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import { stableOutput } from "../../record/volatile.ts";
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

function snapshotOf({ output, structured, volatile, redact }: Observation): string {
  const parts = [stableOutput(redact(output), volatile)];
  if (structured !== undefined && !sameJson(structured, parseJson(output))) {
    const json = redact(JSON.stringify(mapStrings(structured, redact)));
    parts.push("--- structuredContent ---", stableOutput(json, volatile));
  }
  return showControls(parts.join("\n"));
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
    const bytes = Buffer.from(`${snapshotOf(seen)}\n`);
    const received = decode(bytes);
    const expected = existsSync(file) ? decode(readFileSync(file)) : undefined;
    if (expected === received) return { passed: true, message: `Output matches ${name}` };
    if (mode === "update" || (mode === "write-missing" && expected === undefined)) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
      return { passed: true, message: `${expected === undefined ? "Wrote" : "Updated"} ${name}` };
    }
    const message =
      expected === undefined
        ? `${name} is missing. Run with --update-snapshots and commit it`
        : `Output differs from ${name}. If that is intended, run with --update-snapshots`;
    return { passed: false, message, expected: expected ?? "", received };
  },
  loosening: () => undefined,
};
