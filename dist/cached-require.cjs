// Loads the bundle for the command, and keeps what V8 compiled of it for the next start.
// Node's own compile cache is missing from Node 20, and leaves out the functions that are compiled as they first run.
const { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { tmpdir } = require("node:os");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

/** A cache only saves time, so no trouble with it is an error. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** What is in it gets run, so nobody else may be able to write there. */
function ownFolder() {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `node-compile-cache-mcp-eval-${user ?? "user"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(folder);
  return user === undefined || (uid === user && (mode & 0o077) === 0) ? folder : undefined;
}

// Node 20 optimises far sooner than later versions do, on threads that take a core from the servers as they boot.
// Code that was compiled under other flags is refused, so Node's own modules are loaded before, and ours after.
if (process.versions.node.startsWith("20.")) {
  for (const name of ["node:child_process", "node:crypto"]) require(name);
  require("node:v8").setFlagsFromString("--interrupt-budget=1000000");
}

const isOff = process.env.NODE_DISABLE_COMPILE_CACHE || process.env.NODE_V8_COVERAGE;
const folder = isOff ? undefined : attempt(ownFolder);
const modules = new Map();
const unsaved = [];

function compile(filename) {
  const source = readFileSync(filename);
  const file = join(folder, `${process.version}-${process.arch}-${basename(filename)}.bin`);
  // V8 tells sources apart only by their length, so the file starts with the source itself.
  const kept = attempt(() => readFileSync(file));
  const cachedData = kept?.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : undefined;
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) unsaved.push({ file, source, script });
  return script.runInThisContext();
}

function load(filename) {
  if (!modules.has(filename)) {
    const module = { exports: {}, filename };
    modules.set(filename, module);
    const plain = createRequire(filename);
    const own = (name) => (name.startsWith(".") ? load(join(dirname(filename), name)) : plain(name));
    compile(filename)(module.exports, Object.assign(own, plain), module, filename, dirname(filename));
  }
  return modules.get(filename).exports;
}

process.on("exit", () => {
  for (const { file, source, script } of unsaved) {
    attempt(() => {
      writeFileSync(`${file}.${process.pid}`, Buffer.concat([source, script.createCachedData()]));
      renameSync(`${file}.${process.pid}`, file);
    });
  }
});

module.exports = folder ? load : require;
