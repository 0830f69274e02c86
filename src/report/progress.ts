import type { RunEvent } from "../record/events.ts";
import { count } from "../support/words.ts";
import { createPaint, plainText } from "./plain.ts";
import { defuseCommands, sanitizeForLog } from "./sanitize.ts";
import { duration, labelsOf, STATUSES } from "./view/labels.ts";

/** What to print for an event, if anything. */
export function progressLine(event: RunEvent, color: boolean): string | undefined {
  const paint = createPaint(color);
  if (event.type === "notice") return paint("warn", sanitizeForLog(event.message));
  if (event.type === "run-started") {
    return event.total > 1 ? paint("quiet", `Running ${count(event.total, "case")}`) : undefined;
  }
  const { result, done, total } = event;
  const { mark, tone, word } = STATUSES[result.status];
  const labels = [...(tone === "good" ? [] : [word]), ...labelsOf(result), duration(result.duration_ms)];
  const position = paint("quiet", `${String(done).padStart(String(total).length)}/${total}`);
  const name = plainText([result.case_name], paint);
  return defuseCommands(`${paint(tone, mark)} ${position} ${name} ${paint("quiet", `(${labels.join(", ")})`)}`);
}
