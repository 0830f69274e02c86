// One question to a server outside any session, whose answer commits neither side.

import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  PROTOCOL_VERSION_META_KEY,
  type Transport,
} from "@modelcontextprotocol/client";
import { isModern } from "../record/revisions.ts";
import { type JsonObject, objectIn } from "../support/json.ts";
import { PRODUCT } from "../support/product.ts";
import { deferred } from "../support/promises.ts";
import { type Limits, type Link, supervise } from "./link.ts";

/** Far from the ids of a session on the same pipe. Some servers take only numbers. */
let lastId = 1_000_000;

/** Whether the server agrees to the revision. It throws if it gets no answer, or an HTTP error. */
export async function agreesTo(revision: string, link: Link, limits: Limits): Promise<boolean> {
  const request = { jsonrpc: "2.0" as const, id: ++lastId, ...openingOf(revision) };
  let transport: Transport | undefined;
  const ask = async (): Promise<JsonObject> => {
    const { promise, resolve } = deferred<JsonObject>();
    transport = await link.openTransport();
    const earlier = transport.onmessage;
    transport.onmessage = (message) => {
      earlier?.(message);
      if (!("method" in message) && message.id === request.id) resolve(message as JsonObject);
    };
    await transport.start();
    await transport.send(request);
    return promise;
  };
  try {
    const { result } = await supervise(link).watch(request.method, limits, ask);
    const { protocolVersion, supportedVersions } = objectIn(result);
    return [isModern(revision) ? supportedVersions : protocolVersion].flat().includes(revision);
  } finally {
    await transport?.close();
  }
}

function openingOf(revision: string): { method: string; params: JsonObject } {
  if (!isModern(revision)) {
    return { method: "initialize", params: { protocolVersion: revision, capabilities: {}, clientInfo: PRODUCT } };
  }
  const _meta = {
    [PROTOCOL_VERSION_META_KEY]: revision,
    [CLIENT_INFO_META_KEY]: PRODUCT,
    [CLIENT_CAPABILITIES_META_KEY]: {},
  };
  return { method: "server/discover", params: { _meta } };
}
