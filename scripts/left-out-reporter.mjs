// Names the tests that were left out for want of a sandbox. With MCP_EVAL_TEST_ALL set, leaving one out is a failure.
import { relative } from "node:path";

const MARK = " [needs the sandbox]";

export default class LeftOutReporter {
  #error;

  onRunComplete(_contexts, { testResults }) {
    const leftOut = testResults.flatMap(({ testFilePath, testResults }) =>
      testResults
        .filter(({ fullName }) => fullName.includes(MARK))
        .map(({ fullName }) => `  ${relative(".", testFilePath)}: ${fullName.replaceAll(MARK, "")}`),
    );
    if (leftOut.length === 0) return;
    const heading = `Left out, since this machine has no sandbox (see docs/sandbox.md): ${leftOut.length}`;
    process.stderr.write(`\n${heading}\n${leftOut.sort().join("\n")}\n`);
    if (process.env.MCP_EVAL_TEST_ALL) this.#error = new Error(heading);
  }

  getLastError() {
    return this.#error;
  }
}
