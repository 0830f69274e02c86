import type { RunEvent } from "../record/events.ts";
import { progressLine } from "../report/progress.ts";
import { sanitizeForLog } from "../report/sanitize.ts";

export function hasColor(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR } = process.env;
  return FORCE_COLOR === undefined ? stream.isTTY === true && stream.hasColors() : !/^(?:0|false)$/.test(FORCE_COLOR);
}

/** A line of our own words, which may quote anyone's, on stdout. */
export function say(line: string): void {
  process.stdout.write(`${sanitizeForLog(line)}\n`);
}

export function warn(message: string): void {
  showProgress({ type: "notice", message });
}

export function showProgress(event: RunEvent): void {
  const line = progressLine(event, hasColor(process.stderr));
  if (line !== undefined) process.stderr.write(`${line}\n`);
}
