import type { ExpectChat } from "../expect/types.ts";
declare module "expect" {
    interface BaseExpect {
        chat: ExpectChat;
    }
}
declare global {
    namespace jest {
        interface Expect {
            chat: ExpectChat;
        }
    }
}
