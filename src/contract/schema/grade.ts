import { memo } from "../../support/collections.ts";
import { type Json, sameJson } from "../../support/json.ts";
import type { Remark } from "../changes.ts";
import { codeList } from "../wording.ts";
import { collectDifferences, type PlacedDifference } from "./collect.ts";
import { type Context, isBreaking, type Side } from "./difference.ts";
import { createBudget, openDocument, Undecidable } from "./document.ts";
import { explorePairs } from "./explore.ts";
import { createNormaliser, type Shape } from "./normalise.ts";
import { createReader, type Reader } from "./unmodelled.ts";

/** More places than this with the same difference share one sentence. */
const MAX_PLACES_APART = 3;
const RISK = { input: "may refuse calls that worked", output: "may break clients that read it" };

/**
 * What changed between two versions of a tool's schema: normalise each into variants, explore the pairs of their
 * parts, then collect the differences that no branch of a union makes up for.
 */
export function gradeSchema(base: Json, head: Json, side: Side): Remark[] {
  try {
    return remarksOn(findDifferences(base, head, side), side);
  } catch (error) {
    const isTooDeep = (error as Error).name === "RangeError";
    if (!isTooDeep && !(error instanceof Undecidable)) throw error;
    const cause = isTooDeep ? "it is nested too deeply to compare" : (error as Error).message;
    return [{ severity: "breaking", text: `changed its ${side} schema in a way that ${RISK[side]}: ${cause}` }];
  }
}

function findDifferences(base: Json, head: Json, side: Side): PlacedDifference[] {
  const [baseText, headText] = [JSON.stringify(base), JSON.stringify(head)];
  if (baseText === headText || (baseText.length === headText.length && sameJson(base, head))) return [];
  const compare = (isLiteral: boolean): { differences: PlacedDifference[]; context: Context } => {
    const spend = createBudget(baseText.length + headText.length);
    const read = (root: Json, text: string): Reader =>
      createReader(createNormaliser(openDocument(root, text, spend, isLiteral)));
    const context = { side, base: read(base, baseText), head: read(head, headText) };
    const pairs = explorePairs(rootShape(context.base, side), rootShape(context.head, side), context);
    return { differences: collectDifferences(pairs), context };
  };
  const { differences, context } = compare(false);
  if (!context.head.reading.madeADifference || differences.some(isBreaking)) return differences;
  // What head means is safe, but a server or a client that validates takes it at its word.
  const refused = compare(true).differences.filter(isBreaking);
  return [...differences, ...refused.map((difference): PlacedDifference => ({ ...difference, grade: "may" }))];
}

/** Arguments are an object whatever the schema says, and one that declares no properties takes none. */
function rootShape({ root, shapeOf }: Reader, side: Side): Shape {
  const shape = shapeOf([root]);
  if (side === "output") return shape;
  const objects = shape.variants.filter(({ type }) => type === "object");
  return {
    ...shape,
    variants: objects.map((object) => (object.properties ? object : { ...object, properties: new Map() })),
  };
}

function remarksOn(differences: PlacedDifference[], side: Side): Remark[] {
  const alike = new Map<string, Map<string, PlacedDifference>>();
  for (const difference of differences) {
    const { grade, say, path, before, branch } = difference;
    const byPlace = memo(alike, `${grade} ${say("")} ${path === ""}`, () => new Map<string, PlacedDifference>());
    const place = JSON.stringify([path, before]);
    const isInOthers = byPlace.has(place) && byPlace.get(place)?.branch !== branch;
    byPlace.set(place, isInOthers ? { ...difference, branch: undefined } : difference);
  }
  return [...alike.values()].flatMap((byPlace) => {
    const group = [...byPlace.values()];
    return (group.length > MAX_PLACES_APART ? [group] : group.map((one) => [one])).map((shared) =>
      remarkOn(shared, side),
    );
  });
}

function remarkOn(group: PlacedDifference[], side: Side): Remark {
  const { grade, say, path, before, branch, cause } = group[0] as PlacedDifference;
  const paths = codeList([...new Set(group.map((difference) => difference.path))]);
  const place = side === "input" ? (path ? paths : "its arguments") : path ? `output ${paths}` : "its output";
  const prose = (end: "before" | "after"): string =>
    group
      .filter((difference) => difference[end])
      .map((difference) => (group.length > 1 ? `${difference.path}: ${difference[end]}` : difference[end]))
      .join("\n");
  const isInBranch = branch && group.every((difference) => difference.branch === branch);
  const text = isInBranch ? `${say(place)} in ${branch}` : say(place);
  return {
    severity: grade === "may" ? "breaking" : grade,
    text: grade === "may" ? `${text}, which ${RISK[side]}` : text,
    ...(before !== undefined && { before: prose("before"), after: prose("after") }),
    ...(cause && { cause }),
  };
}
