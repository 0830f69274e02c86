import type { Variables } from "../../record/secrets.ts";
import { maskLiterals } from "../../record/volatile.ts";
import { type ExpandedServer, expandServer } from "../../runner/environment.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { expandVariables } from "../../suite/variables.ts";

// A path into the user's checkout would have the base's fixtures start the head's server, and every change would
// go unseen. So such paths are pointed at the base's worktree.

/** The variables by which programs and their modules are found. */
const SEARCH_PATH = /^(?:PATH|NODE_PATH|PYTHONPATH|VIRTUAL_ENV|INIT_CWD|GITHUB_WORKSPACE)$/i;

export interface Relocation {
  path(text: string): string;
  environment<T extends Variables>(env: T): T;
  expandServer(written: ServerSpec, variables: Variables): ExpandedServer;
}

export function relocation(checkout: string, worktree: string): Relocation {
  const path = (text: string): string => maskLiterals(text, { [checkout]: "" }, () => worktree);
  const environment = <T extends Variables>(env: T): T =>
    Object.fromEntries(
      Object.entries(env).map(([name, value]) => [name, value && SEARCH_PATH.test(name) ? path(value) : value]),
    ) as T;
  return {
    path,
    environment,
    expandServer(written, variables) {
      // A variable that only the base names, as after a rename, must not cost the whole comparison.
      const blanks = Object.fromEntries(expandVariables(written, variables).unset.map((name) => [name, ""]));
      const expanded = expandServer(written, { ...variables, ...blanks });
      const { command, args, cwd, env } = expanded.spec;
      const moved = {
        command: command && path(command),
        args: args.map(path),
        cwd: cwd && path(cwd),
        env: environment(env),
      };
      return { ...expanded, spec: { ...expanded.spec, ...moved } };
    },
  };
}
