import type { PathStep } from "../../json-schema/walk.ts";
import type { Reader } from "./unmodelled.ts";
import type { Schemas } from "./variant.ts";

/** Inputs may only widen, and outputs may only narrow. */
export type Side = "input" | "output";

export interface Context {
  side: Side;
  base: Reader;
  head: Reader;
}

export interface Difference {
  /** `may`: it cannot be shown to be safe, so it counts as breaking. */
  grade: "breaking" | "may" | "routing" | "compatible";
  /** The member that it is about, when that is not the compared value itself. */
  step?: PathStep;
  /** The sentence after the tool's name, given the words for where the difference is. */
  say(place: string): string;
  before?: string;
  after?: string;
  /** As in `Remark`. */
  cause?: string;
}

/** A property or item that both sides have, still to be compared. */
export interface Member {
  step: PathStep;
  base: Schemas;
  head: Schemas;
}

/** The grade of a change that allows fewer values than before, or more. */
export function gradeOf(side: Side, narrows: boolean): "breaking" | "compatible" {
  return narrows === (side === "input") ? "breaking" : "compatible";
}

export const isBreaking = ({ grade }: Difference): boolean => grade === "breaking" || grade === "may";
