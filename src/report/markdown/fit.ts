import type { Section } from "../view/document.ts";
import { itemInFull, itemTitle } from "./blocks.ts";

/** A section, and the Markdown of those of its items that fit. */
export interface Fitted {
  section: Section;
  items: string[];
}

/** Room for a section's heading, its fold and its line about what was left out. */
const SECTION_FRAME = 160;
const FIRST_ITEMS = 3;
const ITEMS_IN_FULL = 25;

/**
 * Shares `room` characters among the sections, most important first. Each open section gets its first few items
 * before any gets the rest, so that a thousand regressions cannot hide one breaking change.
 */
export function fitSections(sections: Section[], room: number): Fitted[] {
  const fitted = sections.map((section): Fitted => ({ section, items: [] }));
  const open = fitted.filter(({ section }) => !section.folded);
  let left = room;

  function fill({ section, items }: Fitted, upTo: number, share: number): void {
    for (const item of section.items.slice(items.length, upTo)) {
      const frame = items.length === 0 ? SECTION_FRAME : 0;
      const available = left - frame;
      const markdown = items.length < ITEMS_IN_FULL ? itemInFull(item, available * share) : itemTitle(item);
      if (markdown.length > available) return;
      items.push(markdown);
      left -= frame + markdown.length;
    }
  }

  for (let upTo = 1; upTo <= FIRST_ITEMS; upTo++) for (const entry of open) fill(entry, upTo, 1 / 2);
  for (const entry of open) fill(entry, ITEMS_IN_FULL, 1 / 2);
  for (const entry of fitted) fill(entry, Infinity, 1);
  return fitted;
}
