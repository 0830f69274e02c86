import type { Outcome } from "../../record/comparison.ts";
import type { RunHeader, RunSummary } from "../../record/run.ts";
import { passRate } from "../../record/totals.ts";
import { percent } from "../../support/words.ts";
import { countedSection, type Section, type Text } from "./document.ts";

const BARS = "▁▂▃▄▅▆▇█";
const SPARKLINE_RUNS = 20;

function wholeRuns({ history, record }: Outcome): RunSummary[] {
  return history.filter(({ partial, run_id }) => !partial && run_id !== record.run_id);
}

/** The pass rates of the newest whole runs, oldest first, ending with this run. */
export function trendOf(outcome: Outcome, limit: number): { run: RunHeader; rate: number }[] {
  if (outcome.record.partial) return [];
  return [outcome.record, ...wholeRuns(outcome)]
    .flatMap((run) => {
      const rate = passRate(run);
      return rate === null ? [] : [{ run, rate }];
    })
    .slice(0, limit)
    .reverse();
}

export function trendFact(outcome: Outcome): Text[] {
  const rates = trendOf(outcome, SPARKLINE_RUNS).map(({ rate }) => rate);
  // The table already has the base's rate beside this run's.
  if (rates.length < (outcome.comparison ? 3 : 2)) return [];
  const label = `Pass rate over the last ${rates.length} runs: `;
  const [lowest, highest] = [Math.min(...rates), Math.max(...rates)];
  if (lowest === highest) return [[`${label}steady at ${percent(lowest)}.`]];
  const bars = rates.map((rate) => BARS.charAt(Math.floor(((rate - lowest) / (highest - lowest)) * (BARS.length - 1))));
  return [[label, { place: bars.join("") }, ` (between ${percent(lowest)} and ${percent(highest)}).`]];
}

/** How often each case changed verdict in earlier runs. Once is a break or a fix, so only twice or more counts. */
export function countFlips(outcome: Outcome): Map<string, number> {
  const flips = new Map<string, number>();
  const failing = wholeRuns(outcome).map(({ failing_cases }) => new Set(failing_cases));
  failing.slice(1).forEach((earlier, index) => {
    const later = failing[index] ?? earlier;
    for (const name of new Set([...earlier, ...later])) {
      if (earlier.has(name) !== later.has(name)) flips.set(name, (flips.get(name) ?? 0) + 1);
    }
  });
  return new Map([...flips].filter(([, times]) => times >= 2));
}

export function flippingCases(outcome: Outcome, flips: Map<string, number>): Section {
  const runs = wholeRuns(outcome).length;
  const items = outcome.record.cases
    .filter(({ case_name }) => flips.has(case_name))
    .map((result) => ({
      title: [
        { name: result.case_name },
        ` changed verdict ${flips.get(result.case_name)} times in ${runs} earlier runs`,
      ],
      result,
    }));
  return countedSection(items, "quiet", "case that flips", "cases that flip");
}
