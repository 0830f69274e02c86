import * as z from "zod/mini";
import type { Json } from "../support/json.ts";
import { anyJson, filledText, jsonObject, oneOrMore, option, section, text } from "../support/shapes.ts";
import { didYouMean } from "../support/words.ts";

// The keys that say what kind of client a case is: who it signs in as, and what it answers.

/** As a step's `auth`: no credentials. */
export const ANONYMOUS = "none";

const oauthShape = z.strictObject({
  client_id: filledText,
  client_secret: filledText.check(z.describe("The client's secret, usually as ${VARIABLE}.")),
  scope: option("The scopes to ask for, with spaces between them. Default: those that the server names.", filledText),
  issuer: option("The authorization server, which alone gets the secret. Default: the server's origin.", filledText),
});
export type OAuthSpec = z.infer<typeof oauthShape>;

const oauthKey = option("Sign in with OAuth client credentials.", oauthShape);

const identityShape = z.strictObject({
  headers: option("HTTP headers to send in place of the server's credentials.", z.record(text, text)),
  oauth: oauthKey,
});
export type Identity = z.infer<typeof identityShape>;

export const SERVER_AUTH_KEYS = {
  oauth: oauthKey,
  identities: option("Other callers, by the name that a step's auth gives.", z.record(text, identityShape)),
};

export interface ServerAuth extends Identity {
  identities?: Record<string, Identity> | undefined;
}

export const CASE_CLIENT_KEYS = {
  roots: section("The folders or file: URIs that the client offers as its roots.", z.array(filledText)),
};

const elicitShape = z.strictObject({
  action: z.enum(["accept", "decline", "cancel"]),
  content: option("The form's values, for accept.", jsonObject),
});
export type ElicitAnswer = z.infer<typeof elicitShape>;

const sampleShape = z.union([
  text,
  z.strictObject({
    content: anyJson.check(z.describe("An MCP content block, or a list of them.")),
    model: option("The name of the model that is said to have answered.", filledText),
    stopReason: option("Why it stopped. Default: endTurn.", filledText),
  }),
]);
export type SampleAnswer = z.infer<typeof sampleShape>;

/** For every kind of step. */
export const ANSWER_KEYS = {
  elicit: option("The user's answer when the server asks, or a list of answers in turn.", oneOrMore(elicitShape)),
  sample: option("The model's answer to a sampling request, or a list of answers in turn.", oneOrMore(sampleShape)),
};

/** For every kind of step but `say`. */
export const AUTH_KEY = {
  auth: option(`Who makes the call: one of the server's identities, or ${ANONYMOUS}.`, filledText),
};

export interface StepClientKeys {
  elicit?: ElicitAnswer | ElicitAnswer[] | undefined;
  sample?: SampleAnswer | SampleAnswer[] | undefined;
  auth?: string | undefined;
}

type Server = ServerAuth & { url?: string | undefined };

/** What is wrong with a well-shaped server's `oauth` and `identities`. */
export function authProblems(server: Server): string[] {
  if (server.url === undefined) {
    const given = (["oauth", "identities"] as const).filter((key) => server[key]);
    return given.map((key) => `"${key}" does nothing for a server without "url".`);
  }
  const ofIdentities = Object.entries(server.identities ?? {}).flatMap(([name, identity]) => {
    if (name === ANONYMOUS) return [`"${ANONYMOUS}" means no credentials, so no identity can have that name.`];
    if (!identity.oauth && Object.keys(identity.headers ?? {}).length === 0)
      return [`The identity "${name}" needs "headers" or "oauth".`];
    return credentialProblems(identity);
  });
  return [...credentialProblems(server), ...ofIdentities];
}

function credentialProblems({ oauth, headers = {} }: Identity): string[] {
  const problems: string[] = [];
  if (oauth && Object.keys(headers).some((name) => name.toLowerCase() === "authorization"))
    problems.push('"oauth" sets the Authorization header, so "headers" cannot.');
  if (oauth?.issuer && !/^(?:https?:\/\/.|\$\{)/i.test(oauth.issuer))
    problems.push('"issuer" must start with http:// or https://.');
  return problems;
}

/** What is wrong with a well-shaped step, given its case's servers. */
export function stepClientProblems(
  { elicit, sample, auth, expect }: StepClientKeys & { expect: Record<string, Json> },
  servers: Server[],
): string[] {
  const given = (keys: Record<string, unknown>): string[] => Object.keys(keys).filter((key) => keys[key] !== undefined);
  const problems: string[] = [];
  if (servers.length === 0) problems.push(...given({ elicit, sample }).map((key) => `"${key}" needs a server.`));
  if ([elicit ?? []].flat().some(({ action, content }) => content && action !== "accept"))
    problems.push('"content" goes only with "action: accept".');
  if (!servers.some(({ url }) => url)) {
    const overHttp = given({ auth, http_status: expect.http_status });
    return [...problems, ...overHttp.map((key) => `"${key}" needs a server with "url".`)];
  }
  const names = [ANONYMOUS, ...servers.flatMap(({ identities }) => Object.keys(identities ?? {}))];
  if (auth !== undefined && !names.includes(auth))
    problems.push(`"${auth}" is not one of the server's "identities".${didYouMean(auth, names)}`);
  return problems;
}
