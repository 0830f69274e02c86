import { Client, ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import { PRODUCT } from "../support/product.ts";
import type { Link } from "./link.ts";

/** The first revision that has no `initialize`. */
const FIRST_MODERN_REVISION = "2026-07-28";

/** Declares no capabilities, so a server's request for roots, sampling or elicitation gets "method not found". */
class EvalClient extends Client {
  // The stock client drops a 2026-07-28 server's requests without a word, which would leave it waiting.
  protected override _shouldDropInbound(): undefined {}
}

/**
 * Tries `initialize`, which nearly every server knows, and the modern handshake only if that is refused.
 * The SDK's own negotiation goes the other way round, and its probe kills or stalls some older servers.
 */
export async function shakeHands(
  link: Link,
  protocol: string,
  timeout: number,
  onClient: (client: Client) => void,
): Promise<Client> {
  const attempt = async (revision: string | undefined): Promise<Client> => {
    const isModern = revision !== undefined && revision >= FIRST_MODERN_REVISION;
    const client = new EvalClient(PRODUCT, {
      ...(revision && { supportedProtocolVersions: [revision] }),
      ...(isModern && { versionNegotiation: { mode: { pin: revision } } }),
    });
    onClient(client);
    await client.connect(await link.openTransport(), { timeout });
    return client;
  };
  if (protocol === "legacy") return attempt(undefined);
  if (protocol !== "auto") return attempt(protocol === "modern" ? FIRST_MODERN_REVISION : protocol);
  return attempt(undefined).catch((refusal: unknown) => {
    const isRefusal = refusal instanceof ProtocolError || (refusal instanceof SdkHttpError && refusal.status === 400);
    if (!isRefusal) throw refusal;
    return attempt(FIRST_MODERN_REVISION).catch(() => Promise.reject(refusal));
  });
}
