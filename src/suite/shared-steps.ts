import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { memo } from "../support/collections.ts";
import { isJsonObject, type Json } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";
import { PHASES, useShape } from "./definition.ts";
import { displayPath, parseSources, readText } from "./read.ts";
import { checkShape } from "./shape.ts";
import { type Origin, originOf, report, type Source } from "./source.ts";

const MAX_STEPS = 100_000;

export interface SharedFiles {
  cwd: string;
  /** Each file is parsed once, however many cases use it. */
  parsed: Map<string, Promise<Source[]>>;
}

type Placed = [step: Json, origin: Origin];

/** Replaces each `use` in the case's lists of steps by the steps of its file, which keep their own file and lines. */
export async function includeSharedSteps(source: Source, files: SharedFiles): Promise<void> {
  for (const phase of PHASES) {
    const list = valueIn(source.value, [phase]);
    if (!Array.isArray(list) || !list.some(isUse)) continue;
    const placed = await stepsAt(source, [phase], files, [source.file]);
    list.length = 0;
    for (const [step] of placed) list.push(step);
    source.origins.set(list, new Map(placed.map(([, origin], index) => [index, origin])));
  }
}

function isUse(step: Json): boolean {
  return isJsonObject(step) && "use" in step;
}

/** `users` are the files that led here. */
async function stepsAt(source: Source, at: JsonPath, files: SharedFiles, users: string[]): Promise<Placed[]> {
  const placed: Placed[][] = [];
  let count = 0;
  for (const [index, step] of (valueIn(source.value, at) as Json[]).entries()) {
    const here = [...at, index];
    const steps: Placed[] = isUse(step)
      ? await stepsUsedAt(source, here, files, users)
      : [[step, originOf(source, here) as Origin]];
    placed.push(steps);
    count += steps.length;
    if (count <= MAX_STEPS) continue;
    report(source, here, `The shared steps come to more than the limit of ${MAX_STEPS}.`);
    return [];
  }
  return placed.flat();
}

async function stepsUsedAt(source: Source, at: JsonPath, files: SharedFiles, users: string[]): Promise<Placed[]> {
  const { use } = checkShape(source, at, useShape);
  if (use === undefined) return [];
  const { cwd, parsed } = files;
  const file = displayPath(cwd, use.replaceAll("\\", "/"));
  const refuse = (message: string): Placed[] => {
    report(source, [...at, "use"], message);
    return [];
  };
  if (users.includes(file))
    return refuse(`${file} would use itself: ${[...users.slice(users.indexOf(file)), file].join(" → ")}.`);
  if (!existsSync(resolve(cwd, file))) return refuse(`${use} does not exist. Paths start at the working directory.`);

  const [shared, second] = await memo(parsed, file, () => parseSources(file, readText(cwd, file)));
  const listAt = isJsonObject(shared?.value) && Object.keys(shared.value).join() === "steps" ? ["steps"] : [];
  const list = valueIn(shared?.value, listAt);
  if (!shared || second || !Array.isArray(list) || list.length === 0)
    return refuse(`${file} must hold one list of steps.`);

  source.problems.push(...shared.problems);
  const value = copyWithOrigins(shared.value, shared, source);
  return stepsAt({ ...source, file, value }, listAt, files, [...users, file]);
}

function copyWithOrigins(value: Json, from: Source, to: Source): Json {
  if (typeof value !== "object" || value === null) return value;
  const copyOf = (item: Json): Json => copyWithOrigins(item, from, to);
  const copy = Array.isArray(value)
    ? value.map(copyOf)
    : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)]));
  const origins = [...(from.origins.get(value) ?? [])];
  to.origins.set(copy, new Map(origins.map(([key, origin]) => [key, { ...origin, file: from.file }])));
  return copy;
}
