import { type Seen, UNZIPPED } from "../../record/probe-script.ts";
import type { RequestRecord, SentRequest } from "../../record/requests.ts";
import { pairItems } from "../../suite/assertions/subset.ts";
import { A_CREDENTIAL, fits, type Pattern } from "../../suite/upstream-patterns.ts";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { type JsonPath, valueIn } from "../../support/json-paths.ts";
import type { Compared } from "./confirmed.ts";
import { addressOf, type CallDifference, endpointOf, partsOfRequest, typeOf } from "./differences.ts";
import { steadyText, withoutIds } from "./tokens.ts";

const FRAGMENT_LENGTH = 80;

/** An `expect` that base meets and head does not, as narrow as can be found. Empty where it is enough how the call ends. */
export function expectationOf(compared: Compared, evidence: CallDifference): JsonObject | undefined {
  if (evidence.part === "outcome") return {};
  for (const difference of [evidence, ...compared.differences.slice(0, 50)]) {
    const expect = BY_PART[difference.part]?.(difference, compared);
    if (expect) return expect;
  }
  return compared.differences.some(({ part }) => part === "outcome") ? {} : undefined;
}

type Expecting = (difference: CallDifference, compared: Compared) => JsonObject | undefined;

const MASK = /<[a-z]+>|\*\*\*/;
const isSteady = (value: Json | undefined): boolean => !MASK.test(withoutIds(JSON.stringify(value ?? null)));

/** A piece of text that both plays of the one commit have, and neither play of the other. */
function fragmentOnlyIn(own: string[], other: string[], near: string[] = []): string | undefined {
  const lines = steadyText(own[0] ?? "", own[1] ?? "").split(/\n|<[a-z]+>|\*\*\*/);
  const pieces = lines.flatMap(
    (line) => line.match(new RegExp(`(?:\\{\\{tmp\\}\\}|.){1,${FRAGMENT_LENGTH}}`, "gu")) ?? [],
  );
  return [...near, ...pieces.map((piece) => piece.trim())].find(
    (piece) =>
      piece.trim() &&
      isSteady(piece) &&
      own.every((text) => text.includes(piece)) &&
      !other.some((text) => text.includes(piece)),
  );
}

const ofText: Expecting = ({ lead = "", before, after, trail = "" }, { base, head }): JsonObject | undefined => {
  const [was = [], is = []] = [base, head].map((plays) => plays.map(({ output }) => output));
  const around = (text: string): string[] =>
    text.length > 2 * FRAGMENT_LENGTH
      ? []
      : [lead + text + trail, lead + text, text + trail].map((piece) =>
          piece.replace(/^(?:\{?tmp)?\}+|\{+(?:tmp\}?)?$/g, ""),
        );
  const kept = fragmentOnlyIn(was, is, around(before));
  if (kept) return { output_contains: kept };
  const gained = fragmentOnlyIn(is, was, around(after));
  if (gained) return { output_not_contains: gained };
  return was[0] === was[1] && isSteady(was[0]) ? { output_equals: was[0] ?? "" } : undefined;
};

const jsonPathOf = (path: JsonPath): string =>
  `$${path.map((key) => (/^[a-z_]\w*$/i.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`)).join("")}`;

/** A schema that asks for `innermost` at the path. */
function schemaAt(path: JsonPath, innermost: JsonObject): JsonObject {
  return path.reduceRight<JsonObject>(
    (inner, key): JsonObject =>
      typeof key === "number"
        ? { type: "array", contains: inner }
        : { type: "object", required: [key], properties: { [key]: inner } },
    innermost,
  );
}

const ofResult: Expecting = (difference, compared) => {
  const { part, path, kind, values } = difference;
  const dataOf = ({ structured, output }: Seen): Json | undefined => parseJson(structured ?? output);
  const [was, again, is] = [...compared.base, compared.head[0]].map((seen) => valueIn(dataOf(seen), path));
  // JSON assertions read `structuredContent` where there is any.
  const isAsserted = JSON.stringify([was, is]) === JSON.stringify(values) && dataOf(compared.base[0]) !== undefined;
  const asText = part === "result" ? ofText(difference, compared) : undefined;
  if (!isAsserted || path.length === 0 || !isSteady(path)) return asText;
  if (kind === "added") return { json_absent: [jsonPathOf(path)] };
  // A schema that asks for some item of this length may be met by another item.
  if (Array.isArray(was) && Array.isArray(is) && is.length > was.length && path.some((key) => typeof key === "number"))
    return { json_absent: [jsonPathOf([...path, was.length])] };
  if (Array.isArray(was) && kind === "resized")
    return { schema_match: schemaAt(path, { minItems: was.length, maxItems: was.length }) };
  const isShort = JSON.stringify(was).length <= 2 * FRAGMENT_LENGTH;
  if (isShort && JSON.stringify(was) === JSON.stringify(again) && isSteady(was))
    return { json_path: { [jsonPathOf(path)]: was ?? null } };
  return kind === "changed"
    ? (asText ?? ofText(difference, compared))
    : { schema_match: schemaAt(path, { type: typeOf(was) }) };
};

const ofRequest: Expecting = ({ of, path: [section, field], kind }, { base: [first, second], head }) => {
  const isCredential = (value: Json): boolean => section !== "body" && A_CREDENTIAL.test(String(value));
  const requests = first.requests.map((request, index): JsonObject => {
    const parts = partsOfRequest(request);
    const host = section === "host" && isSteady(parts.host) ? addressOf(request.url).host : "";
    const pattern = {
      request: endpointOf(request)
        .replace(" ", ` ${host}`)
        .replace(/<\w+> ?/g, "*"),
    };
    const isMeant =
      endpointOf(request) === of || !head[0].requests.some((other) => endpointOf(other) === endpointOf(request));
    if (!isMeant || !["query", "headers", "body"].includes(String(section))) return pattern;
    const path = [section, field].filter((key) => key !== undefined) as JsonPath;
    const value = valueIn(parts, typeof field === "string" ? path : path.slice(0, 1));
    const again =
      second.requests[index] &&
      valueIn(partsOfRequest(second.requests[index]), typeof field === "string" ? path : path.slice(0, 1));
    const steady = value === undefined || isCredential(value) ? value : steadyPart(value, again);
    const key =
      section !== "body" ? String(section) : request.form ? "form" : typeof parts.body === "string" ? "body" : "json";
    if (steady === undefined)
      return kind === "added" && typeof field === "string" ? { ...pattern, without: [field] } : pattern;
    return { ...pattern, [key]: typeof field === "string" ? { [field]: steady } : steady };
  });
  // A pattern lets a list grow and an object gain fields, which only the body's own text rules out.
  const withText = requests.map((pattern, index): JsonObject => {
    const [was = [], is = []] = [[first, second], head].map((plays) =>
      plays.map((seen) => seen.requests[index]?.body ?? ""),
    );
    const body = fragmentOnlyIn(was, is);
    return body ? { request: pattern.request ?? "", body } : pattern;
  });
  const telling = [requests, withText].find((patterns) => !fitsAll(head[0].requests, patterns as Pattern[]));
  return telling && { requests: telling };
};

function fitsAll(records: RequestRecord[], patterns: Pattern[]): boolean {
  const sent = records.map(({ url, body = "", ...rest }): SentRequest => {
    const { path, query, host } = addressOf(url);
    const address = `https://${URL.canParse(`https://${host}`) ? host : "host"}${path}?${query}`;
    return { ...rest, url: address, body, json: parseJson(body) };
  });
  return sent.length === patterns.length && pairItems(sent, patterns, fits).size === sent.length;
}

/** The value without what differs from run to run. */
function steadyPart(value: Json, again: Json | undefined): Json | undefined {
  if (Array.isArray(value))
    return value.map((item, at) => steadyPart(item, valueIn(again, [at]))).filter((item) => item !== undefined);
  if (!isJsonObject(value))
    return value === again && !MASK.test(String(value)) && !withoutIds(String(value)).includes("<date>")
      ? value
      : undefined;
  const entries = Object.entries(value).map(([key, item]) => [key, steadyPart(item, valueIn(again, [key]))]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

const ofFile: Expecting = ({ of }, { base, head }) => {
  if (!of.startsWith("{{tmp}}/") || !isSteady(of) || of.endsWith(UNZIPPED)) return undefined;
  const name = of.slice("{{tmp}}/".length);
  const lines = (plays: Seen[], sign: string): string[] =>
    plays.map(({ files }) =>
      (files[of] ?? "")
        .split("\n")
        .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
        .join("\n"),
    );
  const [was = "", is = ""] = [base[0].files[of], head[0].files[of]];
  if (was === "deleted" || (!was && is.startsWith("created"))) return { files: { [name]: "absent" } };
  const contains =
    fragmentOnlyIn(lines(base, "+"), lines(head, "+")) ??
    fragmentOnlyIn(lines(head, "-"), [...lines(base, "-"), ...lines(head, "+")]);
  if (contains) return { files: { [name]: { contains } } };
  const lacks =
    fragmentOnlyIn(lines(head, "+"), lines(base, "+")) ??
    fragmentOnlyIn(lines(base, "-"), [...lines(head, "-"), ...lines(base, "+")]);
  if (lacks) return { files: { [name]: { not_contains: lacks } } };
  return is === "deleted" || (!is && was.startsWith("created")) ? { files: { [name]: "present" } } : undefined;
};

const BY_PART: Partial<Record<CallDifference["part"], Expecting>> = {
  result: ofResult,
  structured: ofResult,
  request: ofRequest,
  file: ofFile,
};
