import type { ContractChange } from "../record/comparison.ts";
import { proseVerb } from "./wording.ts";

/** A change, before it is known whose it is. */
export interface Remark extends Pick<ContractChange, "severity" | "before" | "after"> {
  /** The sentence after its subject, such as "now requires `reason`". */
  text: string;
}

export interface Finding extends Remark {
  subject: string;
  /** How the sentence starts, such as "Prompt `review`". */
  opening: string;
  /** Said last, such as "no fixture calls it". */
  aside?: string;
}

/** `what` ends the sentence, as in "changed its description". Space around the text is no change. */
export function compareProse(what: string, base: unknown, head: unknown): Remark[] {
  const [before, after] = [textOf(base), textOf(head)];
  return before === after ? [] : [{ severity: "routing", text: `${proseVerb(before, after)} ${what}`, before, after }];
}

function textOf(prose: unknown): string {
  return typeof prose === "string" ? prose.trim() : "";
}
