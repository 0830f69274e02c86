// The JSON Schemas for editors, from the definition that validates fixtures.
import * as z from "zod/mini";
import { caseShape, configShape, STEP_SHAPES } from "../../src/suite/definition.ts";
import { SPARE_KEY } from "../../src/suite/source.ts";

/** An unquoted number or boolean is read as text, so editors must not mark it. */
function allowUnquoted({ jsonSchema }) {
  if (jsonSchema.type === "string" && !jsonSchema.enum && !jsonSchema.pattern) {
    jsonSchema.type = ["string", "number", "boolean"];
  }
}

function file(name, title, shape, more = {}) {
  // Draft-07 is the newest dialect that every YAML editor reads in full.
  const { $schema, ...body } = z.toJSONSchema(shape, { target: "draft-7", override: allowUnquoted });
  const schema = { $schema, title, ...body, patternProperties: { [SPARE_KEY.source]: {} }, ...more };
  return [`schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`];
}

const steps = z.optional(z.array(z.union(Object.values(STEP_SHAPES))).check(z.minLength(1)));
z.globalRegistry.add(steps, z.globalRegistry.get(caseShape.shape.steps));

export const schemas = [
  file("fixture", "mcp-eval fixture", z.extend(caseShape, { steps }), {
    oneOf: [{ required: ["steps"] }, { required: ["transcript"] }],
  }),
  file("config", "mcp-eval.yaml", configShape),
];
