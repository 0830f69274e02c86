import { expect, test } from "@jest/globals";
import { isFailure, quoted } from "../../../src/cli/init/failures.ts";

test.each([
  '{"status": 401, "code": "unauthorized"}',
  '{"ok": false}',
  '{"errors": [{"message": "no"}]}',
  '{"result": "Error executing tool: no connection"}',
  "Error executing search: ConnectionError",
  "❌ Failed to list the issues",
  "Request failed with status code 403",
  "TypeError: fetch failed",
  "Your API key is invalid",
])("%s is a failure, without isError too", (output) => expect(isFailure({ output })).toBe(true));

test.each([
  '{"status": 200, "error": null, "errors": []}',
  "[]",
  "Found 2 errors in the log",
  "Error rate: 0%",
  "404 items",
])("%s is an answer", (output) => expect(isFailure({ output })).toBe(false));

test.each([
  ["bad key swordfish", "bad key ***"],
  ['{"token": "abc123xyz", "code": 401}', '{"token": "***", "code": 401}'],
  ["No file\r\n/work/app/a.txt", "No file ./a.txt"],
  ...["The token expired", "Invalid API key provided.", "API key is missing", "Set the key TRACKER_KEY"].map((text) => [
    text,
    text,
  ]),
])("%j is quoted as %j", (answer, quote) => expect(quoted(answer, "/work/app")).toBe(quote));
