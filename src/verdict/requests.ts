import { type RequestRecord, stableRequests } from "../record/requests.ts";
import type { Masks } from "../record/volatile.ts";
import { diffText } from "../support/diff.ts";
import { count } from "../support/words.ts";
import { pairBy } from "./pairing.ts";

const MAX_REQUESTS_SHOWN = 10;

interface Sent {
  /** The method and the address. */
  line: string;
  text: string;
}

/** How the requests to the APIs behind a server differ. Empty if they do not, or if one side did not watch them. */
export function diffRequests(
  before: RequestRecord[] | undefined,
  after: RequestRecord[] | undefined,
  [baseMasks, headMasks]: [Masks, Masks],
): string {
  if (!before || !after) return "";
  const head = inOrder(after, headMasks);
  const { baseOf, gone } = pairBy(inOrder(before, baseMasks), head, [({ text }) => text, ({ line }) => line]);
  const diffs = [
    ...gone.map(({ text }) => diffText(text, "")),
    ...head.map((sent) => {
      const diff = diffText(baseOf.get(sent)?.text ?? "", sent.text);
      // The lines around a change may not reach up to the one that names the request.
      return !diff || /^[ +]\S/.test(diff) ? diff : ` ${sent.line}\n${diff}`;
    }),
  ].filter(Boolean);
  if (diffs.length === 0) return "";
  const more = diffs.length - MAX_REQUESTS_SHOWN;
  const rest = more > 0 ? [`@@ ${count(more, "more request")} @@`] : [];
  return ["@@ upstream requests @@", ...diffs.slice(0, MAX_REQUESTS_SHOWN), ...rest].join("\n");
}

function inOrder(requests: RequestRecord[], masks: Masks): Sent[] {
  const texts = requests.map((request) => stableRequests([request], masks)).sort();
  return texts.map((text) => ({ line: text.split("\n", 1)[0] as string, text }));
}
