import { expect, test } from "@jest/globals";
import { createRedactor } from "../../../src/record/redaction.ts";
import { checkStep } from "../../../src/suite/assertions/registry.ts";
import { createProject } from "../../helpers/project.ts";

const NOW = Date.UTC(2027, 0, 2);
const ISO = new Date(NOW).toISOString();

function snapshotWith(stored) {
  const project = createProject(stored === undefined ? {} : { "a.txt": stored });
  async function passes(reply, { mode = "check", env = {}, others = {} } = {}) {
    const redactor = createRedactor(env);
    const records = await checkStep(
      { snapshot: true, ...others },
      {
        ...(typeof reply === "string" ? { output: reply } : reply),
        volatile: { literals: {}, patterns: [], at: NOW },
        redact: redactor.text,
        hasAllSecrets: redactor.hiddenWords() !== undefined,
        snapshot: { file: project.path("a.txt"), mode },
      },
    );
    return records.every(({ passed }) => passed);
  }
  return { passes, read: () => project.read("a.txt") };
}

const ID = "1915883588174806057";
const TWICE = `{"id":${ID}}`;
const withId = (id) => ({ output: "ok", structured: { id: Number(id) }, structured_text: `{"id":${id}}` });

test("a snapshot keeps the form of a time, a fixed date and every digit", async () => {
  const { passes, read } = snapshotWith();
  await passes(`${ISO} 2020-05-05T00:00:00Z`, { mode: "update" });
  expect(read()).toBe("<timestamp:iso> 2020-05-05T00:00:00Z\n");
  expect(await passes(`${NOW} 2020-05-05T00:00:00Z`)).toBe(false);
  expect(await passes(`${ISO} 1970-01-01T00:00:00Z`)).toBe(false);
  await passes(withId(ID), { mode: "update" });
  expect([await passes(withId(ID)), await passes(withId("1915883588174806058"))]).toEqual([true, false]);
});

test.each([
  ["<timestamp> <timestamp>\n", `${ISO} 2020-05-05T00:00:00Z`],
  ['{\n  "at": "<timestamp>",\n  "id": "1915883588174806057"\n}\n', `{"id":1915883588174806057,"at":${NOW}}`],
  ['ok\n--- structuredContent ---\n{\n  "id": "1915883588174806000"\n}\n', withId(ID)],
  ['{\n  "id": "1915883588174806057"\n}\n', { ...withId(ID), output: TWICE, result: { content: [{ text: TWICE }] } }],
  ['{\n  "id": "1915883588174806000"\n}\n', { ...withId(ID), output: TWICE, result: { content: [] } }],
  ["host=db password=pw\n", "host=db password=pw"],
])("%j, as 1.0.0 wrote it, still matches, and an update rewrites it", async (stored, reply) => {
  const { passes, read } = snapshotWith(stored);
  expect([await passes(reply), await passes(reply, { mode: "write-missing" }), read()]).toEqual([true, true, stored]);
  await passes(reply, { mode: "update" });
  expect([await passes(reply), read() === stored]).toEqual([true, false]);
});

test.each(["postgres", "warehouse"])("a snapshot does not depend on whether the password %s is set", async (word) => {
  const [set, output] = [{ POSTGRES_PASSWORD: word }, `engines: ${word}, sqlite`];
  for (const [writer, reader] of [
    [set, {}],
    [{}, set],
  ]) {
    const { passes } = snapshotWith();
    await passes(output, { mode: "update", env: writer });
    expect(await passes(output, { env: reader })).toBe(true);
    expect(await passes(output.replace("sqlite", "duckdb"), { env: reader })).toBe(false);
    expect(await passes(output.replace(word, "mariadb"), { env: set })).toBe(false);
  }
});

test("an update keeps the snapshot of a step whose other assertion failed", async () => {
  const { passes, read } = snapshotWith("good\n");
  expect(await passes("bad", { mode: "update", others: { output_contains: "good" } })).toBe(false);
  expect(read()).toBe("good\n");
});
