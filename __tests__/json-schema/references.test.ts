import { expect, test } from "@jest/globals";
import { sampleInputs } from "../../src/cli/init/sample.ts";
import { schemaViolations } from "../../src/json-schema/validate.ts";

test("a sample follows the same references as the validator", async () => {
  const schema = {
    type: "object",
    required: ["escaped", "indexed"],
    properties: { escaped: { $ref: "#/$defs/a~1b%20c" }, indexed: { $ref: "#/$defs/either/anyOf/1" } },
    $defs: { "a/b c": { type: "integer" }, either: { anyOf: [{ type: "string" }, { type: "boolean" }] } },
  };
  const [sample] = sampleInputs(schema);
  expect(sample).toEqual({ escaped: 1, indexed: false });
  expect(await schemaViolations(schema, sample)).toEqual([]);
});

test("a repeated $id under an unknown keyword does not stop validation", async () => {
  const schema = {
    properties: { id: { $id: "Id", type: "integer" } },
    components: { schemas: { Id: { $id: "Id", type: "integer", description: "An id" } } },
  };
  expect(await schemaViolations(schema, { id: "x" })).toEqual(["$.id must be integer"]);
});
