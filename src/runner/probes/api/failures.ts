import type { ApiReply } from "../../../record/probe-script.ts";
import { JSON_TYPE } from "./asking.ts";

/** A gateway answers in place of the API, and so not in JSON. */
export const BAD_GATEWAY = 502;

/** A reply that says it has failed in all the usual fields, each in words of its own to show which one is read. */
export function failure(kind: number | "soft"): ApiReply {
  const headers = { ...JSON_TYPE, "retry-after": "0" };
  if (kind === BAD_GATEWAY)
    return { status: kind, headers: { ...headers, "content-type": "text/html" }, body: "<h1>Bad Gateway</h1>" };
  const message = kind === 404 ? "Not Found" : "Made-up failure";
  const body = {
    ok: false,
    success: false,
    status: kind === "soft" ? "error" : kind,
    message,
    // Some APIs make it a text, and some an object.
    error: kind === 500 ? { message: `${message} within`, type: "made_up", code: 7 } : `${message} in short`,
    error_message: `${message} in full`,
    detail: `${message} in detail`,
    errors: [{ message: `${message} of two` }, { message: "Another one" }],
  };
  return { status: kind === "soft" ? 200 : kind, headers, body: JSON.stringify(body) };
}
