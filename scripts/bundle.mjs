// Builds dist/. With --quick, the launchers run tsc's output unbundled: seconds faster, and not for committing.
import { spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ncc from "@vercel/ncc";
import { transform } from "esbuild";
import { declarations, launchers } from "./bundle/library.mjs";

const quick = process.argv.includes("--quick");

function write(path, content, mode) {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, content, { mode });
}

function compile() {
  const flags = quick ? ["--noCheck"] : [];
  const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

async function minify(code) {
  // ncc spells import.meta.url with `require` and `__filename`, both of which Azure's crc64.js shadows.
  const shadowed = /\w+_require\("url"\)\.pathToFileURL\(\w+_filename\)/g;
  const repaired = code.replace(shadowed, 'require("url").pathToFileURL(__filename)');
  return (await transform(repaired, { minify: true, target: "node20", legalComments: "none", lineLimit: 200 })).code;
}

// CommonJS, because it loads faster and a CommonJS Jest project can require it.
async function bundle() {
  // Module ids come from real paths.
  if (lstatSync("node_modules").isSymbolicLink()) {
    console.error("node_modules is a link, so this bundle differs from a plain checkout's. Do not commit it.");
  }
  const { code, assets } = await ncc(resolve("scripts/bundle/entry.cjs"), {
    esm: false,
    cache: false,
    quiet: true,
    filename: "index.cjs",
    license: "licenses.txt",
  });
  for (const [name, { source }] of Object.entries({ "index.cjs": { source: code }, ...assets })) {
    write(`bundle/${name}`, /\.c?js$/.test(name) ? await minify(source.toString()) : source);
  }
}

async function writeLibrary() {
  const load = (module) =>
    quick ? `require("../.build/library/${module}.js")` : `require("./bundle/index.cjs").library["${module}"]()`;
  for (const [path, text] of await launchers(load)) write(path, text);
  for (const [path, text] of declarations()) write(path, text);
}

const launcher = (loader, prelude = "") => `#!/usr/bin/env node
${prelude}require("./bundle/index.cjs").${loader}().then(({ main }) => main());
`;

for (const folder of [".build", "dist"]) rmSync(folder, { recursive: true, force: true });
compile();
if (quick) write("bundle/index.cjs", 'module.exports = require("../../.build/entry.js");\n');
else await bundle();
write("package.json", '{ "type": "commonjs" }\n');
// Not for the Action: a fresh runner would only pay to write the cache.
write("cli.js", launcher("loadCli", 'require("node:module").enableCompileCache?.();\n'), 0o755);
write("action.js", launcher("loadAction"));
await writeLibrary();
