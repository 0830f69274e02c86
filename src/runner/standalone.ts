import type { Connection } from "../client/connection.ts";
import type { Link } from "../client/link.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import type { Variables } from "../record/secrets.ts";
import { DEFAULT_SETTINGS } from "../record/settings.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { logTail } from "./bounds.ts";
import { launchServer } from "./launch.ts";
import { expandServer } from "./server-variables.ts";
import { createTmp, mentions, removeTmp } from "./workspace.ts";

export interface StandaloneOptions {
  cwd: string;
  /** What the server inherits. */
  env: Variables;
  /** What `${VAR}` reads, where that is more than `env`. */
  variables?: Variables;
  timeout?: number;
  signal?: AbortSignal;
}

export interface StandaloneServer extends Connection {
  /** Knows the secrets that this server was given. */
  redactor: Redactor;
}

/** Starts one server outside a run. Closing the connection ends it. */
export async function openServer(written: ServerSpec, options: StandaloneOptions): Promise<StandaloneServer> {
  const { cwd, env, variables = env, timeout = DEFAULT_SETTINGS.timeout, signal } = options;
  const { spec, secrets, problems } = expandServer(written, variables);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  const redactor = createRedactor(variables, secrets);
  const tmp = mentions("tmp", spec) ? createTmp() : undefined;
  let link: Link | undefined;
  const explain = (error: unknown): never => {
    signal?.throwIfAborted();
    throw new UsageError(
      [redactor.text(messageOf(error)), logTail(link?.log() ?? "", redactor)].filter(Boolean).join("\n"),
    );
  };
  try {
    const launched = await launchServer(spec, cwd, env, tmp);
    link = launched.link;
    const connection = await launched.connect({ timeout, signal });
    return {
      ...connection,
      redactor,
      contract: (limits) => connection.contract(limits).catch(explain),
      close: () => connection.close().finally(() => removeTmp(tmp)),
    };
  } catch (error) {
    await link?.close();
    removeTmp(tmp);
    return explain(error);
  }
}
