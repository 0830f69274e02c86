import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { MATCHERS } from "../../src/suite/assertions/matchers.ts";
import { ROOT } from "../helpers/project.ts";

// The public types are written out, because they may not import the table, which needs zod.
test("the public types declare exactly the table's matchers", () => {
  const declared = readFileSync(join(ROOT, "src/library/expect/types.ts"), "utf8").match(/(?<=^ {2})to[A-Z]\w+/gm);
  const methods = Object.values(MATCHERS).map(({ method }) => method);
  expect(declared.toSorted()).toEqual(methods.toSorted());
});
