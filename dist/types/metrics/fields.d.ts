import { UsageError } from "../record/errors.ts";
import { type Json, type JsonObject } from "../text/json.ts";
/** A test case lacks something that a metric needs. Named as in DeepEval, where `skipOnMissingParams` skips it. */
export declare class MissingTestCaseParamsError extends UsageError {
    name: string;
}
export type Spelling = (camelCaseName: string) => string;
export declare const snakeCase: Spelling;
/**
 * Reads one object of a test case, and names the whole path of a field that is wrong. DeepEval's Python package
 * mixes snake_case and camelCase in one dump and writes null for what is absent, so each field is read either way.
 */
export declare class Fields {
    #private;
    readonly object: JsonObject;
    /** `spell` is how messages write the name of an absent field. */
    constructor(value: unknown, spell?: Spelling, path?: string);
    get(name: string): Json | undefined;
    has(name: string): boolean;
    pathOf(name: string): string;
    wrong(name: string, expected: string): TypeError;
    text(name: string): string;
    optionalText(name: string): string | undefined;
    oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice;
    inner(name: string, expected?: string): Fields;
    /** An absent list is an empty one. */
    list(name: string): Fields[];
}
