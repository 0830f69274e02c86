import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

const PASSED = 0;
const GATE_FAILED = 1;
const NOTHING_JUDGED = 2;

export async function main(): Promise<void> {
  // If the event loop ever runs dry with the command unfinished, that must not read as a pass.
  process.exitCode = NOTHING_JUDGED;
  let lostOutput: Error | undefined;
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, must not change the verdict.
    if (error.code !== "EPIPE" && error.code !== "ECONNRESET" && error.code !== "EOF") lostOutput ??= error;
  });
  let status = NOTHING_JUDGED;
  try {
    await createProgram((passed) => {
      status = passed ? PASSED : GATE_FAILED;
    }).parseAsync();
  } catch (error) {
    // Commander has printed its own complaint, or the help that was asked for.
    if (!(error instanceof CommanderError)) status = (await import("./explain.ts")).explain(error) ?? NOTHING_JUDGED;
    else if (error.exitCode === 0) status = PASSED;
  }
  // Exit without waiting for idle sockets, but only once pipes have taken all the output.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  if (lostOutput && status < NOTHING_JUDGED) {
    process.stderr.write(`Cannot write the output: ${lostOutput.message}\n`);
    status = NOTHING_JUDGED;
  }
  process.exit(status);
}
