import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

test("a server that stops masking its password no longer fits its snapshot", async () => {
  const tools = (password) => ({ "tools.mjs": `export default { status: { run: () => "password: ${password}" } };` });
  const project = createProject({
    ...tools("***"),
    "evals/status.yaml": calling("status", scripted(), "status", { snapshot: true }),
  });
  expect((await project.run(["evals", "--update-snapshots"])).status).toBe(0);
  project.write(tools("warehouse"));
  expect((await project.run(["evals"])).status).toBe(1);
});
