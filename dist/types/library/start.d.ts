import type { Chat } from "./chat.ts";
import type { AnyTools, StartOptions, ToolTypes } from "./options.ts";
/** Connects a model to the tools of an app or of servers. */
export declare function start<Tools extends ToolTypes = AnyTools>(options: StartOptions<Tools>): Promise<Chat<Tools>>;
