import {
  AuthorizationServerMismatchError,
  auth,
  ClientCredentialsProvider,
  extractWWWAuthenticateParams,
  type FetchLike,
  OAuthError,
  OAuthErrorCode,
} from "@modelcontextprotocol/client";
import type { OAuthSpec } from "../suite/client-keys.ts";
import { messageOf } from "../support/errors.ts";
import { readingMessages } from "./http-body.ts";

interface Token {
  value: string;
  expiresAt: number;
}

type Challenge = Pick<ReturnType<typeof extractWWWAuthenticateParams>, "resourceMetadataUrl" | "scope">;

const SIGN_IN_MS = 30_000;

/** By server and client, so that a run signs in once and not for each case. Providers ration tokens. */
const tokens = new Map<string, Promise<Token>>();

/**
 * A `fetch` that signs in with client credentials, and again when its token has run out.
 * Unlike the SDK's transport it never asks for more scopes than were written, or a 403 could not be tested.
 */
export function fetchWithOAuth(server: URL, spec: OAuthSpec, learnSecret: (secret: string) => void): FetchLike {
  const key = JSON.stringify([server, spec]);
  let challenge: Challenge = {};
  let learnt: string | undefined;

  /** Calls that find the same token stale share one new one. */
  function replace(stale: Promise<Token> | undefined): Promise<Token> {
    const current = tokens.get(key);
    const token = current && current !== stale ? current : signIn(server, spec, challenge);
    tokens.set(key, token);
    return token;
  }

  return async (input, init) => {
    const send = (token: Token | undefined): Promise<Response> => {
      const headers = new Headers(init?.headers);
      if (token) {
        if (token.value !== learnt) learnSecret(token.value);
        learnt = token.value;
        headers.set("authorization", `Bearer ${token.value}`);
      }
      return fetch(input, { ...init, headers });
    };
    // Before any challenge, because a server that also serves strangers would never send one.
    let used = replace(undefined);
    if (
      await used.then(
        ({ expiresAt }) => expiresAt <= Date.now(),
        () => false,
      )
    )
      used = replace(used);
    const response = await send(await used.catch(() => undefined));
    if (response.status !== 401) {
      // Only a server that names no authorization server, and asks for nothing, is used without a token.
      await used.catch((error: unknown) => (isRefusal(error) ? explain(error, spec) : undefined));
      return response;
    }
    challenge = extractWWWAuthenticateParams(response);
    await response.body?.cancel();
    return send(await replace(used).catch((error: unknown) => explain(error, spec)));
  };
}

function isRefusal(error: unknown): error is OAuthError {
  return error instanceof OAuthError && error.code !== OAuthErrorCode.ServerError;
}

async function signIn(server: URL, spec: OAuthSpec, challenge: Challenge): Promise<Token> {
  const fetchFn: FetchLike = async (input, init) => {
    if (!spec.issuer && init?.method === "POST" && new URL(input).origin !== server.origin) {
      throw new Error(`its token endpoint, ${input}, is not on the server's origin. If you trust it, write "issuer"`);
    }
    const ignore = (): void => {};
    return readingMessages(await fetch(input, { ...init, signal: AbortSignal.timeout(SIGN_IN_MS) }), ignore, ignore);
  };
  const attempt = async (expectedIssuer: string, encode: (text: string) => string): Promise<Token> => {
    const credentials = { clientId: encode(spec.client_id), clientSecret: encode(spec.client_secret) };
    const provider = new ClientCredentialsProvider({ ...credentials, expectedIssuer, logger: { warn() {} } });
    await auth(provider, { serverUrl: server, ...challenge, scope: spec.scope ?? challenge.scope, fetchFn });
    const { access_token = "", expires_in = Infinity } = provider.tokens() ?? {};
    return { value: access_token, expiresAt: Date.now() + expires_in * 900 };
  };
  // RFC 6749 has Basic credentials form-encoded. The SDK does not do that, and not every provider decodes them.
  const at = (issuer: string): Promise<Token> =>
    attempt(issuer, String).catch((error: unknown) => {
      if (isRefusal(error) && /[%+:]/.test(spec.client_id + spec.client_secret))
        return attempt(issuer, encodeURIComponent);
      throw error;
    });
  return at(spec.issuer ?? server.origin).catch((error: unknown) => {
    const named = error instanceof AuthorizationServerMismatchError ? error.currentIssuer : "";
    if (!spec.issuer && named.startsWith(`${server.origin}/`)) return at(named);
    throw error;
  });
}

function explain(error: unknown, { client_id }: OAuthSpec): never {
  const { cause } = error as Error;
  let why = [messageOf(error), cause && `(${messageOf(cause)})`].filter(Boolean).join(" ");
  if (isRefusal(error)) why = `the authorization server answered ${error.code} (${error.message})`;
  if (error instanceof AuthorizationServerMismatchError) {
    why = `the server names the authorization server ${error.currentIssuer}, and the secret goes only to ${error.recordedIssuer}. If you trust it, write it as "issuer"`;
  }
  throw new Error(`No OAuth token for the client "${client_id}": ${why},`);
}
