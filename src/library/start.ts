import * as z from "zod/mini";
import { UsageError } from "../support/errors.ts";
import type { Chat } from "./chat.ts";
import { anything, CHAT_SETTINGS, checked } from "./checked.ts";
import type { AnyTools, StartOptions, ToolTypes } from "./options.ts";
import { atTestEnd, testDefaults } from "./test-run.ts";

const elicitShape = z.strictObject({
  action: z.enum(["accept", "decline", "cancel"]),
  content: z.optional(z.record(z.string(), z.unknown())),
});

const optionsShape = z.strictObject({
  ...CHAT_SETTINGS,
  app: anything,
  server: anything,
  model: z.custom(Boolean, "must be provider/name or an AI SDK model."),
  stubs: z.optional(
    z.record(z.string(), z.optional(z.custom((stub) => typeof stub === "function", "must be a function."))),
  ),
  elicit: z.optional(
    z.custom(
      (given) => typeof given === "function" || elicitShape.safeParse(given).success,
      "must be a function, or { action, content } with an action of accept, decline or cancel.",
    ),
  ),
  sample: z.optional(z.custom((given) => ["function", "string"].includes(typeof given), "must be text or a function.")),
  roots: z.optional(z.array(z.string())),
  authInfo: z.optional(z.looseObject({ token: z.string(), clientId: z.string(), scopes: z.array(z.string()) })),
});

/** Connects a model to the tools of an app or of servers. */
export async function start<Tools extends ToolTypes = AnyTools>(options: StartOptions<Tools>): Promise<Chat<Tools>> {
  const given = { ...testDefaults(), ...checked("start()", options as StartOptions, optionsShape) };
  if ((given.app === undefined) === (given.server === undefined)) {
    throw new UsageError("start() takes either `app` or `server`.");
  }
  if (given.server !== undefined && given.authInfo !== undefined) {
    throw new UsageError("`authInfo` reaches only an `app`. Give a `server` its credentials in `headers` or `env`.");
  }
  const closing = new AbortController();
  const opening = import("./open-chat.ts").then(({ openChat }) => openChat(given, closing));
  // A test may end, by its timeout, while a server is still starting.
  atTestEnd(async () => {
    closing.abort(new Error("The chat was closed, because its test ended."));
    const chat = await opening.catch(() => undefined);
    await chat?.close();
  });
  return opening as unknown as Promise<Chat<Tools>>;
}
