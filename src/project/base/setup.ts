import { addAbortListener } from "node:events";
import { ManagedProcess } from "../../client/process.ts";
import type { Redactor } from "../../record/redaction.ts";
import type { Variables } from "../../record/secrets.ts";
import { logTail } from "../../runner/recording.ts";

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
  const shell =
    process.platform === "win32"
      ? { command: setup, args: [], shell: true }
      : { command: "bash", args: ["-e", "-c", setup] };
  const build = new ManagedProcess({ ...shell, cwd, env });
  build.keepLog(build.child.stdout);
  build.child.stdin.end();
  const listener = signal && addAbortListener(signal, () => void build.stop());
  const how = await build.ended;
  listener?.[Symbol.dispose]();
  await build.stop();
  signal?.throwIfAborted();
  return build.child.exitCode === 0 ? undefined : `setup ${how}\n${logTail(build.log(), redactor)}`.trim();
}
