import * as z from "zod/mini";
import type { Json } from "../support/json.ts";
import { anyJson, filledText, listOf, oneOrMore, section, text } from "../support/shapes.ts";
import { filesShape, readFiles } from "./files.ts";
import type { Files } from "./fixture.ts";
import { placeholdersIn } from "./placeholders.ts";
import { report, type Source } from "./source.ts";

/** The long form of `probe` in `mcp-eval.yaml`. */
export const probeHintsShape = z.strictObject({
  files: section("What to put in {{tmp}} first, as in a case. Default: a few text files in folders.", filesShape),
  values: section("Values to try first, by argument name or by tool.argument.", z.record(text, anyJson)),
  skip: section("Tools, resources and prompts that no probe may call.", oneOrMore(filledText)),
});

export interface ProbeHints {
  files?: Files | undefined;
  values: Record<string, Json[]>;
  skip: string[];
}

/** The hints, with their problems reported. */
export function readProbeHints(source: Source, written: z.infer<typeof probeHintsShape>, cwd: string): ProbeHints {
  const values = Object.entries(written.values ?? {});
  for (const [name, value] of values) {
    for (const placeholder of placeholdersIn(JSON.stringify(value)).filter(({ kind }) => kind !== "tmp")) {
      report(source, ["probe", "values", name], `A probe's value can use {{tmp}}, but not ${placeholder.text}.`);
    }
  }
  return {
    files: written.files ? readFiles(source, ["probe", "files"], written.files, cwd) : undefined,
    values: Object.fromEntries(values.map(([name, value]) => [name, listOf(value)])),
    skip: listOf(written.skip ?? []),
  };
}
