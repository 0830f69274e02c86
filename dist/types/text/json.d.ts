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
