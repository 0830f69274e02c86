import { appendFile } from "node:fs/promises";
import type { Project } from "../../project/project.ts";
import { quoteForShell, reproduceCommand } from "../../project/reproduce.ts";
import type { Baseline, Outcome } from "../../record/comparison.ts";
import { renderReport } from "../../report/formats.ts";
import { verdictLead } from "../../report/markdown/blocks.ts";
import { codeBlock } from "../../report/markdown/escape.ts";
import { showInvisible } from "../../report/sanitize.ts";
import { clip } from "../../support/words.ts";
import type { Inputs } from "../inputs.ts";
import type { WorkflowRun } from "../job.ts";
import { redact } from "../log.ts";

/** A summary may take 1 MiB, and a UTF-16 unit up to three bytes. */
const LONGEST_SUMMARY = 340_000;
const LONGEST_FAILURE = 10_000;

/** Markdown for the comment and the job summary. */
export interface Page {
  render(maxLength: number): Promise<string>;
  /** `routine` starts no comment under `on-change`; a `correction` only ever replaces one. */
  weight: "news" | "routine" | "correction";
}

function hasNews({ verdict, comparison }: Outcome): boolean {
  if (!verdict.passed || verdict.waived) return true;
  if (!comparison) return false;
  const { cases, contract, edits, new_lint, behaviour = [] } = comparison;
  return (
    cases.some(({ change }) => change !== "unchanged") ||
    contract.length + edits.length + new_lint.length + behaviour.length > 0
  );
}

export function outcomePage(outcome: Outcome, key: string, run: WorkflowRun, reproduce?: string): Page {
  const render = (maxLength: number): Promise<string> =>
    renderReport("markdown", outcome, { maxLength, reproduce, runUrl: run.url, subject: key });
  return { render, weight: hasNews(outcome) ? "news" : "routine" };
}

export function failurePage(cause: string, key: string, run: WorkflowRun): Page {
  const lines = clip(showInvisible(redact(cause)), LONGEST_FAILURE).split("\n");
  const parts = [
    `${verdictLead("bad", "MCP evals failed", key)}: nothing could be judged.`,
    codeBlock(lines, "text"),
    `[Log](<${run.url}>)\n`,
  ];
  return { render: async () => parts.join("\n\n"), weight: "news" };
}

export async function writeSummary(page: Page): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await appendFile(file, await page.render(LONGEST_SUMMARY));
}

/** A workflow can splice any secret into `setup`, and comments are not masked: only short, plain words are repeated. */
function publicSetup(setup: string): string {
  const isPlain = setup.length <= 200 && setup.split(" ").every((word) => /^(?:[a-z./:-]{0,19}|&&)$/.test(word));
  return isPlain ? setup : "<your setup command>";
}

/** The command that repeats this run from the root of a developer's checkout. */
export function localCommand({ workingDirectory, filter }: Inputs, project: Project, baseline: Baseline): string {
  const { setup, ...overrides } = project.options.overrides ?? {};
  const options = { ...project.options, overrides: { ...overrides, setup: setup && publicSetup(setup) } };
  const move = workingDirectory === "." ? "" : `cd ${quoteForShell(workingDirectory)} && `;
  const tags = Object.entries({ "--tag": filter.tags, "--skip-tag": filter.skipTags }).map(([flag, words]) =>
    words ? ` ${flag} ${quoteForShell(words.join())}` : "",
  );
  return move + reproduceCommand({ ...project, options }, baseline) + tags.join("");
}
