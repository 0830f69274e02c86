// Checks an exchange with the stand-in against GitHub's own description of its REST API.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { ROOT } from "../../helpers/project.ts";

const FILE = ".ci/workflows/node_modules/@octokit/openapi/generated/api.github.com.json";
const description = JSON.parse(readFileSync(join(ROOT, FILE), "utf8"));

const ajv = new Ajv({ strict: false, validateFormats: false });
const textAjv = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], description)
    : node;

/** The part of a schema that a value touches, with no room for a field that GitHub does not have. */
function narrow(reference, value) {
  const { properties, items, required: _required, ...schema } = resolve(reference);
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((branch) => narrow(branch, value)) };
  if (items && Array.isArray(value))
    return value.length === 0 ? schema : { ...schema, items: value.map((item) => narrow(items, item)) };
  if (!properties || typeof value !== "object" || !value) return schema;
  const present = Object.keys(value).filter((name) => name in properties);
  const narrowed = present.map((name) => [name, narrow(properties[name], value[name])]);
  return { ...schema, properties: Object.fromEntries(narrowed), additionalProperties: false };
}

const faults = (subject, validator, schema, value) =>
  validator.validate(schema, value) ? [] : [`${subject}: ${validator.errorsText()}`];

function parameterFaults(operation, place, given) {
  const declared = operation.parameters.map(resolve).filter((parameter) => parameter.in === place);
  const schema = {
    type: "object",
    properties: Object.fromEntries(declared.map(({ name, schema }) => [name, resolve(schema)])),
    required: declared.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
  return faults(place, textAjv, schema, { ...given });
}

/** A request must be whole. A reply may leave fields out, so the Action can rely only on fields that are real. */
export function faultsOf({ route, path, query, json, status, reply }) {
  const [method, template] = route.split(" ");
  const operation = description.paths[template]?.[method.toLowerCase()];
  if (!operation) return [`${route} is not an operation`];
  const response = resolve(operation.responses[status]);
  if (!response) return [`${route} never answers ${status}`];
  const sent = operation.requestBody?.content["application/json"].schema;
  const answered = response.content?.["application/json"]?.schema;
  return [
    ...parameterFaults(operation, "path", path),
    ...parameterFaults(operation, "query", query),
    ...(sent ? faults("request", ajv, { ...narrow(sent, json), required: resolve(sent).required ?? [] }, json) : []),
    ...(answered ? faults("reply", ajv, narrow(answered, reply), reply) : []),
  ].map((fault) => `${route}: ${fault}`);
}
