import fc from "fast-check";

// Generated schemas, edits and values draw on one small vocabulary, so that they often meet at their edges.

const NAMES = ["a", "b", "c", "items"];
const NUMBERS = [-1, 0, 0.5, 1, 2, 3, 4, 6];
const STRINGS = ["", "a", "b", "ab", "abc", "🎉", "2020-01-01", "a@b.co"];
const PRIMITIVES = [null, true, false, ...NUMBERS, ...STRINGS];
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];

const one = (list) => fc.constantFrom(...list);
const some = (list, maxLength) => fc.shuffledSubarray(list, { minLength: 1, maxLength });
const plain = (arbitrary) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));
const size = one([0, 1, 2, 3]);
const constant = fc.oneof(
  { weight: 6, arbitrary: one(PRIMITIVES) },
  one([[], [1], [1, 1], {}, { a: 1 }, { a: 1, b: "a" }]),
);

function keywordsOver(inner) {
  const list = fc.array(inner, { minLength: 1, maxLength: 3 });
  const byName = (names, values) => fc.dictionary(one(names), values, { minKeys: 1, maxKeys: 3 });
  return {
    number: {
      minimum: one(NUMBERS),
      maximum: one(NUMBERS),
      exclusiveMinimum: one(NUMBERS),
      exclusiveMaximum: one(NUMBERS),
      multipleOf: one([0.5, 1, 2, 3]),
    },
    string: {
      minLength: size,
      maxLength: size,
      pattern: one(["^a", "^a.*", "b$", ".*", "^[ab]*$"]),
      format: one(["date", "email"]),
    },
    array: { items: inner, prefixItems: list, minItems: size, maxItems: size, uniqueItems: fc.boolean() },
    object: {
      properties: byName(NAMES, inner),
      required: some(NAMES, 2),
      additionalProperties: fc.oneof(fc.boolean(), inner),
      minProperties: size,
      maxProperties: size,
      propertyNames: one([{ enum: ["a", "b"] }, { maxLength: 1 }, { type: "string" }]),
    },
    general: {
      type: fc.oneof(one(TYPES), some(TYPES, 3)),
      enum: fc.uniqueArray(constant, { minLength: 1, maxLength: 4, selector: (value) => JSON.stringify(value) }),
      const: constant,
      anyOf: list,
      oneOf: list,
      allOf: list,
      $ref: one(["#/$defs/A", "#/$defs/B"]),
      description: one(["One.", "Two."]),
    },
    unmodelled: {
      not: inner,
      if: inner,
      else: inner,
      contains: inner,
      dependentRequired: byName(NAMES, some(NAMES, 1)),
      dependentSchemas: byName(NAMES, inner),
      patternProperties: byName(["^a", "^[bc]"], inner),
      unevaluatedProperties: fc.oneof(fc.constant(false), inner),
      unevaluatedItems: fc.oneof(fc.constant(false), inner),
    },
  };
}

const entryOf = (keywords) =>
  fc.oneof(...Object.entries(keywords).map(([name, value]) => fc.tuple(one([name]), value)));
const upTo = (maxLength, keywords) => fc.array(entryOf(keywords), { maxLength }).map(Object.fromEntries);
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const allKeywords = (inner) => Object.assign({}, ...Object.values(keywordsOver(inner)));

function schemaOfDepth(depth) {
  const inner = depth === 0 ? one([{}, { type: "string" }, { type: "integer" }, false]) : schemaOfDepth(depth - 1);
  const { number, string, array, object, general, unmodelled } = keywordsOver(inner);
  const typed = (type, keywords, always = {}) => merged(fc.record({ type: one(type), ...always }), upTo(2, keywords));
  const leaves = [
    typed(["number", "integer"], number),
    typed(["string", ["string", "null"]], string),
    ...["type", "enum", "const", "$ref"].map((name) => fc.record({ [name]: general[name] })),
  ];
  if (depth === 0) return fc.oneof(...leaves);
  const record = typed(["object"], object, { properties: object.properties });
  const tagged = fc.tuple(record, one(["a", "b", 1]), some(NAMES, 2)).map(([schema, tag, required]) => ({
    ...schema,
    properties: { ...schema.properties, a: { const: tag } },
    required,
  }));
  const unionOf = (branch) =>
    fc
      .tuple(one(["anyOf", "oneOf", "allOf"]), fc.array(branch, { minLength: 2, maxLength: 3 }))
      .map(([name, list]) => ({ [name]: list }));
  return fc.oneof(
    ...leaves,
    { weight: 4, arbitrary: record },
    { weight: 2, arbitrary: typed(["array"], array, { items: inner }) },
    { weight: 2, arbitrary: unionOf(inner) },
    unionOf(record),
    unionOf(tagged),
    merged(fc.oneof(record, inner, unionOf(record)), upTo(1, unmodelled)),
    upTo(3, allKeywords(inner)),
  );
}

/** A tool's schema with one argument, and definitions that may refer to themselves and each other. */
const document = plain(
  fc.record({
    type: one(["object"]),
    properties: fc.record({ value: schemaOfDepth(2) }),
    required: one([["value"]]),
    $defs: fc.record({
      A: schemaOfDepth(1).filter((schema) => !JSON.stringify(schema).includes("$ref")),
      B: fc.record({
        type: one(["object"]),
        properties: fc.record({ a: schemaOfDepth(1), b: one([{ $ref: "#/$defs/B" }]) }),
      }),
    }),
  }),
);

/** Every schema object under the argument and the definitions, but for those under some keywords. */
function sitesOf({ properties, $defs }, leftOut = /^$/) {
  const sites = [properties.value, ...Object.values($defs)];
  for (const site of sites) {
    for (const [keyword, value] of Object.entries(site)) {
      if (/^(enum|const|dependentRequired)$/.test(keyword) || leftOut.test(keyword) || typeof value !== "object")
        continue;
      const isGroup = Array.isArray(value) || /^(properties|patternProperties|dependentSchemas)$/.test(keyword);
      sites.push(...(isGroup ? Object.values(value) : [value]).filter((child) => typeof child === "object"));
    }
  }
  return sites;
}

const at = (list, index) => list[index % list.length];
const listsOf = (site) => Object.values(site).filter((value) => Array.isArray(value) && value !== site.const);

function replace(site, schema) {
  for (const keyword of Object.keys(site)) delete site[keyword];
  Object.assign(site, schema);
}

const EDITS = {
  set: (site, { entries }) => Object.assign(site, Object.fromEntries(entries.slice(0, 1))),
  alter: (site, { entries }) =>
    Object.assign(site, Object.fromEntries(entries.filter(([name]) => name in site).slice(0, 1))),
  drop: (site, { index }) => delete site[at(Object.keys(site), index)],
  replace: (site, { schema }) => replace(site, schema),
  wrap: (site, { schema, index }) => replace(site, { [at(["anyOf", "oneOf", "allOf"], index)]: [{ ...site }, schema] }),
  addBranch: (site, { schema }) => (site.anyOf ?? site.oneOf ?? site.allOf ?? site.prefixItems)?.push(schema),
  shorten: (site, { index }) =>
    at(
      listsOf(site).filter(({ length }) => length > 1),
      index,
    )?.splice(index % 2, 1),
  addProperty: (site, { schema, index }) => Object.assign(site.properties ?? {}, { [at(NAMES, index)]: schema }),
  dropProperty: (site, { index }) => delete site.properties?.[at(NAMES, index)],
};

/** Each of these leaves the set of valid values as it was. */
const RESPELLINGS = {
  extract(site, { root }) {
    const name = `Extracted${Object.keys(root.$defs).length}`;
    root.$defs[name] = { ...site };
    replace(site, { $ref: `#/$defs/${name}` });
  },
  inline(site, { root }) {
    if (site.$ref === "#/$defs/A" && Object.keys(site).length === 1) replace(site, structuredClone(root.$defs.A));
  },
  reorder(site) {
    replace(site, Object.fromEntries(Object.entries(site).reverse()));
    for (const list of listsOf(site)) if (list !== site.prefixItems) list.reverse();
  },
  enumForConst(site) {
    if ("const" in site && !site.enum) replace(site, { ...site, enum: [site.const], const: undefined });
  },
  unionForTypes(site) {
    if (Array.isArray(site.type) && !site.anyOf)
      replace(site, { ...site, type: undefined, anyOf: site.type.map((type) => ({ type })) });
  },
  wrap: (site) => replace(site, { allOf: [{ ...site }] }),
};

/** Each of these loses no valid value, where nothing above the site counts on a value being invalid. */
const WIDENINGS = {
  orElse: (site, { schema }) => replace(site, { anyOf: [{ ...site }, schema] }),
  orAnyOfType: (site, { index }) =>
    replace(site, { anyOf: [{ ...site }, { type: "string" }, { type: at(TYPES, index) }] }),
  addBranch: (site, { schema }) => site.anyOf?.push(schema),
  addValue: (site, { index }) => site.enum?.push(at(PRIMITIVES, index)),
  addType: (site, { index }) =>
    site.type && Object.assign(site, { type: [...new Set([site.type, at(TYPES, index)].flat())] }),
  dropLimit(site, { index }) {
    const limits = Object.keys(site).filter((name) =>
      /^(min|max|exclusive|multipleOf|pattern$|format|unique|required|type|enum|const|propertyNames)/.test(name),
    );
    delete site[at(limits, index)];
  },
  dropMembers(site) {
    for (const name of ["properties", "additionalProperties", "items", "prefixItems"]) delete site[name];
  },
};

const editsOf = (kinds) =>
  plain(
    fc.array(
      fc.record({
        kind: one(Object.keys(kinds)),
        site: fc.nat(1000),
        index: fc.nat(1000),
        schema: fc.oneof(schemaOfDepth(0), schemaOfDepth(1)),
        entries: fc.array(entryOf(allKeywords(schemaOfDepth(0))), { minLength: 12, maxLength: 12 }),
      }),
      { minLength: 1, maxLength: 3 },
    ),
  );

function applyAll(kinds, [base, edits], leftOut) {
  let root = structuredClone(base);
  for (const edit of edits) {
    const sites = sitesOf(root, leftOut);
    // Half of all edits fall under the argument, as many definitions are not in use.
    const pool = edit.index % 2 ? sites : sitesOf({ properties: root.properties, $defs: {} }, leftOut);
    kinds[edit.kind](at(pool, edit.site), { ...structuredClone(edit), root });
    root = JSON.parse(JSON.stringify(root));
  }
  return [base, root];
}

/** A definition that applies a `$ref` to its own value can send a validator round for ever. */
function refersInPlace({ $ref, anyOf, oneOf, allOf, not, if: test, else: otherwise, dependentSchemas = {} }) {
  const applied = [anyOf, oneOf, allOf, not, test, otherwise, Object.values(dependentSchemas)].flat();
  return $ref !== undefined || applied.filter(Boolean).some(refersInPlace);
}

export const editedPair = fc
  .tuple(document, editsOf(EDITS))
  .map((parts) => applyAll(EDITS, parts))
  .filter(([, head]) => !Object.values(head.$defs).some(refersInPlace));
export const respelledPair = fc.tuple(document, editsOf(RESPELLINGS)).map((parts) => applyAll(RESPELLINGS, parts));

export const widenedPair = fc
  .tuple(document, editsOf(WIDENINGS))
  .map((parts) => applyAll(WIDENINGS, parts, /^(oneOf|not|if|allOf)$/))
  .filter(
    (pair) =>
      !/"(unevaluated|patternProp)/.test(JSON.stringify(pair)) && !Object.values(pair[1].$defs).some(refersInPlace),
  );

/** Ways to write a tool's schema as closed, with its properties in another part than the one that closes it. */
export const closedInParts = one([
  ({ $defs, ...part }) => ({ $defs, type: "object", allOf: [part], additionalProperties: false }),
  ({ $defs, ...part }) => ({ $defs: { ...$defs, Root: part }, $ref: "#/$defs/Root", additionalProperties: false }),
  ({ $defs, ...part }) => ({ $defs, allOf: [part, { properties: { other: {} } }], unevaluatedProperties: false }),
  ({ $defs, ...part }) => ({
    $defs,
    allOf: [{ properties: { other: {} } }, part].map((schema) => ({ ...schema, additionalProperties: false })),
  }),
]);

/** A value that follows the outline of the schema, and so is often valid. `pick` chooses from a list. */
export function valueLike(schema, root, pick, depth = 0) {
  const inner = (child) => valueLike(child ?? {}, root, pick, depth + 1);
  if (depth > 7) return pick(PRIMITIVES);
  const target = schema.$ref && root.$defs[schema.$ref.split("/").at(-1)];
  const branches = [target, schema.anyOf, schema.oneOf, schema.allOf].flat().filter(Boolean);
  if (branches.length > 0 && (!schema.type || pick([true, false]))) {
    const [first, second] = [inner(pick(branches)), inner(pick(branches))];
    return schema.allOf && [first, second].every((value) => value?.constructor === Object)
      ? { ...first, ...second }
      : first;
  }
  if (schema.enum || schema.const !== undefined) return pick(schema.enum ?? [schema.const]);
  const type = pick([schema.type ?? TYPES].flat());
  if (type === "array") {
    return Array.from({ length: pick([0, 1, 1, 2, 3]) }, (_, index) =>
      inner(schema.prefixItems?.[index] ?? schema.items),
    );
  }
  if (type === "object") {
    const odds = (name) => (schema.properties?.[name] ? [true, true, false] : [true, false, false, false]);
    const names = NAMES.filter((name) => schema.required?.includes(name) || pick(odds(name)));
    return Object.fromEntries(
      names.map((name) => [name, inner(schema.properties?.[name] ?? schema.additionalProperties)]),
    );
  }
  return pick({ null: [null], boolean: [true, false], string: STRINGS }[type] ?? NUMBERS);
}
