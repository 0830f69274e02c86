// The quick build: our source in lazy chunks, beside packages that are bundled once and kept in .build/.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { LIBRARY_MODULES } from "./library.mjs";

const KEPT = ".build/packages";

const fileOf = (name) => name.replace(/\W/g, "_");

// esbuild splits only ESM into chunks, so each chunk is turned into CommonJS afterwards.
async function writeChunks(entryPoints, outdir, setup, footerOf = () => "") {
  const { outputFiles } = await build({
    entryPoints,
    outdir,
    plugins: [{ name: "packages", setup }],
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  const convert = async ({ path, text }) => {
    const { code } = await transform(text, {
      format: "cjs",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__fileUrl" },
      banner: '"use strict"; const __fileUrl = require("node:url").pathToFileURL(module.filename).href;',
      footer: footerOf(basename(path, ".js")),
    });
    writeFileSync(path, code);
  };
  await Promise.all(outputFiles.map(convert));
}

/** Gives the names of the packages that the source imports. */
async function bundleSource() {
  const packages = new Set();
  const entries = LIBRARY_MODULES.map((module) => ({ in: `src/library/${module}.ts`, out: fileOf(module) }));
  await writeChunks([{ in: "src/entry.ts", out: "entry" }, ...entries], "dist/bundle", (plugin) =>
    plugin.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (kind === "entry-point" || isBuiltin(path)) return undefined;
      packages.add(path);
      return { path: `./packages/${fileOf(path)}.js`, external: true };
    }),
  );
  const library = LIBRARY_MODULES.map((module) => `"${module}": () => require("./${fileOf(module)}.js")`);
  writeFileSync("dist/bundle/index.cjs", `module.exports = { ...require("./entry.js"), library: { ${library} } };\n`);
  return [...packages].sort();
}

// Each package is taken whole, because the names that a CommonJS one exports are known only once it has run.
function bundlePackages(names, folder) {
  const entries = names.map((name) => ({ in: `whole:${name}`, out: fileOf(name) }));
  const takeWhole = (plugin) => {
    plugin.onResolve({ filter: /^whole:/ }, ({ path }) => ({ path: path.replace("whole:", ""), namespace: "whole" }));
    plugin.onLoad({ filter: /./, namespace: "whole" }, ({ path }) => ({
      contents: `import * as whole from "${path}"; export default whole;`,
      resolveDir: ".",
    }));
  };
  return writeChunks(entries, folder, takeWhole, (file) =>
    entries.some(({ out }) => out === file) ? "module.exports = { __esModule: true, ...module.exports.default };" : "",
  );
}

export async function bundleQuickly() {
  const packages = await bundleSource();
  const inputs = [packages, readFileSync("package-lock.json"), readFileSync(new URL(import.meta.url))];
  const folder = `${KEPT}/${createHash("sha256").update(inputs.join()).digest("hex")}`;
  if (!existsSync(folder)) {
    rmSync(KEPT, { recursive: true, force: true });
    await bundlePackages(packages, `${KEPT}/unfinished`);
    renameSync(`${KEPT}/unfinished`, folder);
  }
  cpSync(folder, "dist/bundle/packages", { recursive: true });
}
