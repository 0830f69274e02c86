import type { Json } from "../../../support/json.ts";
import { valueIn } from "../../../support/json-paths.ts";
import type { Caller } from "../calls.ts";
import { hopefulValues } from "../literals.ts";
import { interleaved } from "../values.ts";
import { textFor } from "../vocabulary.ts";
import { objectsIn, type ReplyShape, reshapedAt, thingShape, ZERO } from "./reply-shapes.ts";
import type { Read } from "./scout.ts";

const MAX_SUSPECTS = 5;
const MAX_HOPES = 2;
const WANTS_OTHER_TYPE = /\btypes?\b|required property/i;
const WANTS_URL = /(?:parse|invalid|request) URL|No scheme supplied/i;

/** Another value for one field of a reply. Undefined leaves it out. */
export interface Trial {
  name: string;
  value: ReplyShape | undefined;
  apply(): void;
  undo(): void;
}

/**
 * What the server read last before it gave up is the likeliest cause: it wants that field as the source names it, or
 * of another type, or missing, true or empty.
 */
export function trialsAfter(reads: Read[], error: string, { api, knowledge }: Caller): Trial[] {
  const fields = reads.filter(({ path }) => typeof path.at(-1) === "string" && /^[\w:-]+$/.test(String(path.at(-1))));
  const latest = (some: Read[], most: number): Read[] =>
    [...new Map(some.map((read) => [read.path.join(), read])).values()].slice(-most).reverse();
  const trialsOf = ({ endpoint: key, path }: Read, valuesFor: (now: Json | undefined) => Trial["value"][]): Trial[] => {
    const endpoint = api.asked.find((each) => each.key === key);
    if (!endpoint) return [];
    const { shape, absent } = endpoint;
    const name = String(path.at(-1));
    return valuesFor(valueIn(shape, path)).map((value) => ({
      name,
      value,
      apply() {
        endpoint.shape = reshapedAt(shape, path, () => value) ?? {};
        if (value === undefined) endpoint.absent = [...absent, name];
      },
      undo: () => void Object.assign(endpoint, { shape, absent }),
    }));
  };
  const compared = latest(fields, MAX_SUSPECTS).flatMap((read) => {
    const values = hopefulValues(knowledge.literals.of(String(read.path.at(-1)))).slice(0, MAX_HOPES);
    return trialsOf(read, (now) =>
      typeof now === "object" ? [] : values.map((value) => (value === 0 ? ZERO : value)),
    );
  });
  // An item is read only because its list has one.
  const outermost = fields.map((read) => ({
    ...read,
    path: read.path.includes(0, 1) ? read.path.slice(0, read.path.indexOf(0, 1)) : read.path,
  }));
  // A client that was generated from an API's schema takes each value by its type, and names none of them.
  const retyped = latest(WANTS_OTHER_TYPE.test(error) ? fields : [], 2).flatMap((read) =>
    trialsOf(read, (now) => (objectsIn(now).length > 0 ? [] : [[thingShape()], thingShape()])),
  );
  const links = latest(WANTS_URL.test(error) ? fields : [], 2).flatMap((read) =>
    trialsOf(read, () => [textFor("url", 0)]),
  );
  const blind = latest(outermost, 2).flatMap((read) =>
    trialsOf(read, (now) => (Array.isArray(now) ? [[], undefined] : [undefined, true])),
  );
  const hasWorked = ({ name, value }: Trial): number =>
    Number(api.accepted.has(name) && Object.is(api.accepted.get(name), value));
  return interleaved([links, retyped, compared, blind]).sort((a, b) => hasWorked(b) - hasWorked(a));
}
