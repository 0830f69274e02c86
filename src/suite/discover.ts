import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { listOf } from "../support/shapes.ts";
import { didYouMean } from "../support/words.ts";
import { caseShape } from "./definition.ts";
import { displayPath, isJsonFile } from "./read.ts";
import { STEP_KINDS } from "./steps.ts";

export const isSearched = (folderName: string): boolean => !/^[._]|^node_modules$/.test(folderName);
export const hasFixtureEnding = (file: string): boolean => /\.(?:ya?ml|json)$/i.test(file);

/** The YAML and JSON files under the folder, from the working directory, in path order. */
export function findFiles(cwd: string, dir: string): string[] {
  const root = resolve(cwd, dir);
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`The fixtures folder ${dir} does not exist. "mcp-eval init" writes a first suite.`);
  if (!stats.isDirectory()) throw new UsageError(`${dir} is not a folder of fixtures.`);

  const visited = new Set<string>();
  const walk = (folder: string): string[] => {
    // A link may lead back to a folder that was already read.
    const real = realpathSync.native(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      // Dot files include editors' lock files and the `._` files of macOS.
      if (entry.name.startsWith(".")) return [];
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
      if (target?.isDirectory()) return isSearched(entry.name) ? walk(path) : [];
      return hasFixtureEnding(entry.name) && target?.isFile() !== false ? [displayPath(cwd, path)] : [];
    });
  };
  return walk(root).sort();
}

/** Whether a well-formed file was meant as a fixture, however badly, and is not data or a recorded conversation. */
export function isMeantAsFixture(file: string, value: Json): boolean {
  // A list of cases or of steps is a mistake to report.
  if (Array.isArray(value))
    return value.some((item) => isCheckedStep(item) || (isJsonObject(item) && holdsSteps(item)));
  // Without a plain space after its colons, a whole file is one YAML text.
  if (!isJsonObject(value)) return /\bsteps:/.test(String(value));
  const keys = Object.keys(value);
  if ("steps" in value || "server" in value || ("transcript" in value && "metrics" in value)) return true;
  if (holdsSteps(value)) return true;
  if (!("name" in value) || keys.some((key) => /^(?:turns|actual_?output)$/i.test(key))) return false;
  // Much JSON data has a name. It is told from a case that lacks its steps by keys that no case could have.
  const known = Object.keys(caseShape.shape);
  const isNear = (key: string): boolean => didYouMean(key, ["steps", "server", "transcript"]) !== "";
  const hasSteps = Object.values(value)
    .flat()
    .some((item) => isStep(item) && "id" in item);
  return !isJsonFile(file) || hasSteps || keys.every((key) => known.includes(key)) || keys.some(isNear);
}

function isStep(value: Json): value is JsonObject {
  return isJsonObject(value) && STEP_KINDS.some((kind) => kind in value);
}

function isCheckedStep(value: Json): boolean {
  return isStep(value) && "expect" in value;
}

function isCase(value: Json): boolean {
  return isJsonObject(value) && Array.isArray(value.steps) && value.steps.some(isStep);
}

/** Under a misspelt key, under another key, or inside a wrapper such as `cases`. */
function holdsSteps(object: JsonObject): boolean {
  return Object.entries(object).some(([key, value]) => {
    const items = listOf(value);
    return (
      items.some((item) => isCheckedStep(item) || isCase(item)) ||
      (items.some(isStep) && didYouMean(key, ["steps"]) !== "")
    );
  });
}
