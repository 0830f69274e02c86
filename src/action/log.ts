import { type AnnotationProperties, error, getInput, info, warning } from "@actions/core";
import type { RunEvent } from "../record/events.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import { secretsInShellCommand } from "../record/secrets.ts";
import { progressLine } from "../report/progress.ts";
import { sanitizeForLog } from "../report/sanitize.ts";
import { clip } from "../support/words.ts";

/** The runner cuts an annotation at 4,096 characters. */
const LONGEST_ANNOTATION = 4000;

let redactor: Redactor | undefined;

/** For text that did not come through the pipeline, which redacts its own. The token is among the variables. */
export function redact(text: string): string {
  // A workflow may splice a secret into `setup`, whose output is quoted when it fails.
  redactor ??= createRedactor(process.env, secretsInShellCommand(getInput("setup")));
  return redactor.text(text);
}

const safe = (text: string): string => sanitizeForLog(redact(text));

export const logInfo = (text: string): void => info(safe(text));

export const logWarning = (text: string): void => warning(clip(safe(text), LONGEST_ANNOTATION));

export function logError(text: string, { title, ...place }: AnnotationProperties = {}): void {
  error(clip(safe(text), LONGEST_ANNOTATION), { ...place, title: title && clip(safe(title), 200) });
}

export function logEvent(event: RunEvent): void {
  const line = progressLine(event, true);
  if (line) info(line);
}
