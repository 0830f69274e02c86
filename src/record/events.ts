import type { CaseRecord } from "./run.ts";

/** Progress, with secrets already redacted. */
export type RunEvent =
  | { type: "run-started"; total: number }
  | { type: "case-finished"; result: CaseRecord; done: number; total: number }
  | { type: "notice"; message: string };

/** Passes each distinct message on once. */
export function withoutRepeats(tell: (message: string) => void): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) tell(message);
    told.add(message);
  };
}
