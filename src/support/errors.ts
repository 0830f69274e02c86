/** A user's mistake that leaves nothing to judge. Front ends show its message, without a stack, and exit 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

export interface Problem {
  file: string;
  line?: number;
  message: string;
}

/** Every problem found in the fixtures and the config. */
export class InvalidFilesError extends UsageError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ file, line, message }) => `${file}${line ? `:${line}` : ""}: ${message}`).join("\n"));
    this.problems = problems;
  }
}

/** A model call is needed and cannot be made: there is no key, or `--model-calls none` forbids it. */
export class ModelUnavailableError extends Error {
  override name = "ModelUnavailableError";
}

export function messageOf(error: unknown): string {
  // Not `instanceof`: under Jest, Node's own errors come from another realm.
  return (error as Error | undefined)?.message ?? String(error);
}
