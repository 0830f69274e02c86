import { addAbortListener } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ManagedProcess } from "../../client/process.ts";
import type { Redactor } from "../../record/redaction.ts";
import type { Variables } from "../../record/secrets.ts";
import { logTail } from "../../runner/recording.ts";
import { findProgram } from "./relocate.ts";

interface SetupOptions {
  cwd: string;
  env: Variables;
  redactor: Redactor;
  signal: AbortSignal | undefined;
}

/** Runs the shell command that builds a checkout. Resolves with what went wrong, or undefined. */
export async function runSetup(
  setup: string,
  { cwd, env, redactor, signal }: SetupOptions,
): Promise<string | undefined> {
  signal?.throwIfAborted();
  // As in a workflow's `run:`, it is bash, and the first line that fails ends it.
  // With a socket for its input, as Node gives it, bash would read .bashrc, which may put the user's tools first again.
  const build = new ManagedProcess({ command: findBash(env, cwd), args: ["--norc", "-e", "-c", setup], cwd, env });
  build.keepLog(build.child.stdout);
  build.child.stdin.end();
  const listener = signal && addAbortListener(signal, () => void build.stop());
  const how = await build.ended;
  listener?.[Symbol.dispose]();
  await build.stop();
  signal?.throwIfAborted();
  return build.child.exitCode === 0 ? undefined : `setup ${how}\n${logTail(build.log(), redactor)}`.trim();
}

/** On Windows it is Git's bash, as in a workflow. The one on PATH may be WSL's, which runs on another system. */
function findBash(env: Variables, cwd: string): string {
  const git = process.platform === "win32" && findProgram("git", env, cwd);
  const beside = git ? ["../../bin/bash.exe", "../../../bin/bash.exe"].map((path) => join(git, path)) : [];
  return beside.find(existsSync) ?? "bash";
}
