// Which servers run in the sandbox. Its code is loaded only when one does.
import type { Settings } from "../record/settings.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { UsageError } from "../support/errors.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { mentions } from "./tmp.ts";
import { hasUpstream } from "./upstream.ts";

type Context = Pick<RunContext, "settings">;
/** `sandbox: true` stands for generated calls. */
type Options = { sandbox?: true };

/** Why this machine has no sandbox and how to get one, if it has none. */
export async function whyNoSandbox(): Promise<string | undefined> {
  return (await import("../client/sandbox/sandbox.ts")).whyNoSandbox();
}

/** A server that we do not start is out of the sandbox's reach. */
export function sandboxMode(spec: ServerSpec, { settings }: Context): Settings["sandbox"] {
  return spec.command === undefined ? false : (spec.sandbox ?? settings.sandbox);
}

/** Without a sandbox that some case must have, this ends the run before anything has started. */
export async function requireSandbox(cases: PlannedCase[], context: Context): Promise<void> {
  const demanding = cases.find(({ servers }) => servers.some(({ spec }) => sandboxMode(spec, context) === true));
  if (demanding) await isSandboxed(demanding, context);
}

/** Whether the case gets a sandbox. It throws if it must have one and cannot. */
export async function isSandboxed(
  planned: PlannedCase,
  context: Context,
  { sandbox: isRequired }: Options = {},
): Promise<boolean> {
  const modes = planned.servers.map(({ spec }) => sandboxMode(spec, context));
  if (isRequired && modes.includes(false)) {
    throw new UsageError('Generated calls are made only in the sandbox, which needs a "command" and "sandbox" on.');
  }
  const isNeeded = isRequired || modes.includes(true);
  if (!isNeeded && !(modes.includes("auto") && hasUpstream(planned))) return false;
  const whyNot = await whyNoSandbox();
  if (whyNot && isNeeded) throw new UsageError(whyNot);
  return !whyNot;
}

/** Whether the case can touch no other, so that it may run beside any. */
export async function isSealedOff(planned: PlannedCase, context: Context, options?: Options): Promise<boolean> {
  const staysInside = (spec: ServerSpec): boolean =>
    sandboxMode(spec, context) !== false &&
    !spec.sandbox_ports?.length &&
    // We reach it through the same port of this machine.
    (spec.url === undefined || mentions("port", spec.url));
  return (
    planned.servers.every(({ spec }) => staysInside(spec)) && isSandboxed(planned, context, options).catch(() => false)
  );
}
