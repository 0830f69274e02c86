import { looksSecret } from "../record/secrets.ts";
import { ANONYMOUS, type OAuthSpec, type ServerAuth } from "../suite/client-keys.ts";

export interface Address extends ServerAuth {
  url: string;
}

/** Where one caller sends its requests, and with what. */
export interface CallerAddress {
  url: URL;
  headers: Record<string, string>;
  oauth?: OAuthSpec | undefined;
}

/** The server's own caller, one of its identities, or nobody. */
export function callerAt(address: Address, auth?: string): CallerAddress {
  const url = new URL(address.url);
  const headers = { ...takeCredentials(url), ...address.headers };
  if (auth === undefined) return { url, headers, oauth: address.oauth };
  const identity = auth === ANONYMOUS ? {} : address.identities?.[auth];
  if (!identity) throw new Error(`The server has no identity "${auth}"`);

  const secretParameters = [...url.searchParams.keys()].filter(looksSecret);
  for (const name of secretParameters) url.searchParams.delete(name);
  const varying = Object.values(address.identities ?? {}).flatMap((other) => Object.keys(other.headers ?? {}));
  const isCredential = (name: string): boolean =>
    looksSecret(name) || varying.some((other) => other.toLowerCase() === name.toLowerCase());
  // When nothing shows which header is the credential, any of them may be.
  const isKnown = address.oauth || secretParameters.length > 0 || Object.keys(headers).some(isCredential);
  const kept = isKnown ? Object.entries(headers).filter(([name]) => !isCredential(name)) : [];
  return { url, headers: { ...Object.fromEntries(kept), ...identity.headers }, oauth: identity.oauth };
}

/** Whether the server's own caller sends anything that nobody would not. */
export function hasCredentials(address: Address): boolean {
  return JSON.stringify(callerAt(address)) !== JSON.stringify(callerAt(address, ANONYMOUS));
}

/** `fetch` refuses a URL with credentials, so they move to a header. */
function takeCredentials(url: URL): Record<string, string> {
  if (!url.username && !url.password) return {};
  const credentials = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  url.username = "";
  url.password = "";
  return { Authorization: `Basic ${credentials}` };
}
