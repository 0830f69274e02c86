import { expect, test } from "@jest/globals";
import { parseRequest } from "../../../src/client/upstream/bodies.ts";
import { replayer } from "../../../src/client/upstream/replay.ts";
import { madeUpSecret } from "../../../src/record/credentials.ts";
import { createProject } from "../../helpers/project.ts";

const entry = (line, content, { status = 200, headers = [], postData } = {}) => ({
  startedDateTime: "2026-03-01T10:00:00.000Z",
  request: { method: line.split(" ")[0], url: line.split(" ")[1], postData },
  response: { status, headers, content },
});
const asJson = (value) => ({ mimeType: "application/json", text: JSON.stringify(value) });

const ENTRIES = [
  entry("GET data:image/png;base64,AA==", {}),
  entry("GET https://api.test/cached", {}, { status: 304 }),
  entry("GET https://api.test/cached", {}, { status: -1 }),
  entry(
    "GET https://api.test/cached",
    { text: "fresh" },
    {
      headers: [
        { name: ":status", value: "200" },
        { name: "Content-Encoding", value: "br" },
      ],
    },
  ),
  entry("GET https://api.test/encoded", { text: "aGk=", encoding: "base64" }),
  entry("GET https://api.test/attached", { _file: "0a1b.txt" }),
  entry("GET https://api.test/search?q=a+b&api_key=the-browsers-own&_=1772359200000", { text: "found" }),
  entry("GET https://api.test/pages/11111111-1111-4111-8111-111111111111", { text: "page" }),
  entry(
    "POST https://api.test/graphql",
    { text: "issues" },
    { postData: asJson({ query: "{ issues }", token: "old-4f9c1e7a" }) },
  ),
  entry(
    "POST https://api.test/graphql",
    { text: "users" },
    { postData: asJson({ query: "{ users }", token: "old-4f9c1e7a" }) },
  ),
];

const open = (files) =>
  replayer({
    file: "data/api.har",
    cwd: createProject(files).dir,
    caseName: "a",
    volatile: { literals: {}, patterns: [], at: Date.now() },
  });

test.each([
  ["GET https://api.test/cached", "", "fresh"],
  ["GET http://upstream/cached", "", "fresh"],
  ["GET https://other.test/cached", "", undefined],
  ["GET https://api.test/cached?page=2", "", undefined],
  ["GET https://api.test/encoded", "", "hi"],
  ["GET https://api.test/attached", "", "beside"],
  [`GET https://api.test/search?_=${Date.now()}&api_key=${madeUpSecret("KEY")}&q=a%20b`, "", "found"],
  [`GET https://api.test/search?_=${Date.now()}&api_key=x&q=a%20b&b=1`, "", undefined],
  ["GET https://api.test/pages/22222222-1111-4111-8111-111111111111", "", undefined],
  ["POST https://api.test/graphql", '{ "token": "new-4f9c1e7a", "query": "{ users }" }', "users"],
  ["POST https://api.test/graphql", '{ "token": "new-4f9c1e7a", "query": "{ users }", "z": "1" }', undefined],
  ["POST https://api.test/graphql", '{ "token": "new-4f9c1e7a", "query": "{ teams }" }', undefined],
])("a browser's or Playwright's file, asked %s %s", async (line, body, expected) => {
  const { peek } = await open({
    "data/api.har": `\ufeff${JSON.stringify({ log: { entries: ENTRIES } })}`,
    "data/0a1b.txt": "beside",
  });
  const [method, url] = line.split(" ");
  const answer = peek(await parseRequest({ method, url, headers: {} }, Buffer.from(body)));
  expect([answer?.body.toString(), answer?.headers]).toEqual([expected, expected && {}]);
});

test.each([
  [{}, "data/api.har does not exist. Record it with"],
  [{ "data/api.har": "PK" }, "data/api.har is not a HAR file: it is not JSON."],
  [{ "data/api.har": '{"log":{"entries":[{}]}}' }, "log.entries.0.request is missing or wrong"],
])("a file that cannot be replayed says why", async (files, message) => {
  await expect(open(files)).rejects.toThrow(message);
});
