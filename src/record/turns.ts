import type { Call, Transcript } from "./transcript.ts";

export function callsOf(transcript: Transcript): Call[] {
  return transcript.flatMap((turn) => (turn.role === "tool" ? [turn.call] : []));
}

export function assistantTurnsOf(transcript: Transcript): string[] {
  return transcript.flatMap((turn) => (turn.role === "assistant" ? [turn.text] : []));
}
