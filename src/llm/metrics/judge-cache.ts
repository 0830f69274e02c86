import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Redactor } from "../../record/redaction.ts";
import { messageOf } from "../../support/errors.ts";
import { createIgnoredFolder, writeAtomically } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { parseJson } from "../../support/json.ts";
import { PRODUCT } from "../../support/product.ts";
import type { Judge } from "../judge.ts";

const FOLDER = "judge-cache";

export interface CacheOptions {
  historyDir: string;
  /** Tells one judge from another. */
  judgeId: string;
  read: boolean;
  write: boolean;
  redactor: Redactor;
  onHit(): void;
  notice(message: string): void;
}

/** A judge that keeps each usable reply in a file named after the whole question. A damaged file is a miss. */
export function withCache(judge: Judge, options: CacheOptions): Judge {
  const { historyDir, judgeId, read, write, redactor, onHit, notice } = options;
  return async (question) => {
    const { instructions, evidence, schema, parse } = question;
    const key = sha256(JSON.stringify([PRODUCT.version, judgeId, instructions, schema, evidence]));
    const file = join(historyDir, FOLDER, `${key}.json`);
    const stored = read ? await readFile(file, "utf8").then(parseJson, () => undefined) : undefined;
    const cached = stored === undefined ? undefined : parse(stored);
    if (cached !== undefined) {
      onHit();
      return cached;
    }

    const { reply, answer } = await judge({
      ...question,
      parse(reply) {
        const answer = parse(reply);
        return answer === undefined ? undefined : { reply, answer };
      },
    });
    if (!write) return answer;
    try {
      createIgnoredFolder(historyDir, FOLDER);
      writeAtomically(file, JSON.stringify(redactor.value(reply)));
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
      notice(`The judge's answers cannot be cached in ${historyDir}: ${cause}`);
    }
    return answer;
  };
}
