// The tests start servers on the official SDKs hundreds of times, and as one file each starts in under half the time.
// This repository's own evals start the published ones as they are installed.
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import refuseStaleDist from "../../../scripts/refuse-stale-dist.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const SERVERS = [
  ...["everything", "filesystem", "memory"].map(
    (name) => `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`,
  ),
  "__tests__/contract/app-server.mjs",
  "__tests__/helpers/asking-server.mjs",
  "__tests__/helpers/modern-server.mjs",
  "__tests__/helpers/probed/server.mjs",
  "__tests__/llm/metrics/paged-server.mjs",
];
const FOLDER = fromRoot(".build/servers");
const STAMP = `${FOLDER}/stamp`;

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A server finds the files beside its source. */
const withOwnUrl = ({ path }) => ({
  contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
});

async function bundleServers() {
  const inputs = [...[...SERVERS, "package-lock.json"].map(fromRoot), fileURLToPath(import.meta.url)];
  if (inputs.every((file) => changedAt(file) < changedAt(STAMP))) return;
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: SERVERS.map((path) => ({ in: fromRoot(path), out: path })),
    outdir: FOLDER,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    minifyWhitespace: true,
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    plugins: [{ name: "own-url", setup: (plugin) => plugin.onLoad({ filter: /server-\w+.dist.*\.js$/ }, withOwnUrl) }],
  });
  writeFileSync(STAMP, "");
}

export default async function setUp() {
  refuseStaleDist();
  await bundleServers();
}
