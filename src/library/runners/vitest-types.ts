import type {} from "vitest";
import type { ExpectChat } from "../expect/types.ts";

declare module "vitest" {
  interface ExpectStatic {
    chat: ExpectChat;
  }
}
