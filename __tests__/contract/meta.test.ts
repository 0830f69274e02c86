import { describe, expect, test } from "@jest/globals";
import { readViews } from "../../src/contract/apps.ts";
import { toolListBytes } from "../../src/contract/coverage.ts";
import { aContract } from "../helpers/records.ts";
import { aTool, diff, lines } from "./support.ts";

const APP = "text/html;profile=mcp-app";
const view = (uri, mimeType = APP) => ({ uri, name: "view", mimeType });
const app = (_meta, fields = {}) => ({
  keeps_meta: true,
  tools: [aTool("t", { _meta })],
  resources: [view("ui://a")],
  ...fields,
});
const showing = (resourceUri, fields) => app({ ui: { resourceUri } }, fields);
const changes = (base, head) => lines(diff(base, head, { tools: ["t"] }));
const breaks = (base, head) => changes(base, head).filter((line) => line.startsWith("breaking"));

describe("breaking", () => {
  const read = (mimeType) => ({ views: [{ uri: "ui://a", mimeType }] });
  test.each([
    [app(undefined), app({ ui: { visibility: ["app"] } }), "`t` is now hidden from the model"],
    [app({}), app({ "openai/visibility": "private" }), "`t` is now hidden from the model"],
    [app({}), app({ ui: { visibility: ["model"] } }), "`t` can no longer be called by its app"],
    [showing("ui://a"), app({}), "`t` no longer shows the view `ui://a`"],
    [showing("ui://a"), showing("ui://a", { resources: [] }), "`t` points at the view `ui://a`, which is not listed"],
    [showing("ui://a"), showing("ui://b"), "`t` points at the view `ui://b`, which is not listed"],
    [
      showing("ui://a", read(APP)),
      showing("ui://a", { views: [{ uri: "ui://a", error: "ENOENT" }] }),
      "`t` points at the view `ui://a`, which cannot be read: `ENOENT`",
    ],
    [
      showing("ui://a", read(APP)),
      showing("ui://a", read("text/html")),
      `Resource \`ui://a\` changed its MIME type from \`${APP}\` to \`text/html\``,
    ],
    [
      showing("ui://a", read(APP)),
      showing("ui://a", { ...read("text/html"), resources: [view("ui://a", "text/html")] }),
      `Resource \`ui://a\` changed its MIME type from \`${APP}\` to \`text/html\``,
    ],
    [
      showing("ui://a"),
      showing("ui://b", { resources: [view("ui://b", "text/html")] }),
      `\`t\` now shows the view \`ui://b\`, which changed its MIME type from \`${APP}\` to \`text/html\``,
    ],
  ])("%#", (base, head, sentence) => {
    expect(breaks(base, head)).toEqual([`breaking: ${sentence}`]);
  });

  test("a read that gives another MIME type, though no list says so", () => {
    const reading = (type) => ({ resources: ["n://1"], mimeTypes: type ? { "n://1": [type] } : {} });
    expect(lines(diff({}, {}, reading("text/plain"), reading("application/json")))).toEqual([
      "breaking: Resource `n://1` changed its MIME type from `application/json` to `text/plain`",
    ]);
    expect(diff({}, {}, reading("text/plain; charset=utf-8"), reading("Text/Plain"))).toEqual([]);
    expect(diff({}, {}, reading("text/plain"), reading(undefined))).toEqual([]);
  });
});

describe("not breaking", () => {
  const dead = { views: [{ uri: "ui://a", error: "ENOENT" }] };
  test.each([
    ["a view that moved", showing("ui://a"), showing("ui://b", { resources: [view("ui://b")] })],
    ["a view that was never listed", showing("ui://b"), showing("ui://c")],
    ["a view that never could be read", showing("ui://a", dead), showing("ui://a", dead)],
    ["the newer key", app({ "ui/resourceUri": "ui://a" }), showing("ui://a")],
    ["a move from the Apps SDK", app({ "openai/outputTemplate": "ui://a" }), showing("ui://a")],
  ])("%s", (_name, base, head) => {
    expect(breaks(base, head)).toEqual([]);
  });

  test("any other change is shown, for tools, resources and prompts", () => {
    const offering = (k) =>
      app({ k }, { resources: [{ ...view("n://1"), _meta: { ui: { k } } }], prompts: [{ name: "p", _meta: { k } }] });
    expect(diff(offering(1), offering(2))).toMatchObject([
      {
        severity: "compatible",
        message: "Resource `n://1` changed `_meta.ui.k`",
        before: "_meta.ui.k: 1",
        after: "_meta.ui.k: 2",
      },
      { severity: "compatible", message: "`t` changed `_meta.k`" },
      { severity: "compatible", message: "Prompt `p` changed `_meta.k`" },
    ]);
  });

  test("a record that kept no `_meta` says nothing of it, nor of its size", () => {
    const [old, current] = [
      app(undefined, { keeps_meta: undefined }),
      app({ ui: { visibility: ["app"], resourceUri: "ui://b" } }),
    ];
    expect([changes(old, current), changes(current, old)].flat()).toEqual([]);
    expect(toolListBytes(current)).toBe(toolListBytes(old));
  });
});

test("each view is read once, and a refusal is kept", async () => {
  const tools = ["ui://a", "ui://a", "ui://b"].map((resourceUri, index) =>
    aTool(`t${index}`, { _meta: { ui: { resourceUri } } }),
  );
  const views = await readViews(aContract({ tools }), async (uri) => {
    if (uri === "ui://b") throw new Error("Not found");
    return { contents: [{ uri, mimeType: APP, text: "<p>", _meta: { k: 1 } }] };
  });
  expect(views).toEqual([
    { uri: "ui://a", mimeType: APP, _meta: { k: 1 } },
    { uri: "ui://b", error: "Not found" },
  ]);
});
