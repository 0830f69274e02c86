import type * as Vitest from "vitest";
import { withDotEnv } from "../../llm/environment.ts";
import { extendExpect } from "../expect/install.ts";
import { followTests } from "../test-run.ts";
import type { Provided } from "./vite.ts";

export function register({ expect, chai, inject, beforeEach, afterAll }: typeof Vitest): void {
  const provided = inject("mcp-eval" as never) as Provided | undefined;
  // Read here, in the worker, because reporters write out a config's `test.env`.
  if (provided?.envDir) Object.assign(process.env, withDotEnv(provided.envDir, process.env));
  const chat = extendExpect(expect);
  // The `expect` in a test's context is copied from Chai's.
  for (const target of [expect, chai.expect]) Object.assign(target, { chat });
  followTests(
    {
      // Unlike `afterEach`, `onTestFinished` runs even when another hook has thrown.
      aroundEach: (begin, end) =>
        beforeEach(({ onTestFinished }) => {
          begin();
          onTestFinished(end);
        }),
      afterAll: (end) => afterAll(() => end()),
    },
    provided?.defaults,
  );
}
