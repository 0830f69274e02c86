import { expect, test } from "@jest/globals";
import { scouted } from "../../helpers/scouting.ts";

const inNode = (code) =>
  scouted(process.execPath, "-p", `const data = JSON.parse(fs.readFileSync(0, "utf8"));\n${code}`);

test.each([
  [
    "nested fields",
    "data.web.hits.map(({ place }) => place.city.trim() + place.lat.toFixed(1)).join()",
    /^(?:\w+ place city[\d.]+,?){3}$/,
  ],
  ["a list that is checked for", "Array.isArray(data) && data[0].owner.nick", /owner nick$/],
  ["a list of texts", "data.topic_list.join('|')", /^[\w ]+\|[\w ]+\|[\w ]+$/],
  ["a map with keys of its own", "Object.values(data.pages)[0].extract", /^The|extract/],
  [
    "the status that the code demands",
    'if (data.error || data.status !== "fine") throw 1;\ndata.body.hero',
    /body hero$/,
  ],
  ["a tree", "const depth = (node) => (node ? 1 + depth(node.parent) : 0);\ndepth(data)", /^3$/],
])("a reply gets %s", (_what, code, printed) => expect(inNode(code)()).toMatch(printed));

test("items take each value that the code looks for, and each lacks other things", () => {
  const print = inNode(
    `data.rows.map((row) => (row.kind === "folder" || row.kind === "link" ? row.kind[0] : "?") + (row.lead ? row.lead.nick.length > 0 : "-")).join()`,
  );
  expect(print({ manner: "other" })).toMatch(/ftrue.*ltrue.*\?true/);
  expect(print({ manner: "sparse" })).toMatch(/^\?-,.*ftrue/);
});
