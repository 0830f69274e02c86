import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { StoredAnswer } from "../record/transcript.ts";
import { messageOf } from "../support/errors.ts";
import { createIgnoredFolder, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { type Json, parseJson } from "../support/json.ts";
import { withCoarseDigests } from "./masking.ts";
import type { AnswerStore } from "./reuse.ts";

interface RecordStore extends AnswerStore {
  /** This run's answers, reused ones included, so that they carry forward. */
  answers(): StoredAnswer[];
  reusedCalls(): number;
}

/** Finds answers in the baseline's record, and gathers them for this run's. */
export function openRecordStore(baseline: StoredAnswer[], trial: number): RecordStore {
  const earlier = new Map(baseline.map(({ request_hash, answer }) => [request_hash, answer]));
  const kept = new Map<string, Json>();
  const timesAsked = new Map<string, number>();
  const coarseKeys = new Map<string, string>();
  let reused = 0;
  const numbered = (text: string): string => {
    // Two requests of a case can be alike once masked, and each has its own answer.
    const hash = sha256(text);
    const repeats = timesAsked.get(hash) ?? 0;
    timesAsked.set(hash, repeats + 1);
    return repeats === 0 ? hash : sha256(`${hash} ${repeats}`);
  };
  return {
    keyOf(request) {
      const text = JSON.stringify([trial, request]);
      const [key, coarse] = [numbered(text), withCoarseDigests(text)];
      if (coarse !== text) coarseKeys.set(key, numbered(coarse));
      return key;
    },
    find: (key) => earlier.get(key) ?? earlier.get(coarseKeys.get(key) ?? key),
    add: (key, answer) => void kept.set(key, answer),
    noteReuse(key, answer) {
      reused++;
      kept.set(key, answer);
    },
    answers: () => [...kept].map(([request_hash, answer]) => ({ request_hash, answer })),
    reusedCalls: () => reused,
  };
}

const FOLDER = "judge-cache";

interface FolderOptions {
  historyDir: string;
  read: boolean;
  write: boolean;
  noteReuse(): void;
  notice(message: string): void;
}

/** Keeps each answer in a file named after its request. A damaged file is a miss. */
export function openAnswerFolder({ historyDir, read, write, noteReuse, notice }: FolderOptions): AnswerStore {
  const fileOf = (key: string): string => join(historyDir, FOLDER, `${key}.json`);
  return {
    keyOf: (request) => sha256(JSON.stringify(request)),
    find: (key) => (read ? readFile(fileOf(key), "utf8").then(parseJson, () => undefined) : undefined),
    add(key, answer) {
      if (!write) return;
      try {
        createIgnoredFolder(historyDir, FOLDER);
        writeAtomically(fileOf(key), JSON.stringify(answer));
      } catch (error) {
        const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
        notice(`The judge's answers cannot be cached in ${historyDir}: ${cause}`);
      }
    },
    noteReuse,
  };
}
