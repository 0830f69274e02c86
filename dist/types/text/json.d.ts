export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = {
    [key: string]: Json;
};
export declare function isJsonObject(value: unknown): value is JsonObject;
/** The text's value, or undefined when it is not JSON. */
export declare function parseJson(text: string): Json | undefined;
/** JSON with sorted keys, so that equal values give equal text. */
export declare function canonicalJson(value: unknown, indent?: number): string;
/** A copy of the value with every string, at any depth, replaced. Keys stay. */
export declare function mapStrings(value: Json, replace: (text: string) => Json): Json;
export declare function sameJson(a: unknown, b: unknown): boolean;
/** A value as it reads inside text: text as it is, anything else as JSON. */
export declare function asText(value: unknown): string;
/** The text as it stands inside a JSON string. */
export declare function escapeAsJson(text: string): string;
/** The character as a `\u` escape, which JSON and JavaScript both read. */
export declare function escapeCharacter(character: string): string;
