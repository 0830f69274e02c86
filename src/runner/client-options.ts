import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { CallOptions, ClientOptions } from "../client/connection.ts";
import { holds } from "../suite/assertions/subset.ts";
import type { StepClientKeys } from "../suite/client-keys.ts";
import { fillPlaceholders, fillText } from "../suite/placeholders.ts";
import type { Json, JsonObject } from "../support/json.ts";
import { listOf } from "../support/shapes.ts";

/** How long after its answer a step without a `timeout` waits for the notifications that it expects. */
const NOTIFICATION_PATIENCE_MS = 2000;

interface ClientKeys {
  roots?: string[] | undefined;
  steps: StepClientKeys[];
  before?: StepClientKeys[];
  after?: StepClientKeys[];
}

/** The client that a case needs, which declares what it answers and no more. Undefined if that is nothing. */
export function clientOf({ roots, before = [], steps, after = [] }: ClientKeys): ClientOptions | undefined {
  const all = [...before, ...steps, ...after];
  const answers = all.flatMap(({ elicit }) => elicit ?? []);
  const sampling = all.some(({ sample }) => sample !== undefined) || undefined;
  if (answers.length === 0 && !sampling && !roots) return undefined;
  // An answer with content fills in a form. Any other may be meant for either mode.
  const modes: ClientOptions["elicitation"] = answers.every(({ content }) => content) ? ["form"] : ["form", "url"];
  return { elicitation: answers.length > 0 ? modes : undefined, sampling, roots };
}

/** The client with its roots as URIs. One that accepts anything offers the case's folder. */
export function withRootsAt(
  client: ClientOptions | undefined,
  { tmp, cwd }: { tmp?: string | undefined; cwd: string },
): ClientOptions | undefined {
  const roots = client?.roots ?? (client?.acceptsAll && tmp ? [tmp] : undefined);
  const toUri = (root: string): string => (/^\w{2,}:\/\//.test(root) ? root : pathToFileURL(resolve(cwd, root)).href);
  return client && { ...client, roots: roots?.map((root) => toUri(fillText(root, { tmp }))) };
}

/** What a step's keys ask of its call. `expect` has its placeholders filled. */
export function callOptionsOf(
  { elicit, sample, auth, timeout }: StepClientKeys & { timeout?: number },
  { notified, http_status }: JsonObject,
  scope: Parameters<typeof fillPlaceholders>[1],
): Pick<CallOptions, "elicit" | "sample" | "auth" | "takesAnyStatus" | "listen"> {
  const fill = <T>(answers: T): T => answers && (fillPlaceholders(answers as Json, scope) as T);
  const wanted = listOf(notified ?? []) as Json[];
  const isEnough = (sent: JsonObject[]): boolean => wanted.length === 0 || holds(sent, wanted);
  return {
    elicit: fill(elicit),
    // A reply is text, even where a placeholder gives JSON.
    sample:
      sample && listOf(sample).map((answer) => (typeof answer === "string" ? fillText(answer, scope) : fill(answer))),
    auth,
    takesAnyStatus: http_status !== undefined,
    listen: notified === undefined ? undefined : { isEnough, patience: timeout ?? NOTIFICATION_PATIENCE_MS },
  };
}
