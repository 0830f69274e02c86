import { rangeOf } from "../../json-schema/forms.ts";
import { type JsonObject, listIn } from "../../support/json.ts";
import { valuesQuotedIn } from "./examples.ts";
import { isIdKey, type Knowledge } from "./knowledge.ts";
import { around } from "./literals.ts";
import { isPause, knownFor } from "./texts.ts";
import type { Slot } from "./values.ts";
import { keyOf, numberFor } from "./vocabulary.ts";

// The numbers to try in one slot.

const NUMBERS: [RegExp, number[]][] = [
  [/^lat|latitude/, [48.25, -33.5]],
  [/^(?:lng|lon)|longitude/, [11.75, -70.5]],
  [/year/, [2020, 2021]],
  [/timeout/, [20_000, 9000]],
  [/timestamp|since|until|oldest|latest|_at$/, [1_600_000_200, 1_610_000_100]],
  [/offset|skip|start|from|min/, [1, 3, 10]],
  [/length|char|byte|token|width|height|radius/, [40, 7, 300]],
];

export function numbersFor(slot: Slot, form: JsonObject, knowledge: Knowledge): number[] {
  const key = keyOf(slot.name);
  const [low, high] = rangeOf(form);
  if (isPause(key)) return [Math.max(low, form.type === "integer" ? 0 : 0.01)];
  const known = [...new Set(knownFor(slot, knowledge.known).map(({ value }) => Number(value)))].filter(Number.isFinite);
  const stated = [...listIn(form.examples), ...valuesQuotedIn(String(form.description ?? ""))]
    .map(Number)
    .filter(Number.isFinite);
  const own = isIdKey(key)
    ? [2 + numberFor(key, 90), 1, 2, 3]
    : (NUMBERS.find(([pattern]) => pattern.test(key))?.[1] ?? [2, 3, 1, 7]);
  const numbers = isIdKey(key)
    ? [...known, ...own]
    : [...own.slice(0, 1), ...known.slice(0, 2), ...own.slice(1), ...stated];
  const step = Number(form.multipleOf ?? 0);
  const allowed = [...numbers, (low + high) / 2, low + 1, low, high]
    .map((value) => (step > 0 ? Math.ceil(value / step) * step : form.type === "integer" ? Math.round(value) : value))
    .filter((value) => value >= low && value <= high && Math.abs(value) < 2 ** 40);
  return allowed.length > 0 ? [...allowed.filter((value) => value !== form.default), ...allowed] : [0];
}

export function edgeNumbers({ name }: Slot, form: JsonObject, { literals }: Knowledge): number[] {
  const key = keyOf(name);
  if (isPause(key) || /timeout/.test(key) || form.multipleOf) return [];
  const [low, high] = rangeOf(form);
  const isCounted = form.type === "integer" || isIdKey(key) || /count|limit|page|size|line|head|tail|max|num/.test(key);
  const stated = String(form.description ?? "").match(/(?<=(?:max\w*|up to|most|\d ?-)\W{0,3}(?:is |of )?)\d+/gi) ?? [];
  const bounds = around([...literals.of(name).numbers, ...stated.map(Number)].slice(0, 3));
  const edges = [Math.max(0, low), high <= 1_000_000 ? high : 1000, isCounted ? -1 : -2.75, 1, 12.5, ...bounds];
  return edges.filter((value) => value >= low && value <= high && (Number.isInteger(value) || !isCounted));
}
