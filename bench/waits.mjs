// What a maintainer waits for, on the example shop.
import { spawn } from "node:child_process";
import { on } from "node:events";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, buildSync } from "esbuild";
import { folderWith, interleave, measure, ms, ours, printHeader, printRow, ROOT } from "./measure.mjs";

const SHOP = join(ROOT, "examples/shop");
const AS_ONE_FILE = { bundle: true, platform: "node", format: "esm" };
/** The one fixture that needs a model. */
const LEFT_OUT = "advice.yaml";

/** The shop with its dependencies built in, so that it runs in any folder. */
function shopFiles() {
  const { outputFiles } = buildSync({ ...AS_ONE_FILE, entryPoints: [join(SHOP, "server.mjs")], write: false });
  const fixtures = readdirSync(join(SHOP, "evals")).filter((name) => name !== LEFT_OUT);
  const paths = ["mcp-eval.yaml", ...fixtures.map((name) => `evals/${name}`)];
  return {
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(SHOP, path), "utf8")])),
    "server.mjs": outputFiles[0].text,
  };
}

/** The tests' stand-in for GitHub, which is TypeScript and expects Jest. */
async function loadGitHub() {
  const withOwnUrl = ({ path }) => ({
    contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
    loader: "ts",
  });
  const helpers = join(ROOT, "__tests__/helpers");
  const outfile = join(ROOT, ".build/github.mjs");
  const jest = folderWith({ "jest.mjs": 'export const afterAll = (end) => process.on("exit", end);' });
  await build({
    ...AS_ONE_FILE,
    stdin: {
      contents: 'export * from "./repository.ts"; export * from "./runner.ts";',
      resolveDir: join(helpers, "github"),
    },
    packages: "external",
    alias: { "@jest/globals": join(jest, "jest.mjs") },
    plugins: [{ name: "own-url", setup: (plugin) => plugin.onLoad({ filter: /\.ts$/ }, withOwnUrl) }],
    outfile,
  });
  return import(pathToFileURL(outfile));
}

async function timed(job) {
  const started = performance.now();
  await job();
  return { wall: performance.now() - started };
}

const pullRequest = (inputs) => async (files) => {
  const { createRepository, checkOut, runAction } = await loadGitHub();
  const repository = await createRepository({ ...files, "mcp-eval.yaml": `${files["mcp-eval.yaml"]}probe: true\n` });
  if (!inputs.setup) await runAction(repository, repository.firstPush());
  let edits = 0;
  return () => {
    // A base that has been built once would be found stored.
    if (inputs.setup) repository.advance({ "notes.txt": String(edits) });
    const event = repository.openPull({ "server.mjs": `${files["server.mjs"]}// ${edits++}\n` }).event();
    const workspace = checkOut(repository, event.sha);
    return timed(async () => {
      const { status, summary, log } = await runAction(repository, event, { workspace, inputs });
      if (status !== 0 || !/compared with/i.test(summary) || !/probes reached/i.test(summary))
        throw new Error(summary + log);
    });
  };
};

async function watchTurn(files) {
  const cwd = folderWith(files);
  const [command, ...args] = ours("run", "--watch");
  const watch = spawn(command, args, { cwd, env: { PATH: process.env.PATH }, stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => watch.kill());
  const said = on(watch.stderr, "data", { close: ["end"] });
  const turnEnds = async () => {
    const { value, done } = await said.next();
    if (done) throw new Error("The watch has ended");
    if (!String(value).includes("Watching for changes")) await turnEnds();
  };
  await turnEnds();
  let edits = 0;
  return () => {
    appendFileSync(
      join(cwd, "evals/product.yaml"),
      `  - { id: more-${edits++}, tool: get-product, input: { id: merino-crew } }\n`,
    );
    return timed(turnEnds);
  };
}

const command = (args, env) => (files) => {
  const folder = folderWith(files);
  return () => measure(ours(...args), folder, { env });
};

const init = (files) => () =>
  measure(ours("init", "--", "node", "server.mjs"), folderWith({ "server.mjs": files["server.mjs"] }));

/** Each prepares, and returns what to time. */
const WAITS = [
  ["`--version`", command(["--version"])],
  ["`call`", command(["call", "get-product", "id=merino-crew"])],
  ["`init`", init],
  ["`run`", command(["run"])],
  ["`run`, without the compile cache", command(["run"], { NODE_DISABLE_COMPILE_CACHE: "1" })],
  ["`--watch`, from saving a fixture to its result", watchTurn],
  ["The Action with probes, and a stored base", pullRequest({})],
  ["The Action with probes, and a base to build", pullRequest({ setup: "true" })],
  ["The Action with probes, and a base whose build takes 2 s", pullRequest({ setup: "sleep 2" })],
];

export async function measureWaits(rounds, filter) {
  const files = shopFiles();
  const chosen = WAITS.filter(([name]) => filter.test(name));
  const jobs = [];
  for (const [, prepare] of chosen) jobs.push(await prepare(files));
  printHeader("Waiting for", "Time");
  for (const [index, { wall }] of (await interleave(jobs, rounds)).entries()) printRow(chosen[index][0], ms(wall));
}
