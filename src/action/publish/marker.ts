import type { WorkflowRun } from "../job.ts";
import { fingerprint } from "../names.ts";

/** Which run wrote a comment's present text, and about which commit. */
export interface Stamp {
  run: number;
  attempt: number;
  commit: string;
}

/** A comment's last line. It goes last so that the verdict is first, and so that no quoted text can pass for it. */
export function writeMarker(key: string, run: WorkflowRun, commit: string): string {
  return `<!-- mcp-eval ${fingerprint(key, run.workflow)} run=${run.id}.${run.attempt} commit=${commit} -->`;
}

/** The stamp of a comment that belongs to this key and workflow. */
export function readMarker(body: string, key: string, { workflow }: WorkflowRun): Stamp | undefined {
  const marker = /<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+) -->$/.exec(body.trimEnd().slice(-200));
  if (marker?.[1] !== fingerprint(key, workflow)) return undefined;
  return { run: Number(marker[2]), attempt: Number(marker[3]), commit: marker[4] ?? "" };
}
