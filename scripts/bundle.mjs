// Builds dist/. With --quick, it checks no types and skips ncc: good for every test, but not for committing.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { declarations, launchers } from "./bundle/library.mjs";
import { bundleQuickly } from "./bundle/quick.mjs";
import { hashOfInputs, isDistCurrent, STAMP_FILE } from "./bundle/stamp.mjs";

const quick = process.argv.includes("--quick");
if (quick && isDistCurrent()) process.exit(0);

function write(path, content, mode) {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, content, { mode });
}

function compile() {
  const flags = ["--outDir", ".build/src", ...(quick ? ["--noCheck", "--emitDeclarationOnly"] : [])];
  const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

/** The script imports TypeScript, which Node 20 cannot run. */
async function editorSchemas() {
  const options = { bundle: true, platform: "node", format: "esm", packages: "external" };
  await build({ ...options, entryPoints: ["scripts/bundle/schemas.mjs"], outfile: ".build/schemas.mjs" });
  return (await import("../.build/schemas.mjs")).schemas;
}

const launcher = (load) => `#!/usr/bin/env node
${load}.then(({ main }) => main());
`;

const stamp = hashOfInputs();
for (const folder of [".build/src", "dist"]) rmSync(folder, { recursive: true, force: true });
compile();
if (quick) await bundleQuickly();
else await (await import("./bundle/release.mjs")).bundleForRelease(write);
write("package.json", '{ "type": "commonjs" }\n');
write("cached-require.cjs", readFileSync("scripts/bundle/cached-require.cjs"));
write("cli.js", launcher('require("./cached-require.cjs")(require.resolve("./bundle/index.cjs")).loadCli()'), 0o755);
// A fresh runner would only pay to write the cache.
write("action.js", launcher('require("./bundle/index.cjs").loadAction()'));
for (const [path, text] of [...launchers(), ...declarations(), ...(await editorSchemas())]) write(path, text);
// Last, so that a build that fails leaves no stamp.
write(STAMP_FILE, stamp);
