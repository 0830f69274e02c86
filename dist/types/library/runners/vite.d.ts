import type { ChatSettings } from "../options.ts";
export interface EvalOptions extends ChatSettings {
    /** Milliseconds for a test. Default: the config's `testTimeout`, else 120000. */
    timeout?: number;
}
/** What the plugin hands to each test worker. */
export interface Provided {
    defaults: ChatSettings;
    envDir: string | false;
}
/** A Vite plugin that sets Vitest up for conversations: `expect.chat`, eval files, a timeout, defaults and `.env`. */
export declare function mcpEval(options?: EvalOptions): {
    name: string;
    config(config: object): object;
};
