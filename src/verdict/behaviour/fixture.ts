import { posix } from "node:path";
import { Document, isCollection, visit } from "yaml";
import type { ApiExchange, Probed, ProbeScript } from "../../record/probe-script.ts";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { nodesOf, replaceLeaves } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import type { Compared } from "./confirmed.ts";
import { endpointOf } from "./differences.ts";
import { expectationOf } from "./expectation.ts";
import type { BehaviourFinding } from "./findings.ts";
import { callsBehind, textOf } from "./history.ts";

interface FixtureParts extends Pick<BehaviourFinding, "subject" | "shown" | "evidence" | "others"> {
  calls: Compared[];
  script: ProbeScript;
  server: Probed["server"];
}

interface Proof {
  shown: Compared;
  played: Compared[];
  expectation: JsonObject | undefined;
}

const FEW_STEPS = 4;
const MAX_PROOFS = 12;
const INLINE_LENGTH = 90;

/** A fixture that makes the call, after those that it depends on, and expects what base did. */
export function fixtureOf(parts: FixtureParts): string {
  const { subject, script, server } = parts;
  const { shown, played, expectation } = bestProof(parts);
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
      ...(each === shown ? expectation : pattern && { output_matches: pattern }),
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

/** The finding's own call, unless no assertion can see its change or another needs far fewer steps. */
function bestProof({ shown, evidence, others, calls }: FixtureParts): Proof {
  const proofOf = (each: Pick<FixtureParts, "shown" | "evidence">): Proof => ({
    shown: each.shown,
    played: [...callsBehind(each.shown, calls), each.shown],
    expectation: expectationOf(each.shown, each.evidence),
  });
  const own = proofOf({ shown, evidence });
  if (own.expectation && own.played.length <= FEW_STEPS) return own;
  const costOf = ({ played, expectation }: Proof): number => (expectation ? played.length : calls.length + 1);
  // A read shows what a write did, but a write's own result may not.
  const tried = [true, false].flatMap((writes) =>
    others.filter((each) => Boolean(each.shown.call.writes) === writes).slice(0, MAX_PROOFS),
  );
  return tried.map(proofOf).reduce((best, proof) => (costOf(proof) < costOf(best) ? proof : best), own);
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
