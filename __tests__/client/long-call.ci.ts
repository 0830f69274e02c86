import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

test("a 65 s tool passes under a timeout of 120 s: the SDK's own 60 s limit does not apply", async () => {
  const project = createProject({
    "tools.mjs": 'export default { slow: { run: () => new Promise((done) => setTimeout(done, 65_000, "done")) } };',
    "evals/a.yaml": calling("a", scripted(), "slow", { output_equals: "done" }),
  });
  expect((await project.run(["--timeout", "120000"])).status).toBe(0);
});
