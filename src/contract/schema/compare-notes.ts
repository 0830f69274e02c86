import type { PathStep } from "../../json-schema/walk.ts";
import { isJsonObject } from "../../support/json.ts";
import { code, proseVerb } from "../wording.ts";
import type { Context, Difference } from "./difference.ts";
import type { SchemaDocument } from "./document.ts";
import { NOTE_KEYWORDS, type Note, type Shape } from "./normalise.ts";

/** Changes to what a model reads about one value. */
export function compareNotes(step: PathStep, base: Shape, head: Shape, context: Context): Difference[] {
  context.base.spend(base.notes.length + head.notes.length);
  return NOTE_KEYWORDS.flatMap((keyword): Difference[] => {
    const [was, is] = [textsOf(base, keyword), textsOf(head, keyword)];
    const isWritten = (text: string): boolean =>
      keyword !== "title" || ![context.base, context.head].some((document) => isGeneratedTitle(text, step, document));
    const dropped = [...was].filter((text) => !is.has(text) && isWritten(text));
    const added = [...is].filter((text) => !was.has(text) && isWritten(text));
    // Inner notes come and go when a `$ref` is inlined or a union gains or loses a branch, which is no change of wording.
    const isInnerOnly = [...was][0] === [...is][0] && (dropped.length === 0 || added.length === 0);
    if (isInnerOnly || dropped.length + added.length === 0) return [];
    return [{ grade: "routing", step, ...describe(keyword, dropped.join("\n"), added.join("\n")) }];
  });
}

function textsOf({ notes }: Shape, keyword: Note["keyword"]): Set<string> {
  return new Set(notes.filter((note) => note.keyword === keyword).map(({ text }) => text));
}

/** Pydantic titles each schema with the name of its function, field or class. */
function isGeneratedTitle(title: string, step: PathStep, { root }: SchemaDocument): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const definitions = isJsonObject(root) ? (root.$defs ?? root.definitions) : undefined;
  return (
    step === "" || letters(title) === letters(step) || (isJsonObject(definitions) && Object.hasOwn(definitions, title))
  );
}

function describe(keyword: Note["keyword"], before: string, after: string): Omit<Difference, "grade"> {
  if (keyword === "deprecated")
    return { say: (place) => `${after ? "now" : "no longer"} marks ${place} as deprecated` };
  if (keyword !== "default")
    return { say: (place) => `${proseVerb(before, after)} the ${keyword} of ${place}`, before, after };
  const [from, to] = [code(before, 60), code(after, 60)];
  if (before && after) return { say: (place) => `changed the default of ${place} from ${from} to ${to}` };
  return {
    say: (place) => (after ? `added the default ${to} to ${place}` : `dropped the default ${from} from ${place}`),
  };
}
