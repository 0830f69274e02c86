import type {} from "expect";
import type { ExpectChat } from "../expect/types.ts";

// For the `expect` of `@jest/globals`.
declare module "expect" {
  interface BaseExpect {
    chat: ExpectChat;
  }
}

// For the global `expect` of `@types/jest`.
declare global {
  namespace jest {
    interface Expect {
      chat: ExpectChat;
    }
  }
}
