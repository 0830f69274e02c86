import { PROBE_RULES } from "../../contract/lint-probes.ts";
import { code } from "../../contract/wording.ts";
import { type Play, type ProbeCall, type Seen, succeeded } from "../../record/probe-script.ts";
import type { ProbedServer } from "../../record/probes.ts";
import { groupBy } from "../../support/collections.ts";
import { clip } from "../../support/words.ts";

type Summary = Pick<ProbedServer, "tools" | "reached" | "calls" | "unreached" | "faults">;
type Played = { call: ProbeCall; seen: Seen; again: Seen | undefined };

const brief = (text: string): string => clip(text.trim().replace(/\s+/g, " "), 200);

/** What a server's plays say without any base to compare with. */
export function summaryOf(calls: ProbeCall[], [first, second]: Play[]): Summary {
  const played = calls.flatMap((call, index): Played[] => {
    const seen = first?.seen[index];
    return seen ? [{ call, seen, again: second?.seen[index] }] : [];
  });
  const subjects = [...groupBy(played, ({ call }) => call.subject)].map(([name, all]) => ({
    name,
    all,
    isTool: all[0]?.call.kind === "tool",
    isReached: all.some(({ seen }) => succeeded(seen) || seen.outcome === "invalid" || seen.requests.length > 0),
  }));
  const tools = subjects.filter(({ isTool }) => isTool);
  return {
    tools: tools.length,
    reached: tools.filter(({ isReached }) => isReached).length,
    calls: calls.length,
    unreached: subjects
      .filter(({ isReached }) => !isReached)
      .map(({ name, all }) => ({ name, hint: hintFor(furthest(all)) })),
    faults: subjects.flatMap(({ all }) => all.flatMap(faultOf).slice(0, 1)),
  };
}

/** The latest attempt that got past its paths, of which most are guesses. */
function furthest(attempts: Played[]): Played {
  const isPastPaths = ({ call, seen }: Played): boolean =>
    !Object.values(call.input).some((value) => /[/.]/.test(String(value)) && seen.output.includes(String(value)));
  return (attempts.findLast(isPastPaths) ?? attempts[0]) as Played;
}

function hintFor({ call: { input }, seen: { outcome, output } }: Played): string {
  if (outcome === "hang") return `it did not answer in time. If it is slow by design, add it to ${code("probe.skip")}.`;
  if (outcome === "skipped") return "the server could take no more calls.";
  const said = `it answered ${code(brief(output), 200)}.`;
  if (/ECONNREFUSED|connection refused|could not connect/i.test(output))
    return `${said} If it needs a local service, add its port to ${code("sandbox_ports")}.`;
  const names = Object.keys(input);
  const blamed = names.find((name) => output.includes(name) || output.includes(String(input[name]))) ?? names[0];
  if (blamed === undefined)
    return `${said} Give it what it needs in ${code("probe.files")} or the server's ${code("env")}.`;
  const files = /path|file|dir/i.test(blamed) ? `, and the files for it in ${code("probe.files")}` : "";
  return `${said} Give a value that works in ${code(`probe.values.${blamed}`)}${files}.`;
}

/** A call that was given made-up replies may have failed through no fault of the server. */
function faultOf({ call, seen, again }: Played): ProbedServer["faults"] {
  const { outcome } = seen;
  // A server may pause and try again with what it cannot use.
  const mayBeSlow = call.isEdge || call.isGuess || call.isSlow;
  if (outcome !== again?.outcome || call.exchanges.length > 0 || (outcome === "hang" && mayBeSlow)) return [];
  if (outcome !== "crash" && outcome !== "hang" && outcome !== "invalid") return [];
  const what = { crash: "crashes the server", hang: "hangs", invalid: `breaks its ${code("outputSchema")}` }[outcome];
  const why = outcome === "hang" ? "" : `: ${brief(seen.violation ?? seen.output)}`;
  const given = code(call.kind === "resource" ? call.target : JSON.stringify(call.input), 200);
  return [
    {
      rule: PROBE_RULES[outcome],
      subject: call.subject,
      message: `${code(call.subject)} ${what} when given ${given}${why}`,
    },
  ];
}
