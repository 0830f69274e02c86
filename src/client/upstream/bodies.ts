import type { IncomingMessage } from "node:http";
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { fieldsOf, type SentRequest } from "../../record/requests.ts";
import { isText } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { parseJson } from "../../support/json.ts";

export const MAX_BODY_MB = 32;
export const MAX_BODY_BYTES = MAX_BODY_MB * 2 ** 20;

const BOUNDARY = /;\s*boundary="?([^";]+)"?/i;
const UNPACKERS = new Map([
  ["gzip", unzipSync],
  ["deflate", unzipSync],
  ["br", brotliDecompressSync],
]);

export class BodyError extends Error {}

const tooLarge = (): Error => new BodyError(`is past the limit of ${MAX_BODY_MB} MB`);

/** The bytes of a request or a reply, as they came. */
export async function readBody(message: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function unpack(bytes: Buffer, encoding = ""): Buffer {
  try {
    const unpacker = bytes.length > 0 ? UNPACKERS.get(encoding.toLowerCase()) : undefined;
    return unpacker?.(bytes, { maxOutputLength: MAX_BODY_BYTES }) ?? bytes;
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw isTooLarge ? tooLarge() : new BodyError(`is not the ${encoding} that its content-encoding says`);
  }
}

function textOf(bytes: Buffer): string {
  return isText(bytes) ? bytes.toString() : `<${bytes.length} bytes, sha256 ${sha256(bytes).slice(0, 16)}>`;
}

/** The request with its body read in each way that a pattern can ask about. `bytes` are unpacked. */
export async function parseRequest(
  { method, url, headers }: Pick<SentRequest, "method" | "url" | "headers">,
  bytes: Buffer,
): Promise<SentRequest> {
  const type = headers["content-type"] ?? "";
  const boundary = BOUNDARY.exec(type)?.[1];
  if (boundary === undefined) {
    const body = textOf(bytes);
    const isForm = /^application\/x-www-form-urlencoded/i.test(type);
    return {
      method,
      url,
      headers,
      body,
      json: parseJson(body),
      form: isForm ? fieldsOf(new URLSearchParams(body)) : undefined,
    };
  }
  // The boundary is random, and says nothing.
  const parts = bytes.toString("latin1").split(`--${boundary}`);
  return {
    method,
    url,
    headers: { ...headers, "content-type": type.replace(BOUNDARY, "") },
    body: parts.map((part) => textOf(Buffer.from(part, "latin1"))).join("--boundary"),
    form: await multipartFields(bytes, type).catch(() => undefined),
  };
}

async function multipartFields(bytes: Buffer, type: string): Promise<SentRequest["form"]> {
  const pairs: [string, string][] = [];
  for (const [name, value] of await new Response(bytes, { headers: { "content-type": type } }).formData()) {
    if (typeof value === "string") pairs.push([name, value]);
    else {
      const content = textOf(Buffer.from(await value.arrayBuffer()));
      pairs.push([name, content], [`${name}.filename`, value.name], [`${name}.type`, value.type]);
    }
  }
  return fieldsOf(pairs);
}
