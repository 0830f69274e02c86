import type { ChatSettings } from "./options.ts";

type Cleanup = () => Promise<void> | void;

/** What the library knows of the test file that is running. */
interface TestRun {
  defaults: ChatSettings;
  running: number;
  afterTest: Cleanup[];
  afterFile: Cleanup[];
}

/** A test runner's hooks, each given the function to call. */
export interface Hooks {
  aroundEach(begin: () => void, end: () => Promise<void>): void;
  afterAll(end: () => Promise<void>): void;
}

// Global, because a runner that resets modules loads this one again for the same file.
const KEY = Symbol.for("mcp-eval-action.test-run");
const shared = globalThis as { [KEY]?: TestRun };

export function followTests(hooks: Hooks, defaults: ChatSettings = {}): void {
  const run: TestRun = { defaults, running: 0, afterTest: [], afterFile: [] };
  shared[KEY] = run;
  hooks.aroundEach(
    () => {
      run.running++;
    },
    async () => {
      // Concurrent tests cannot be told apart, so their work ends with the last of them.
      run.running = Math.max(0, run.running - 1);
      if (run.running === 0) await runAll(run.afterTest.splice(0));
    },
  );
  hooks.afterAll(() => runAll([...run.afterTest.splice(0), ...run.afterFile.splice(0)]));
}

/** Runs the cleanup when the current test ends; outside a test, when the file does; outside a runner, never. */
export function atTestEnd(cleanup: Cleanup): void {
  const run = shared[KEY];
  run?.[run.running > 0 ? "afterTest" : "afterFile"].push(cleanup);
}

export function testDefaults(): ChatSettings {
  return shared[KEY]?.defaults ?? {};
}

async function runAll(cleanups: Cleanup[]): Promise<void> {
  const results = await Promise.allSettled(cleanups.map(async (cleanup) => cleanup()));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
