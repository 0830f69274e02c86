import { resolve } from "node:path";
import * as z from "zod/mini";
import { milliseconds } from "../../support/shapes.ts";
import { CHAT_SETTINGS, checked } from "../checked.ts";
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

interface ViteConfig {
  root?: string;
  envDir?: string | false;
  test?: { root?: string; include?: string[]; testTimeout?: number };
}

const VITEST_DEFAULT_INCLUDE = "**/*.{test,spec}.?(c|m)[jt]s?(x)";
const DEFAULT_TIMEOUT_MS = 120_000;
const optionsShape = z.strictObject({ ...CHAT_SETTINGS, timeout: z.optional(milliseconds) });

/** A Vite plugin that sets Vitest up for conversations: `expect.chat`, eval files, a timeout, defaults and `.env`. */
export function mcpEval(options: EvalOptions = {}): { name: string; config(config: object): object } {
  const { timeout, ...defaults } = checked("mcpEval()", options, optionsShape);
  return {
    name: "mcp-eval",
    config({ root = "", envDir = "", test }: ViteConfig) {
      const provided: Provided = { defaults, envDir: envDir !== false && resolve(test?.root ?? root, envDir) };
      return {
        test: {
          setupFiles: ["mcp-eval-action/vitest"],
          // Vite adds this list to the config's own, and any list at all replaces Vitest's default.
          include: [...(test?.include ? [] : [VITEST_DEFAULT_INCLUDE]), "evals/**/*.eval.?(c|m)[jt]s"],
          testTimeout: timeout ?? test?.testTimeout ?? DEFAULT_TIMEOUT_MS,
          provide: { "mcp-eval": provided },
        },
      };
    },
  };
}
