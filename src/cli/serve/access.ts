import { timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { UsageError } from "../../support/errors.ts";
import { sha256 } from "../../support/hash.ts";

export interface HttpRefusal {
  status: number;
  message: string;
}

/** An address as URLs and Host headers spell it. */
export function urlHost(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

/** Decides who may call. Throws if the address would be open to anyone on the network. */
export function createGuard(
  host: string,
  apiKey: string | undefined,
): (headers: IncomingHttpHeaders) => HttpRefusal | undefined {
  const isLoopback = host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
  if (!isLoopback && !apiKey) {
    throw new UsageError(`Other machines can reach ${host}, so set MCP_API_KEY to the key that callers must send.`);
  }
  const localNames = [...localhostAllowedHostnames(), urlHost(host)];
  return (headers) => {
    // Beyond loopback, we cannot know our names. There the key is what stops a page that has rebound its own.
    const names = isLoopback ? localNames : [URL.parse(`http://${headers.host}`)?.hostname ?? ""];
    for (const check of [validateHostHeader(headers.host, names), validateOriginHeader(headers.origin, names)]) {
      if (!check.ok) return { status: 403, message: check.message };
    }
    if (!apiKey || carriesKey(headers, apiKey)) return undefined;
    return { status: 401, message: "Send the server's MCP_API_KEY in an X-API-Key header." };
  };
}

function carriesKey(headers: IncomingHttpHeaders, apiKey: string): boolean {
  const given = headers["x-api-key"] ?? /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  // Digests have one length, so the time taken tells nothing of the key's.
  return timingSafeEqual(Buffer.from(sha256(String(given))), Buffer.from(sha256(apiKey)));
}
