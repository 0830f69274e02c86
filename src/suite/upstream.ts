import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod/mini";
import type { JsonPath } from "../support/json-paths.ts";
import { anyJson, filledText, LONGEST_TIMER_MS, listOf, oneOrMore, option, section, text } from "../support/shapes.ts";
import { placeholdersIn } from "./placeholders.ts";
import { patternShape } from "./upstream-patterns.ts";

const replyShape = z.strictObject({
  status: option("The HTTP status. Default: 200.", z.int().check(z.gte(200), z.lte(599))),
  headers: section("The reply's headers.", z.record(text, oneOrMore(text))),
  json: option("The body, as JSON.", anyJson),
  body: option("The body, as text.", text),
  file: option("A file that holds the body, from the working directory.", filledText),
  delay: option("Milliseconds to wait before replying.", z.int().check(z.gte(0), z.lte(LONGEST_TIMER_MS))),
  drop: option("Close the connection without a reply.", z.boolean()),
});
export type RouteReply = z.infer<typeof replyShape>;

const routeShape = z.strictObject({
  when: patternShape.check(z.describe("The requests that the route answers.")),
  reply: section("The reply, or a list of replies to give in turn. The last repeats.", oneOrMore(replyShape)),
  background: option(
    "Its requests belong to no step and are not recorded, as suits telemetry on a timer.",
    z.boolean(),
  ),
});
export type Route = z.infer<typeof routeShape>;

export const upstreamShape = z.union([
  text.check(z.regex(/\.[hH][aA][rR]$/, "must be a list of routes, or the path of a .har file.")),
  z.array(routeShape),
]);
/** Routes, or the path of a HAR file from the working directory. */
export type UpstreamSpec = z.infer<typeof upstreamShape>;

/** What is wrong with a well-shaped `upstream`. Each path is from that key. */
export function upstreamProblems(upstream: UpstreamSpec | undefined, cwd: string): { at: JsonPath; message: string }[] {
  return (Array.isArray(upstream) ? upstream : []).flatMap((route, index) => [
    ...placeholdersIn(JSON.stringify(route))
      .filter(({ kind }) => !["tmp", "upstream"].includes(kind))
      .map(({ text }) => ({ at: [index], message: `A route can use {{tmp}} and {{upstream}}, but not ${text}.` })),
    ...listOf(route.reply ?? []).flatMap((reply, turn) =>
      replyProblems(reply, cwd).map((message) => ({ at: [index, "reply", turn], message })),
    ),
  ]);
}

function replyProblems(reply: RouteReply, cwd: string): string[] {
  const given = (...keys: (keyof RouteReply)[]): string[] => keys.filter((key) => reply[key] !== undefined);
  const bodies = given("json", "body", "file");
  const [unsent] = reply.drop ? [...given("status", "headers"), ...bodies] : [];
  const badHeaders = Object.entries(reply.headers ?? {}).filter(
    ([name, values]) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t\x20-\x7e\x80-\xff]/.test(listOf(values).join()),
  );
  // One in {{tmp}} is there only once the case has begun.
  const { file = "" } = reply;
  const isMissing = file !== "" && placeholdersIn(file).length === 0 && !existsSync(resolve(cwd, file));
  return [
    ...(isMissing ? [`${file} does not exist. Paths start at the working directory.`] : []),
    ...(bodies.length > 1 ? [`A reply has one body, but this one has "${bodies[0]}" and "${bodies[1]}".`] : []),
    ...(unsent ? [`"${unsent}" does nothing in a reply that is dropped.`] : []),
    ...badHeaders.map(([name]) => `The header "${name}" has a character that HTTP does not allow.`),
  ];
}
