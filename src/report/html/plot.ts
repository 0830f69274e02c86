import type { Outcome } from "../../record/comparison.ts";
import { percent } from "../../support/words.ts";
import { trendOf } from "../view/history.ts";
import { type Markup, markup } from "./markup.ts";

const RUNS_SHOWN = 50;
const AREA = { left: 44, right: 410, top: 10, bottom: 100 };

/** The pass rate of recent runs, or nothing when there is only this one. */
export function passRatePlot(outcome: Outcome): Markup | undefined {
  const trend = trendOf(outcome, RUNS_SHOWN);
  if (trend.length < 2) return undefined;
  // The axis starts at the tenth below the worst run, so that one failure in a large suite still shows.
  const floor = Math.min(0.9, Math.floor(Math.min(...trend.map(({ rate }) => rate)) * 10) / 10);
  const x = (index: number): string => (AREA.left + ((AREA.right - AREA.left) * index) / (trend.length - 1)).toFixed(1);
  const y = (rate: number): string =>
    (AREA.bottom - ((AREA.bottom - AREA.top) * (rate - floor)) / (1 - floor)).toFixed(1);
  const grid = [floor, (floor + 1) / 2, 1].map(
    (rate) =>
      markup`<line x1="${AREA.left}" x2="${AREA.right}" y1="${y(rate)}" y2="${y(rate)}"/><text x="${AREA.left - 8}" y="${y(rate)}">${percent(rate)}</text>`,
  );
  const dots = trend.map(({ run, rate }, index) => {
    const label = `${(run.commit ?? run.run_id).slice(0, 7)}: ${run.passed} of ${run.total_cases} passed`;
    return markup`<circle class="${rate === 1 ? "good" : "bad"}" cx="${x(index)}" cy="${y(rate)}" r="3.5"><title>${label}</title></circle>`;
  });
  const caption = `Pass rate of the last ${trend.length} runs, ending with this one`;
  const path = trend.map(({ rate }, index) => `${x(index)},${y(rate)}`).join(" ");
  return markup`<figure><svg viewBox="0 0 420 110" role="img" aria-label="${caption}">${grid}<polyline points="${path}"/>${dots}</svg><figcaption>${caption}</figcaption></figure>`;
}
