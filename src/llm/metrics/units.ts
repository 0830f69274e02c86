import type { Transcript } from "../../record/transcript.ts";

/**
 * Splits a conversation into unit interactions: what the user asked, and all that the assistant then said and did.
 * A call counts as the assistant's act, so an assistant that only called tools is judged instead of overlooked.
 * Last user messages that got no response belong to no unit.
 */
export function splitUnits(transcript: Transcript): Transcript[] {
  const units: Transcript[] = [];
  let unit: Transcript = [];
  let isAsked = false;
  const isAnswered = (): boolean => isAsked && unit.at(-1)?.role !== "user";
  for (const turn of transcript) {
    if (turn.role === "user") {
      if (isAnswered()) {
        units.push(unit);
        unit = [];
      }
      isAsked = true;
    }
    unit.push(turn);
  }
  return isAnswered() ? [...units, unit] : units;
}
