import { statSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod/mini";
import type { Volatile } from "../../record/volatile.ts";
import { readText } from "../../suite/read.ts";
import { parseJson } from "../../support/json.ts";

/** A HAR file, and the case that it is replayed or recorded for. */
export interface Recording {
  /** From `cwd`. */
  file: string;
  cwd: string;
  caseName: string;
  volatile: Volatile;
}

/** They describe one transfer of the body, and a HAR file holds it unpacked. HTTP/2's start with a colon. */
export const TRANSFER_HEADER =
  /^(?::.*|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|trailer|upgrade|alt-svc|proxy-.*)$/i;

const maybe = z.nullish(z.string());
const pairs = z.nullish(z.array(z.looseObject({ name: z.string(), value: maybe })));
/** Playwright may keep a body in a file of its own, named by `_file`. */
const content = { mimeType: maybe, text: maybe, _file: maybe };

// Only what replaying needs, since browsers and Playwright's minimal mode each leave out some of what HAR 1.2 asks for.
const entryShape = z.looseObject({
  _case: maybe,
  startedDateTime: maybe,
  request: z.looseObject({
    method: z.string(),
    url: z.string(),
    postData: z.nullish(z.looseObject({ ...content, params: pairs })),
  }),
  response: z.looseObject({
    status: z.number(),
    headers: pairs,
    content: z.nullish(z.looseObject({ ...content, encoding: maybe })),
  }),
});
export type StoredEntry = z.infer<typeof entryShape>;

const harShape = z.object({ log: z.object({ entries: z.array(entryShape) }) });

/** A browser's file can be tens of megabytes, and a server's serves every case. */
let lastRead: { stamp: string; entries: StoredEntry[] } | undefined;

/** Undefined if there is no such file. */
export function readEntries({ file, cwd }: Recording): StoredEntry[] | undefined {
  const path = resolve(cwd, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const stamp = [path, stats.ino, stats.size, stats.mtimeMs].join();
  if (lastRead?.stamp !== stamp) lastRead = { stamp, entries: parseEntries(file, cwd) };
  return lastRead.entries;
}

function parseEntries(file: string, cwd: string): StoredEntry[] {
  const json = parseJson(readText(cwd, file));
  if (json === undefined) throw new Error(`${file} is not a HAR file: it is not JSON.`);
  const { data, error } = harShape.safeParse(json);
  if (!data)
    throw new Error(`${file} is not a HAR file: ${error.issues[0]?.path.join(".") || "log"} is missing or wrong.`);
  return data.log.entries;
}
