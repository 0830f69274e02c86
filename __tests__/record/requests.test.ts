import { expect, test } from "@jest/globals";
import { parseRequest } from "../../src/client/upstream/bodies.ts";
import { hideCredentials, hideHeader, recordedRequest } from "../../src/record/credentials.ts";
import { createRedactor } from "../../src/record/redaction.ts";
import { stableRequests } from "../../src/record/requests.ts";

const volatile = { literals: {}, patterns: [], at: Date.now() };

async function recorded(url, body = "", headers = {}, redact = String) {
  return recordedRequest(await parseRequest({ method: "POST", url, headers }, Buffer.from(body)), redact, volatile);
}

async function recordedForm(content) {
  const form = new FormData();
  form.set("file", new Blob([content]), "a.bin");
  const request = new Request("https://api.test/up", { method: "POST", body: form });
  return recorded(request.url, await request.arrayBuffer(), Object.fromEntries(request.headers));
}

test("order, boundaries, ids and clocks are no change, and a value is", async () => {
  const long = "x".repeat(30_000);
  const first = [
    await recorded("https://api.test/a?x=1&y=2", `{"a":1,"id":"${crypto.randomUUID()}"}`, {
      "x-request-id": "p",
      "content-length": "9",
    }),
    await recorded("http://127.0.0.1:40001/b", JSON.stringify({ long, at: Date.now() })),
    await recordedForm(new Uint8Array([255])),
  ];
  const second = [
    await recordedForm(new Uint8Array([255])),
    await recorded("http://127.0.0.1:40002/b", JSON.stringify({ at: Date.now() + 5, long })),
    await recorded("https://api.test/a?y=2&x=1", `{ "id": "${crypto.randomUUID()}", "a": 1 }`, { "x-request-id": "q" }),
  ];
  const stable = (...requests) => stableRequests(requests, volatile);
  expect(stable(...second)).toBe(stable(...first));
  expect(stable(await recordedForm(new Uint8Array([254])))).not.toBe(stable(first[2]));
  expect(
    stable(await recorded("http://127.0.0.1:40001/b", JSON.stringify({ long: `${long}y`, at: Date.now() }))),
  ).not.toBe(stable(first[1]));
  expect(stable(first[0], first[0])).not.toBe(stable(first[0]));
});

test.each([
  ['{"client_secret": "a\\"b", "id": 12345678901234567890}', '{"client_secret": "***", "id": 12345678901234567890}'],
  ["https://files.test/a?X-Amz-Signature=0a1b&size=2", "https://files.test/a?X-Amz-Signature=***&size=2"],
  ["user[password]=hunter2&key=AIzaSy0123456789abcdefghij", "user[password]=***&key=***"],
  ['<wsse:Password Type="text">hunter2</wsse:Password>', '<wsse:Password Type="text">***</wsse:Password>'],
  ['{"page_access_token":"a","nextcloudToken":"b"}', '{"page_access_token":"***","nextcloudToken":"***"}'],
  ["?sig=a%2Fb&key=my-own-key-1&projectKey=PLATFORM-12", "?sig=***&key=***&projectKey=PLATFORM-12"],
  ["see eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.c2ln", "see ***"],
  ['{"key":"PROJ-1","nextPageToken":"CAoQAA","token_type":"bearer","token":""}', undefined],
])("the credentials in %s are hidden, and nothing else", (text, expected = text) => {
  expect(hideCredentials(text)).toBe(expected);
});

test.each([
  ["authorization", "Basic YTpi", "Basic ***"],
  ["authorization", "lin_api_0a1b", "***"],
  ["authorization", "Bearer undefined", "Bearer undefined"],
  ["private-token", "abc", "***"],
  ["x-anything", "Bearer abc", "Bearer ***"],
  ["notion-version", "2022-06-28", "2022-06-28"],
])("the header %s: %s is kept as %s", (name, value, expected) => {
  expect(hideHeader(name, value)).toBe(expected);
});

test("an address that is itself a secret leaves a URL", async () => {
  const hook = "https://hooks.test/services/T1/B2/c3d4e5";
  const { url } = await recorded(`${hook}?wait=1`, "", {}, createRedactor({ WEBHOOK_URL: hook }).text);
  expect([url, URL.canParse(url)]).toEqual(["https://***/?wait=1", true]);
});
