/** A user's mistake that leaves nothing to judge. Front ends show its message, without a stack, and exit 2. */
export declare class UsageError extends Error {
    name: string;
}
export interface Problem {
    file: string;
    line?: number;
    message: string;
}
/** Every problem found in the fixtures and the config. */
export declare class InvalidFilesError extends UsageError {
    readonly problems: Problem[];
    constructor(problems: Problem[]);
}
/** A model call is needed and cannot be made: there is no key, or `--model-calls none` forbids it. */
export declare class ModelUnavailableError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
