import type { Transcript, TranscriptTurn } from "../record/transcript.ts";

const TRANSCRIPT_LIMIT = 100_000;
const RESULT_LIMIT = 2000;
const RECORDED_RESULT_LIMIT = 10_000;
const SHORTEST = 100;
const SHORTENED = "[shortened]";
const LONGEST_WORD = 80;

/**
 * The conversation as a judge reads it, a line for each turn. Texts are JSON strings, so none can pose as a turn.
 * Results are cut to 2,000 characters. Past `limit`, all texts are cut further; every call and the final answer stay.
 */
export function renderTranscript(transcript: Transcript, limit = TRANSCRIPT_LIMIT): string {
  const finalAnswer = transcript.findLast(({ role }) => role === "assistant");
  const render = (room: number): string =>
    transcript.map((turn) => renderTurn(turn, turn === finalAnswer ? Infinity : room)).join("\n");
  let text = render(Infinity);
  if (text.length <= limit) return text;
  let room = limit;
  while (text.length > limit && room > SHORTEST) {
    room = Math.max(SHORTEST, Math.floor(room / 2));
    text = render(room);
  }
  const note = `(This long conversation keeps every call and the final answer. Other texts are cut to ${room} characters where marked ${SHORTENED}.)`;
  return `${note}\n${text}`;
}

/** The conversation as a record keeps it. */
export function withShortResults(transcript: Transcript): Transcript {
  return transcript.map((turn) => {
    if (turn.role !== "tool") return turn;
    const result = shorten(turn.result, RECORDED_RESULT_LIMIT);
    return { ...turn, result, call: turn.call.failed === undefined ? turn.call : { ...turn.call, failed: result } };
  });
}

/** Cuts between words, because half an id, timestamp or secret could no longer be masked or redacted. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = Math.max(0, limit - LONGEST_WORD);
  const ending = text.slice(start, limit).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/, "");
  return `${text.slice(0, start)}${ending}… ${SHORTENED}`;
}

function renderTurn(turn: TranscriptTurn, room: number): string {
  if (turn.role !== "tool") return `${turn.role}: ${JSON.stringify(shorten(turn.text, room))}`;
  const { name, primitive = "tool", failed } = turn.call;
  const args = shorten(JSON.stringify(turn.call.arguments), room);
  const result = JSON.stringify(shorten(failed ?? turn.result, Math.min(room, RESULT_LIMIT)));
  return `${primitive} call: ${JSON.stringify(name)} with ${args} ${failed === undefined ? "returned" : "FAILED with"} ${result}`;
}
