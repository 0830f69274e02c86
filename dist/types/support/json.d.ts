export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = {
    [key: string]: Json;
};
export declare function isJsonObject(value: unknown): value is JsonObject;
/** The value if it is an object, else an empty one: for reading what may be malformed. */
export declare function objectIn(value: unknown): JsonObject;
/** The value if it is a list, else an empty one. */
export declare function listIn(value: Json | undefined): Json[];
/** Whether it is a list or an object with nothing in it. */
export declare function isEmpty(value: Json | undefined): boolean;
/** The text's value, or undefined when it is not JSON. */
export declare function parseJson(text: string): Json | undefined;
/** JSON with sorted keys, so that equal values give equal text. */
export declare function canonicalJson(value: unknown, indent?: number): string;
/** Gives `take` the text of `canonicalJson(value, 2)` in pieces, so that no copy of a huge value is made. */
export declare function printInPieces(value: Json, take: (piece: string) => void, indent?: string): void;
/** A copy of the value with every string, at any depth, replaced. Keys stay. */
export declare function mapStrings(value: Json, replace: (text: string) => Json): Json;
export declare function sameJson(a: unknown, b: unknown): boolean;
/** A value as it reads inside text: text as it is, anything else as JSON. */
export declare function asText(value: unknown): string;
/** The text as it stands inside a JSON string. */
export declare function escapeAsJson(text: string): string;
/** The character as a `\u` escape, which JSON and JavaScript both read. */
export declare function escapeCharacter(character: string): string;
/** Replaces the matches of a global pattern that lie outside the strings of a JSON text. */
export declare function replaceOutsideStrings(json: string, pattern: RegExp, replace: (token: string) => string): string;
/** The token as a JSON string, which survives parsing and printing until `unwrapTokens` makes it bare again. */
export declare function wrapToken(token: string): string;
export declare function unwrapTokens(json: string, replacement?: string): string;
/** A quick way to rule out integers that parsing would round. */
export declare function mayLoseDigits(json: string): boolean;
/** Replaces each integer of a JSON text that parsing would round, such as a 64-bit id. */
export declare function replaceBigIntegers(json: string, replace: (digits: string) => string): string;
/** The part of a JSON text at this path, as JSON with all its digits. Undefined where plain parsing loses none. */
export declare function exactJsonAt(json: string, path: string[]): string | undefined;
