// The bundle that is committed. CommonJS, because it loads faster and a CommonJS Jest project can require it.
import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import ncc from "@vercel/ncc";
import { transform } from "esbuild";

async function minify(code) {
  // ncc spells import.meta.url with `require` and `__filename`, both of which Azure's crc64.js shadows.
  const shadowed = /\w+_require\("url"\)\.pathToFileURL\(\w+_filename\)/g;
  const repaired = code.replace(shadowed, 'require("url").pathToFileURL(__filename)');
  return (await transform(repaired, { minify: true, target: "node20", legalComments: "none", lineLimit: 200 })).code;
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
    write(`bundle/${name}`, /\.c?js$/.test(name) ? await minify(source.toString()) : source);
  }
}
