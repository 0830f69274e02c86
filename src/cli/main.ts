import { CommanderError } from "commander";
import { messageOf, UsageError } from "../record/errors.ts";
import { Interrupted } from "../record/interrupt.ts";
import { sanitizeForLog } from "../report/sanitize.ts";
import { createProgram } from "./program.ts";

const PASSED = 0;
const GATE_FAILED = 1;
const NOTHING_JUDGED = 2;

export async function main(): Promise<void> {
  // If the event loop ever runs dry with the command unfinished, that must not read as a pass.
  process.exitCode = NOTHING_JUDGED;
  // A reader that has seen enough, such as `head`, must not change the verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  let status = NOTHING_JUDGED;
  try {
    await createProgram((passed) => {
      status = passed ? PASSED : GATE_FAILED;
    }).parseAsync();
  } catch (error) {
    status = explain(error);
  }
  // Exit without waiting for idle sockets, but only once pipes have taken all the output.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(status);
}

function explain(error: unknown): number {
  // Commander has already printed its own.
  if (error instanceof CommanderError) return error.exitCode === 0 ? PASSED : NOTHING_JUDGED;
  const { syscall, stack } = error as NodeJS.ErrnoException;
  const isExpected = error instanceof UsageError || error instanceof Interrupted || syscall !== undefined;
  process.stderr.write(`${sanitizeForLog((!isExpected && stack) || messageOf(error))}\n`);
  return error instanceof Interrupted ? error.exitCode : NOTHING_JUDGED;
}
