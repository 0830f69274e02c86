import { UsageError } from "../../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";

/** A test case lacks something that a metric needs. Named as in DeepEval, where `skipOnMissingParams` skips it. */
export class MissingTestCaseParamsError extends UsageError {
  override name = "MissingTestCaseParamsError";
}

export type Spelling = (camelCaseName: string) => string;

export const snakeCase: Spelling = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * Reads one object of a test case, and names the whole path of a field that is wrong. DeepEval's Python package
 * mixes snake_case and camelCase in one dump and writes null for what is absent, so each field is read either way.
 */
export class Fields {
  readonly object: JsonObject;
  readonly #path: string;
  readonly #spell: Spelling;

  /** `spell` is how messages write the name of an absent field. */
  constructor(value: unknown, spell: Spelling = (name) => name, path = "") {
    if (!isJsonObject(value)) throw new TypeError(`${path || "A test case"} must be an object, not ${kindOf(value)}`);
    this.object = value;
    this.#path = path;
    this.#spell = spell;
  }

  get(name: string): Json | undefined {
    return this.object[name] ?? this.object[snakeCase(name)] ?? undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  pathOf(name: string): string {
    const written = [name, snakeCase(name)].find((key) => key in this.object) ?? this.#spell(name);
    return this.#path ? `${this.#path}.${written}` : written;
  }

  wrong(name: string, expected: string): TypeError {
    const value = this.get(name);
    const problem = value === undefined ? `is missing: it must be ${expected}` : `must be ${expected}`;
    return new TypeError(`${this.pathOf(name)} ${problem}`);
  }

  text(name: string): string {
    const value = this.get(name);
    if (typeof value !== "string") throw this.wrong(name, "a string");
    return value;
  }

  optionalText(name: string): string | undefined {
    return this.has(name) ? this.text(name) : undefined;
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const choice = choices.find((candidate) => candidate === this.get(name));
    if (choice === undefined) throw this.wrong(name, `one of ${choices.join(", ")}`);
    return choice;
  }

  inner(name: string, expected = "an object"): Fields {
    if (!isJsonObject(this.get(name))) throw this.wrong(name, expected);
    return new Fields(this.get(name), this.#spell, this.pathOf(name));
  }

  /** An absent list is an empty one. */
  list(name: string): Fields[] {
    const items = this.get(name) ?? [];
    if (!Array.isArray(items)) throw this.wrong(name, "a list");
    const path = this.pathOf(name);
    return items.map((item, index) => new Fields(item, this.#spell, `${path}[${index}]`));
  }
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  return Array.isArray(value) ? "a list" : `a ${typeof value}`;
}
