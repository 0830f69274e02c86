import { isJsonObject, type Json, type JsonObject } from "../../../support/json.ts";
import { valueIn } from "../../../support/json-paths.ts";
import type { Made } from "../calls.ts";
import type { SourceLiterals } from "../literals.ts";
import { interleaved } from "../values.ts";
import { FAILED, TROUBLES } from "./reply-shapes.ts";
import { choicesFor } from "./reply-values.ts";

const MAX_PICKS = 10;
const MAX_ROUNDS = 10;
const TROUBLE = { message: "Made-up failure", field: "name", code: "INVALID" };

/** For each reply to come, the values of its fields that lead into a branch of the source which the call did not take. */
export function picksFor({ endpoints, call }: Made, literals: SourceLiterals): JsonObject[] {
  const isNew = (name: string, value: Json): boolean =>
    !call.exchanges.some(({ body }) => body.includes(JSON.stringify({ [name]: value }).slice(1, -1)));
  const fields = endpoints.flatMap(({ shape, read = [] }) =>
    [...read].map(([name, path]) => {
      const usual = valueIn(shape, path);
      if (path.length > 1 && (FAILED.test(name) || TROUBLES.test(name)))
        return { name, values: [Array.isArray(usual) ? [TROUBLE] : isJsonObject(usual) ? TROUBLE : TROUBLE.message] };
      // The items of a list have had their turns in one reply, unless a validator holds them to one value.
      const hasHadTurns = path.includes(0) && (!usual || typeof usual === "object");
      const isMeasure = Object.is([usual].flat()[0], 0);
      const choices = hasHadTurns ? [] : choicesFor(isMeasure ? 0 : usual, literals.of(name));
      return { name, values: choices.filter((value) => isMeasure || isNew(name, value)), isMeasure };
    }),
  );
  const alone = fields.map(({ name, values, isMeasure }) =>
    isMeasure ? [] : values.map((each) => ({ [name]: each })),
  );
  // A word may end the call, but no measure hides what another does.
  const together = Array.from({ length: MAX_ROUNDS }, (_, round) =>
    fields.flatMap(({ name, values, isMeasure }) =>
      isMeasure && round < values.length ? [[name, values[round]]] : [],
    ),
  );
  return [
    ...interleaved<JsonObject>(alone).slice(0, MAX_PICKS),
    ...together.filter(({ length }) => length > 0).map((entries) => Object.fromEntries(entries)),
  ];
}
