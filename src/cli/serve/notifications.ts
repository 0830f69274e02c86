import type { RunEvent } from "../../record/events.ts";
import { clip } from "../../support/words.ts";
import { EXCERPT_LIMIT } from "./bounds.ts";
import type { ToolRequest } from "./tool.ts";

export interface Notifier {
  onEvent(event: RunEvent): void;
  /** What the run had to say besides its results. */
  notices: string[];
  /** Resolves once all has been sent. Nothing about a request may follow its result. */
  sent(): Promise<unknown>;
}

/** Tells the client of a run: progress for each case, if it gave a token, and a log line for each assertion. */
export function createNotifier({ request, isQuiet, service }: ToolRequest): Notifier {
  const progressToken = request._meta?.progressToken;
  const notices: string[] = [];
  let sending: Promise<unknown> = Promise.resolve();
  const send = (notify: () => Promise<void>): void => {
    // A client that cannot be told has gone, and the request's signal ends the run.
    sending = sending.then(() => (request.signal.aborted ? undefined : notify())).catch(() => {});
  };
  const progress = (params: { progress: number; total: number; message: string }): void => {
    if (progressToken === undefined) return;
    send(() => request.notify({ method: "notifications/progress", params: { progressToken, ...params } }));
  };

  function onEvent(event: RunEvent): void {
    if (event.type === "notice") {
      notices.push(clip(event.message, EXCERPT_LIMIT));
      service.warn(event.message);
    } else if (event.type === "run-started") {
      progress({ progress: 0, total: event.total, message: "Started" });
    } else {
      const { case_name, status, steps } = event.result;
      for (const { step_id, assertions } of isQuiet ? [] : steps) {
        for (const { type, passed, message } of assertions) {
          const data = { case_name, step_id, type, passed, message: clip(message, EXCERPT_LIMIT) };
          send(() => request.log("info", data, "assertions"));
        }
      }
      progress({ progress: event.done, total: event.total, message: `${case_name}: ${status}` });
    }
  }
  return { onEvent, notices, sent: () => sending };
}
