import type { ExpectChat } from "../expect/types.ts";
declare global {
    namespace Chai {
        interface ExpectStatic {
            chat: ExpectChat;
        }
    }
}
