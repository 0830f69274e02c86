import { posix } from "node:path";
import { Document, isCollection, visit } from "yaml";
import { type ApiExchange, type Probed, type ProbeScript, type Seen, worked } from "../../record/probe-script.ts";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { nodesOf, replaceLeaves } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import { wordsOf } from "../../support/words.ts";
import type { Compared } from "./confirmed.ts";
import { addressOf, endpointOf } from "./differences.ts";
import { expectationOf } from "./expectation.ts";
import type { BehaviourFinding } from "./findings.ts";

interface FixtureParts extends Pick<BehaviourFinding, "subject" | "shown" | "evidence"> {
  calls: Compared[];
  script: ProbeScript;
  server: Probed["server"];
}

const INLINE_LENGTH = 90;
const LOGIN = /token|login|auth|session/i;

/** A fixture that makes the call, after those that it depends on, and expects what base did. */
export function fixtureOf({ subject, shown, evidence, calls, script, server }: FixtureParts): string {
  const played = [...callsBehind(shown, calls), shown];
  const idOf = (index: number): string =>
    index === shown.index ? "shows-it" : `step-${played.findIndex((each) => each.index === index) + 1}`;
  const captures = new Map(played.map((each) => [each.index, captureOf(each, played)]));
  const steps = played.map((each) => {
    const { kind, target, input, sources = [] } = each.call;
    const linked = (leaf: Json): Json => {
      const source = sources.find(({ value, call }) => value === leaf && played.some(({ index }) => index === call));
      if (Array.isArray(source?.place)) return `{{steps.${idOf(source.call)}.json.${source.place.join(".")}}}`;
      const group = captures.get(source?.call ?? -1)?.ids.indexOf(String(leaf)) ?? -1;
      return source && group >= 0 ? `{{steps.${idOf(source.call)}.match.${group + 1}}}` : leaf;
    };
    const ending = each.base[0].outcome === "error" ? { error: true } : {};
    const pattern = captures.get(each.index)?.pattern;
    const expect = {
      ...ending,
      ...(each === shown ? expectationOf(shown, evidence) : pattern && { output_matches: pattern }),
    };
    return {
      id: idOf(each.index),
      [kind]: target,
      ...(Object.keys(input).length > 0 && { input: replaceLeaves(input, linked) }),
      ...(Object.keys(expect).length > 0 && { expect }),
    };
  });
  const files = filesFor(played, script);
  return asYaml({
    name: `${subject.replace(/[^\w-]+/g, "-").replace(/^-|-$/g, "")}-as-before`,
    server,
    ...(Object.keys(files).length > 0 && { files }),
    // Even with no routes, this keeps the case in the sandbox and gives it made-up secrets.
    upstream: routesOf([...script.startup, ...played.flatMap(({ call }) => call.exchanges)]),
    steps,
  });
}

/** A pattern with a group for each id that the call gave in prose, and that later steps use. */
function captureOf({ index, base: [{ output }] }: Compared, played: Compared[]): { ids: string[]; pattern: string } {
  const used = played
    .flatMap(({ call }) => call.sources ?? [])
    .filter(({ call, place }) => call === index && typeof place === "number");
  const ids = [...new Set(used.map(({ value }) => String(value)))].sort(
    (a, b) => output.indexOf(a) - output.indexOf(b),
  );
  const groups = ids.map((id) => {
    // The words ahead of it, as far back as they hold no other id.
    const lead = /[^\d\n{}]{0,30}$/.exec(output.slice(0, output.indexOf(id)))?.[0] ?? "";
    return `${escapeRegex(lead.replace(/^\S*(?= )/, ""))}([\\w-]+)`;
  });
  return { ids, pattern: groups.join("[\\s\\S]*?") };
}

const textsIn = (value: Json): string[] =>
  nodesOf(value).flatMap(([, leaf]) =>
    typeof leaf === "string" && leaf.length > 2 ? [leaf.replace("{{tmp}}/", "")] : [],
  );
const textOf = ({ output, files, requests }: Seen): string => output + JSON.stringify([files, requests]);

/** The earlier calls that the call's result may depend on: writes of the same things, sources of its ids, a login. */
function callsBehind(shown: Compared, calls: Compared[]): Compared[] {
  const earlier = calls.slice(0, shown.index);
  const needed = new Set<Compared>();
  const isLogin = (exchange: ApiExchange): boolean =>
    LOGIN.test(addressOf(exchange.url).path) && /token/i.test(exchange.body);
  if (shown.call.exchanges.length > 0) {
    const login = earlier.find(({ call }) => call.exchanges.some(isLogin));
    return login && !shown.call.exchanges.some(isLogin) ? [login] : [];
  }
  const writes = earlier.filter(
    ({ call, base: [seen] }) => call.writes && !call.isUndone && call.exchanges.length === 0 && worked(seen),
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
    const mentioned = textOf(shown.base[0]) + known.map(({ call }) => JSON.stringify([call.target, call.input])).join();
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

/** The files that the user gave, and those of our own that the calls touch. */
function filesFor(played: Compared[], { files, samples }: ProbeScript): ProbeScript["files"] {
  const given = played.flatMap(({ call }) =>
    nodesOf([call.target, call.input]).map(([, leaf]) => String(leaf).replace(/^\{\{tmp\}\}\/?/, "/")),
  );
  const mentioned = given.join() + played.map(({ base }) => textOf(base[0])).join();
  const isTouched = (name: string): boolean =>
    mentioned.includes(posix.basename(name)) ||
    given.some((path) => path && `/${name}`.startsWith(`${posix.join("/", path, "/")}`));
  const kept = Object.entries(files).filter(([name]) => !samples.includes(name) || isTouched(name));
  // A folder exists only through a file in it.
  const folders = samples
    .map(posix.dirname)
    .filter((folder) => mentioned.includes(`${folder}/`) && !kept.some(([name]) => name.startsWith(`${folder}/`)));
  return Object.fromEntries([...kept, ...folders.map((folder) => [`${folder}/.keep`, ""])]);
}

function routesOf(exchanges: ApiExchange[]): JsonObject[] {
  const replies = new Map<string, Json[]>();
  for (const exchange of exchanges) {
    const { status, headers, body } = exchange;
    const json = parseJson(body);
    const { "content-type": type, ...others } = headers;
    const reply = {
      ...(status !== 200 && { status }),
      ...((json === undefined ? type : Object.keys(others).length > 0) && {
        headers: json === undefined ? headers : others,
      }),
      ...(json === undefined ? body && { body } : { json }),
    };
    const when = endpointOf(exchange).replace(/<\w+> ?/g, "*");
    replies.set(when, [...(replies.get(when) ?? []), reply]);
  }
  return [...replies].map(([when, [first = {}, ...more]]) => ({
    when,
    reply: more.length > 0 ? [first, ...more] : first,
  }));
}

/** Short things, and made-up replies however long, stand on one line. */
function asYaml(fixture: object): string {
  const document = new Document(fixture, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      const name = String(key);
      if (!isCollection(value) || name === "steps") return;
      const plain: Json = value.toJSON();
      value.flow =
        name === "json" ||
        (JSON.stringify(plain).length <= INLINE_LENGTH &&
          (isJsonObject(plain) || name !== "upstream" || value.items.length === 0));
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, blockQuote: false, singleQuote: false });
}
