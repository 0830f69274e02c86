import { UsageError } from "../../support/errors.ts";

/** The most characters of prose in a result, which a model has to read. */
export const TEXT_LIMIT = 20_000;
/** The most characters of JSON in one list of a result. */
const LIST_LIMIT = 20_000;
/** The most characters of one output, diff or message. */
export const EXCERPT_LIMIT = 1000;
/** For what is no use unless it is whole. Clients refuse a message of 10 MB, and a result may hold it twice. */
const DOCUMENT_LIMIT_MB = 3;

/** The first items that fit. Never none, so that paging through a list always moves on. */
export function fitList<T>(items: T[], limit = LIST_LIMIT): T[] {
  let room = limit;
  const firstOver = items.findIndex((item) => {
    room -= JSON.stringify(item).length + 1;
    return room < 0;
  });
  return firstOver < 0 ? items : items.slice(0, Math.max(firstOver, 1));
}

export function fitsWhole(document: string): boolean {
  return Buffer.byteLength(JSON.stringify(document)) <= DOCUMENT_LIMIT_MB * 2 ** 20;
}

export function requireWhole(document: string, what: string, remedy: string): string {
  if (fitsWhole(document)) return document;
  throw new UsageError(`${what} is past the limit of ${DOCUMENT_LIMIT_MB} MB for one result. ${remedy}`);
}
