import { type ApiExchange, type ProbeCall, type Seen, worked } from "../../record/probe-script.ts";
import type { Json } from "../../support/json.ts";
import { nodesOf } from "../../support/json-paths.ts";
import { wordsOf } from "../../support/words.ts";
import type { Compared } from "./confirmed.ts";
import { addressOf } from "./differences.ts";

const MAX_LOOKUPS = 2;
const LOGIN = /token|login|auth|session/i;

const textsIn = (value: Json): string[] =>
  nodesOf(value).flatMap(([, leaf]) =>
    typeof leaf === "string" && leaf.length > 2 ? [leaf.replace("{{tmp}}/", "")] : [],
  );
export const textOf = ({ output, files, requests }: Seen): string => output + JSON.stringify([files, requests]);

/** Only texts are put back, so what went to memory or a database stays. */
export const isPutBack = ({ isUndone }: ProbeCall, { files }: Seen): boolean =>
  isUndone === true && Object.keys(files).some((path) => path.startsWith("{{tmp}}"));

/** The earlier calls that the call's result may depend on: writes of the same things, sources of its ids, a login, a setting, a lookup. */
export function callsBehind(shown: Compared, calls: Compared[]): Compared[] {
  const earlier = calls.slice(0, shown.index);
  const needed = new Set<Compared>();
  const isLogin = (exchange: ApiExchange): boolean =>
    LOGIN.test(addressOf(exchange.url).path) && /token/i.test(exchange.body);
  if (shown.call.exchanges.length > 0) {
    const login = earlier.find(({ call }) => call.exchanges.some(isLogin));
    const sent = JSON.stringify(shown.base[0].requests);
    const isHeeded = ({ call, base: [seen] }: Compared): boolean =>
      call.isSetting === true &&
      worked(seen) &&
      textsIn(call.input).some((text) => sent.includes(text) && !JSON.stringify(shown.call.input).includes(text));
    const setting = earlier.findLast(isHeeded);
    const lookups = earlier.filter(({ call }) => call.fillsCache).slice(0, MAX_LOOKUPS);
    const isAskedAnew = ({ call }: Compared): boolean =>
      shown.call.exchanges.some(({ url }) => url === call.exchanges[0]?.url);
    return earlier.filter(
      (each) =>
        each === setting ||
        (lookups.includes(each) && !isAskedAnew(each)) ||
        (each === login && !shown.call.exchanges.some(isLogin)),
    );
  }
  const writes = earlier.filter(
    ({ call, base: [seen] }) => call.writes && !isPutBack(call, seen) && call.exchanges.length === 0 && worked(seen),
  );
  // A statement, as in SQL, shares a table's name with those that it depends on, and never its whole text.
  const wordsOfStatements = ({ call }: Compared): string[] =>
    textsIn(call.input).flatMap((text) =>
      /^\s*(?:select|insert|update|delete|create)\s/i.test(text) ? wordsOf(text) : [],
    );
  const named = wordsOfStatements(shown);
  for (const write of writes) if (wordsOfStatements(write).some((word) => named.includes(word))) needed.add(write);
  for (let size = -1; size < needed.size; ) {
    size = needed.size;
    const known = [shown, ...needed];
    const mentioned =
      textOf(shown.base[0]) +
      textOf(shown.head[0]) +
      known.map(({ call }) => JSON.stringify([call.target, call.input])).join();
    for (const write of writes) {
      const texts = textsIn(write.call.input);
      // An id that counts up depends on every earlier call of its tool.
      const isCounted = known.some(
        ({ call, base }) => call.subject === write.call.subject && /(?:id\W{1,4}|#)\d/i.test(base[0].output),
      );
      if (texts.length === 0 || isCounted || texts.some((text) => mentioned.includes(text))) needed.add(write);
    }
    for (const { call, value } of known.flatMap((each) => each.call.sources ?? [])) {
      const source = earlier[call];
      if (source && (source.call.writes || !source.base[1].output.includes(String(value)))) needed.add(source);
    }
  }
  return earlier.filter((each) => needed.has(each));
}
