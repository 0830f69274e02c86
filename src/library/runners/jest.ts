import { type Expect, extendExpect } from "../expect/install.ts";
import { followTests } from "../test-run.ts";

type Hook = (run: () => Promise<void> | void, timeout?: number) => void;

/** What we use of `@jest/globals`. */
interface Jest {
  expect: Expect;
  beforeEach: Hook;
  afterEach: Hook;
  afterAll: Hook;
}

/** Long enough for a server that has to be killed, however short the tests' own timeout. */
const CLOSING_TIMEOUT_MS = 30_000;

export function register({ expect, beforeEach, afterEach, afterAll }: Jest): void {
  Object.assign(expect, { chat: extendExpect(expect) });
  followTests({
    aroundEach(begin, end) {
      beforeEach(begin);
      afterEach(end, CLOSING_TIMEOUT_MS);
    },
    afterAll: (end) => afterAll(end, CLOSING_TIMEOUT_MS),
  });
}
