import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, ROOT, startNode } from "../../helpers/project.ts";

function setUp() {
  const temp = createProject();
  const project = createProject({
    "main.cjs": `console.log(require(${JSON.stringify(join(ROOT, "dist/cached-require.cjs"))})(__dirname + "/a.cjs"));`,
    "a.cjs": 'module.exports = require("./b.cjs")();',
    "b.cjs": 'module.exports = () => "one";',
  });
  const run = async () =>
    (await startNode([project.path("main.cjs")], { env: { TMPDIR: temp.dir } }).finished).stdout.trim();
  return { project, run, folder: () => temp.path(readdirSync(temp.dir)[0]) };
}

test("what was compiled is kept, and never stands for other code of the same length", async () => {
  const { project, run, folder } = setUp();
  expect([await run(), await run()]).toEqual(["one", "one"]);
  expect(readdirSync(folder())).toHaveLength(2);
  project.write({ "b.cjs": 'module.exports = () => "two";' });
  expect(await run()).toBe("two");
});

test("a folder that others can write to is not used", async () => {
  const { project, run, folder } = setUp();
  await run();
  chmodSync(folder(), 0o777);
  project.write({ "a.cjs": 'module.exports = require("./c.cjs");', "c.cjs": 'module.exports = "three";' });
  expect(await run()).toBe("three");
  expect(readdirSync(folder())).toHaveLength(2);
});
