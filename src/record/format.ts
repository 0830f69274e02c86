import { UsageError } from "../support/errors.ts";
import { isJsonObject, parseJson } from "../support/json.ts";
import { type RunRecord, recordShape } from "./run.ts";
import { FORMAT_VERSION, isFailing } from "./totals.ts";

/** Reads a stored record. Throws a UsageError whose message says what is wrong with it. */
export function parseRecord(stored: string): RunRecord {
  const value = parseJson(stored);
  if (!isJsonObject(value)) throw new UsageError("it is not a run record: it is not a JSON object, or was cut short");
  if (typeof value.format_version === "number" && value.format_version > FORMAT_VERSION) {
    throw new UsageError(`it has format version ${value.format_version}, which needs a newer mcp-eval than this one`);
  }
  const path = recordShape.safeParse(value).error?.issues[0]?.path;
  if (path) throw new UsageError(`it is not a valid run record: ${path.join(".")} is missing or wrong`);
  const run = value as unknown as RunRecord;
  if (!totalsAgree(run)) throw new UsageError("it is not a valid run record: its totals disagree with its cases");
  return run;
}

function totalsAgree({ cases, passed, failed, total_cases }: RunRecord): boolean {
  const passing = cases.filter(({ status }) => status === "pass");
  return passed === passing.length && failed === cases.filter(isFailing).length && total_cases === passed + failed;
}
