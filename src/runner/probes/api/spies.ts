// What is loaded into a scout's process, and into no other. Each stands in for its language's JSON parser. A reply that
// is wrapped in MARK comes out as an object that has every field asked of it, and that writes each read to a file.

export const MARK = "mcp-eval-scout";
/** The one key of an object whose keys are listed before any is known. */
export const ANY_KEY = "maple";
export const SPIES_FOLDER = ".cache/scout";
export const READS_FILE = "reads.jsonl";

const MAX_DEPTH = 10;
const MAX_READS = 1500;
/** Passes for a name, and for a date. */
const ANY_TEXT = "2020-03-14T09:30:00Z";

export const NODE_SPY = `"use strict";
const { appendFileSync } = require("node:fs");
const METHODS = [
  ["list", /^(?:map|flatMap|forEach|filter|find|findIndex|findLast|some|every|reduce|sort|toSorted|reverse|join|at)$/],
  ["text", /^(?:trim|split|replace|replaceAll|substring|substr|to\\w+Case|startsWith|endsWith|charAt|pad(?:End|Start)|localeCompare)$/],
  ["number", /^(?:toFixed|toPrecision|toLocaleString)$/],
];

function watch({ endpoint, reply, absent }) {
  const noted = new Set();
  const isAbsent = new RegExp(absent);
  function note(path, use) {
    const line = JSON.stringify({ endpoint, path, use });
    if (noted.size < noted.add(line).size) appendFileSync(__dirname + "/${READS_FILE}", line + "\\n");
  }
  function open(known, path) {
    if (Array.isArray(known)) return known.map((item) => open(item, [...path, 0]));
    if (known === null || (known !== undefined && typeof known !== "object")) return known;
    const fields = {};
    for (const key in known) fields[key] = open(known[key], [...path, key]);
    function field(key) {
      const isEndless = path.length > ${MAX_DEPTH} || noted.size > ${MAX_READS} || path.filter((each) => each === key).length > 1;
      if (isEndless) return fields[key];
      note([...path, key]);
      if (!(key in fields) && !isAbsent.test(key)) fields[key] = open(undefined, [...path, key]);
      return fields[key];
    }
    function usedAs(use) {
      note(path, use);
      return use === "list" ? [open(undefined, [...path, 0])] : use === "number" ? 2 : "${ANY_TEXT}";
    }
    return new Proxy(fields, {
      get(_, key, self) {
        if (key === Symbol.toPrimitive) return (hint) => usedAs(hint === "number" ? "number" : "value");
        if (typeof key === "symbol" && key !== Symbol.iterator) return undefined;
        if (key in Object.prototype && key !== "toLocaleString") return fields[key];
        if (known && key in known) return field(key);
        const use = key === Symbol.iterator ? "list" : METHODS.find(([, names]) => names.test(key))?.[0];
        if (use) return (...args) => usedAs(use)[key](...args);
        if (/^\\d+$/.test(key)) return usedAs("list")[key];
        const plain = { then: undefined, toJSON: () => known ?? "", length: 1, slice: () => self, includes: () => true };
        if (key in plain && key !== "then" && key !== "toJSON") note(path, "needed");
        return key in plain ? plain[key] : field(key);
      },
      has: (_, key) => typeof key === "string" && field(key) !== undefined,
      ownKeys() {
        if (Object.keys(fields).length === 0) field("${ANY_KEY}");
        return Reflect.ownKeys(fields);
      },
    });
  }
  note([]);
  return open(reply, []);
}

const parse = JSON.parse;
JSON.parse = (...args) => {
  const value = parse(...args);
  return value?.["${MARK}"] ? watch(value["${MARK}"]) : value;
};
`;

export const PYTHON_SPY = `import functools, json, os, re, sys

UNKNOWN = object()
USES = {list: "any list", dict: "object", int: "number", float: "number", bool: "boolean"}


class Watch:
    def __init__(self, order):
        self.order, self.noted = order, set()

    def note(self, path, use=None, **more):
        line = json.dumps({"endpoint": self.order["endpoint"], "path": path, "use": use, **more})
        if line not in self.noted:
            self.noted.add(line)
            with open(os.path.join(os.path.dirname(__file__), "${READS_FILE}"), "a") as file:
                file.write(line + "\\n")

    def open(self, known, path):
        if isinstance(known, list):
            return [self.open(item, path + [0]) for item in known]
        return Open(self, known, path) if known is UNKNOWN or isinstance(known, dict) else known


class Open(dict):
    def __init__(self, watch, known, path):
        self._watch, self._path, self._is_known = watch, path, known is not UNKNOWN
        for key, value in known.items() if self._is_known else ():
            self[key] = watch.open(value, path + [key])

    def _field(self, key, use=None):
        watch, path = self._watch, self._path
        if len(path) > ${MAX_DEPTH} or len(watch.noted) > ${MAX_READS} or path.count(key) > 1 or not isinstance(key, str):
            return
        watch.note(path + [key], use)
        if not dict.__contains__(self, key) and not re.search(watch.order["absent"], key):
            self[key] = watch.open(UNKNOWN, path + [key])

    def _as(self, use):
        self._watch.note(self._path, use)
        return [self._watch.open(UNKNOWN, self._path + [0])] if use == "list" else 2 if use == "number" else "${ANY_TEXT}"

    def _listed(self):
        if dict.__len__(self) == 0:
            self._field("${ANY_KEY}")
        return self

    def __getitem__(self, key):
        if isinstance(key, slice):
            return self
        if not isinstance(key, str):
            return self._as("list")[0]
        self._field(key, "needed")
        return dict.__getitem__(self, key)

    def get(self, key, default=None):
        self._field(key, USES.get(type(default)))
        return dict.get(self, key, default)

    def __contains__(self, key):
        self._field(key)
        return dict.__contains__(self, key)

    def __getattr__(self, name):
        if name.startswith("_") or not (hasattr(str, name) or hasattr(list, name)):
            raise AttributeError(name)
        return getattr(self._as("text" if hasattr(str, name) else "list"), name)

    def __format__(self, spec):
        return format(self._as("number" if re.search("[,df%]", spec) else "value"), spec)

    __iter__ = lambda self: dict.__iter__(self) if self._is_known else iter(self._as("list"))
    __len__ = lambda self: max(1, dict.__len__(self))
    __hash__ = object.__hash__
    __str__ = lambda self: self._as("value")
    __add__ = lambda self, other: self._as("list" if isinstance(other, list) else "text" if isinstance(other, str) else "number") + other
    __radd__ = __add__
    copy = lambda self: self


for name in "keys values items".split():
    setattr(Open, name, lambda self, name=name: getattr(dict, name)(self._listed()))
for name in "int float index round mul rmul truediv rtruediv floordiv sub rsub lt le gt ge".split():
    method = "__%s__" % name
    setattr(Open, method, lambda self, *args, method=method: getattr(self._as("number"), method)(*args))


@functools.lru_cache
def watch_models(base):
    """Pydantic reads a dict in native code, unseen, so its model says what it would have read."""

    def tell(model, data):
        # Spread into a call, an unknown object arrives as its one key.
        spread = dict.get(data, "${ANY_KEY}") if isinstance(data, dict) else None
        found = data if isinstance(data, Open) else spread
        if isinstance(found, Open):
            found._watch.note(found._path[:-1] if found is spread else found._path, schema=model.model_json_schema())

    construct, validate = base.__init__, base.model_validate.__func__
    base.__init__ = functools.wraps(construct)(lambda self, /, **data: tell(type(self), data) or construct(self, **data))
    base.model_validate = classmethod(lambda cls, data, **more: tell(cls, data) or validate(cls, data, **more))


def loads(*args, parse=json.loads, **more):
    value = parse(*args, **more)
    if not isinstance(value, dict) or "${MARK}" not in value:
        return value
    base = getattr(sys.modules.get("pydantic.main"), "BaseModel", None)
    if hasattr(base, "model_validate"):
        watch_models(base)
    watch = Watch(value["${MARK}"])
    watch.note([])
    return watch.open(watch.order.get("reply", UNKNOWN), [])


json.loads = loads
`;
