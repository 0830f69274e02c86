import type { RunRecord } from "../../record/run.ts";
import type { Compared } from "./cases.ts";
import { type Section, section, type Tone } from "./document.ts";
import { caseTitle } from "./labels.ts";

interface Roster {
  noun: string;
  tone?: Tone;
  has(compared: Compared): unknown;
  why?(compared: Compared): string | undefined;
}

const ROSTERS: Roster[] = [
  { noun: "fixed case", tone: "good", has: ({ change }) => change?.change === "fixed" },
  { noun: "new case", tone: "good", has: ({ change }) => change?.change === "new" },
  {
    noun: "renamed case",
    has: ({ change }) => change?.renamed_from,
    why: ({ change }) => `was \`${change?.renamed_from}\``,
  },
  { noun: "skipped case", has: ({ result }) => result.status === "skip", why: ({ result }) => result.error },
  {
    noun: "known failure",
    has: ({ result }) => result.status === "known_failure",
    why: ({ result }) => result.known_failure,
  },
  { noun: "simulated case", has: ({ result }) => result.mode === "simulation" },
  { noun: "reused case", has: ({ result }) => result.reused },
  { noun: "repeated case", has: ({ result }) => (result.trials?.total ?? 1) > 1 },
];

/** Lists of cases by what sets them apart. */
export function rosterSections({ not_run }: RunRecord, cases: Compared[]): Section[] {
  const rosters = ROSTERS.map(({ noun, tone = "quiet", has, why }) => {
    const items = cases.filter(has).map((compared) => {
      const reason = why?.(compared);
      return { title: [...caseTitle(compared.result), reason ? `: ${reason}` : ""], result: compared.result };
    });
    return section(items, tone, noun);
  });
  const drafts = not_run.flatMap(({ case_name, reason }) =>
    reason === "draft" ? [{ title: [{ name: case_name }] }] : [],
  );
  return [...rosters, section(drafts, "quiet", "draft")];
}
