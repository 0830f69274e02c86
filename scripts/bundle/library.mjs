// The files that the package's `exports` name: a launcher for each entry point, and the declarations.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";

const IMPORT = /^(?:import|export)\b[^"\n]*"([^"]+)";$|\bimport\("([^"]+)"\)/gm;
export const LIBRARY_MODULES = ["index", "runners/jest", "runners/vitest", "runners/vite"];
const PLAIN_ZOD = "plain-zod";
const PUBLIC_TYPES = ["index", "runners/jest-types", "runners/vitest-types", "runners/vite"];

/**
 * Launchers by path. One CommonJS file serves both `import` and `require`, with each export spelt out
 * so that Node can see it. Only Vitest cannot be required.
 */
export function launchers() {
  const { library } = createRequire(import.meta.url)("../../dist/bundle/index.cjs");
  const load = (module) => `require("./bundle/index.cjs").library["${module}"]()`;
  const reexport = (module) => {
    const names = Object.keys(library[module]()).sort();
    return `const library = ${load(module)};\n${names.map((name) => `exports.${name} = library.${name};\n`).join("")}`;
  };
  return Object.entries({
    "index.js": reexport("index"),
    "vite.js": reexport("runners/vite"),
    "jest.js": `${load("runners/jest")}.register(require("@jest/globals"));\n`,
    "vitest.mjs": `import { createRequire } from "node:module";
import * as vitest from "vitest";

const require = createRequire(import.meta.url);
${load("runners/vitest")}.register(vitest);
`,
  });
}

/** The public declarations and all that they import, by path. */
export function declarations() {
  const paths = new Set(PUBLIC_TYPES.map((module) => `library/${module}.d.ts`));
  const files = [[`types/${PLAIN_ZOD}.d.ts`, readFileSync(`scripts/bundle/${PLAIN_ZOD}.d.ts`, "utf8")]];
  for (const path of paths) {
    const text = readFileSync(`.build/src/${path}`, "utf8");
    for (const [, imported, inline] of text.matchAll(IMPORT)) {
      const name = imported ?? inline;
      if (name === "zod/mini") continue;
      if (!name.startsWith(".")) throw new Error(`${path} is public, and imports "${name}", which users may not have.`);
      paths.add(posix.join(posix.dirname(path), name.replace(/\.[jt]s$/, ".d.ts")));
    }
    const plainZod = `${posix.relative(posix.dirname(path), PLAIN_ZOD)}.js`;
    files.push([`types/${path}`, text.replaceAll('"zod/mini"', `"${plainZod}"`)]);
  }
  return files;
}
