// The JSON Schemas for editors, from the definition that validates fixtures.
import * as z from "zod/mini";
import { caseShape, configShape, PHASES, STEP_SHAPES, togetherShape, useShape } from "../../src/suite/definition.ts";
import { SPARE_KEY } from "../../src/suite/source.ts";

/** An unquoted number or boolean is read as text, so editors must not mark it. */
function allowUnquoted({ jsonSchema }) {
  if (jsonSchema.type === "string" && !jsonSchema.enum && !jsonSchema.pattern) {
    jsonSchema.type = ["string", "number", "boolean"];
  }
}

function file(name, title, shape, override, more = {}) {
  // Draft-07 is the newest dialect that every YAML editor reads in full.
  const { $schema, ...body } = z.toJSONSchema(shape, { target: "draft-7", override });
  const schema = { $schema, title, ...body, patternProperties: { [SPARE_KEY.source]: {} }, ...more };
  return [`schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`];
}

/** A row's value can stand wherever a value does. */
function allowRowValues(context) {
  allowUnquoted(context);
  const { jsonSchema } = context;
  const allow = (schema) => {
    const isOpen =
      !["type", "enum", "anyOf"].some((key) => key in schema) ||
      ([schema.type].flat().includes("string") && !schema.enum && !schema.pattern);
    return isOpen
      ? schema
      : { description: schema.description, anyOf: [schema, { type: "string", pattern: "\\{\\{\\s*row" }] };
  };
  for (const [key, schema] of Object.entries(jsonSchema.properties ?? {})) jsonSchema.properties[key] = allow(schema);
}

// Named, so that each list of steps refers to one copy.
const call = z.union(Object.values(STEP_SHAPES)).register(z.globalRegistry, { id: "call" });
const together = z
  .array(call)
  .check(z.minLength(1))
  .register(z.globalRegistry, z.globalRegistry.get(togetherShape.shape.together));
const step = z
  .union([call, useShape, z.extend(togetherShape, { together })])
  .register(z.globalRegistry, { id: "step" });
const steps = z.array(step).check(z.minLength(1));
const phases = PHASES.map((phase) => [
  phase,
  z
    .optional(phase === "steps" ? steps : z.nullable(z.array(step)))
    .register(z.globalRegistry, z.globalRegistry.get(caseShape.shape[phase])),
]);

export const schemas = [
  file("fixture", "mcp-eval fixture", z.extend(caseShape, Object.fromEntries(phases)), allowRowValues, {
    oneOf: [{ required: ["steps"] }, { required: ["transcript"] }],
  }),
  file("steps", "mcp-eval shared steps", steps, allowRowValues),
  file("config", "mcp-eval.yaml", configShape, allowUnquoted),
];
