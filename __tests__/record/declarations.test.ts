import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { asConsumer } from "../helpers/consumer.ts";
import { createProject, ROOT } from "../helpers/project.ts";

test("the published type of a record is exactly the one that its shapes give", async () => {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", allowImportingTsExtensions: true };
  const project = createProject({
    "tsconfig.json": { compilerOptions: { ...compilerOptions, target: "es2023", skipLibCheck: true, types: ["node"] } },
    "same.mts": `
      import type { RunRecord as Published } from ${JSON.stringify(join(ROOT, "dist/types/record/run.js"))};
      import type { RunRecord as Inferred } from ${JSON.stringify(join(ROOT, "src/record/run.ts"))};
      // Being assignable both ways would miss an optional field, or an \`any\`.
      type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
      true satisfies Same<Published, Inferred>;
      false satisfies Same<Published["cases"], (Inferred["cases"][number] & { more?: 1 })[]>;`,
  });
  const consumer = asConsumer(project);
  consumer.link(["@types/node"]);
  expect(await consumer.tsc()).toMatchObject({ status: 0, stdout: "" });
});
