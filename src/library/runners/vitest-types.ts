import type { ExpectChat } from "../expect/types.ts";

// Vitest's `expect` extends Chai's in every version, while its own interface moves between packages.
declare global {
  namespace Chai {
    interface ExpectStatic {
      chat: ExpectChat;
    }
  }
}
