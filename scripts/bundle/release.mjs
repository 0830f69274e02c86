// The bundle that is committed. CommonJS, because it loads faster and a CommonJS Jest project can require it.
import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import ncc from "@vercel/ncc";
import { transform } from "esbuild";

// ncc writes import.meta.url with `require` and `__filename`. Azure's crc64.js has variables of those names, still
// unset at that point, so it would throw as it loads, and take artifacts and the cache with it.
const FILE_URL = 'require("url").pathToFileURL(__filename)';
const SHADOWED_FILE_URL = /\w+_require\("url"\)\.pathToFileURL\(\w+_filename\)/g;
const USES_IN_CRC64 = 2;

/** Stops the build unless it repairs exactly the uses in crc64.js, so that a change in ncc or Azure is noticed. */
function repairFileUrls(name, code) {
  const found = code.match(SHADOWED_FILE_URL)?.length ?? 0;
  const expected = code.includes("NativeCRC64") ? USES_IN_CRC64 : 0;
  if (found !== expected) {
    throw new Error(`${name} has ${found} shadowed uses of import.meta.url, not ${expected}. See repairFileUrls.`);
  }
  return code.replace(SHADOWED_FILE_URL, FILE_URL);
}

async function minify(code) {
  return (await transform(code, { minify: true, target: "node20", legalComments: "none", lineLimit: 200 })).code;
}

/** Bundles what tsc wrote. */
export async function bundleForRelease(write) {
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
    write(`bundle/${name}`, /\.c?js$/.test(name) ? await minify(repairFileUrls(name, source.toString())) : source);
  }
}
