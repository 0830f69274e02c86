/** What differs between two runs of an unchanged server, beyond timestamps and UUIDs. */
export interface Volatile {
    /** Values of this run, such as its temp folder, each with the word that stands for it. */
    literals: Record<string, string>;
    /** The fixture's `mask` regexes. */
    patterns: string[];
    /** When the case ran. A number counts as a timestamp only if it is near this moment. */
    at: number;
}
type Replacer = (label: string, value: string) => string;
export declare function maskPatterns(text: string, patterns: string[], replace?: Replacer): string;
export declare function maskLiterals(text: string, literals: Volatile["literals"], replace?: Replacer): string;
/** Replaces each volatile value by `<label>`, or by what `replace` gives for it. */
export declare function maskText(text: string, { literals, patterns, at }: Volatile, replace?: Replacer): string;
/** An output in the form that snapshots and diffs compare: masked, and for JSON with sorted keys, one a line. */
export declare function stableOutput(output: string, volatile: Volatile): string;
export {};
