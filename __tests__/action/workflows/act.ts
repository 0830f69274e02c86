// Runs real workflows under act, against the stand-in.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { checkOut } from "../../helpers/github/runner.ts";
import { WORKFLOW } from "../../helpers/github/state.ts";
import { createProject, ROOT } from "../../helpers/project.ts";

if (
  Object.values(networkInterfaces())
    .flat()
    .some(({ internal }) => !internal)
) {
  throw new Error("act must run in a network namespace that has only loopback: use .ci/checks/workflows.sh");
}

/** What a release holds. act copies the whole folder for every job. */
const release = createProject();
for (const path of ["action.yml", "dist", ".github"]) cpSync(join(ROOT, path), release.path(path), { recursive: true });

function stubAction(run) {
  const runs = { using: "composite", steps: [{ shell: "bash", run }] };
  return createProject({ "action.yml": { name: "Stub", description: run, runs } }).dir;
}

// act's own checkout only copies files. This one is a clone of depth 1, as on GitHub.
const STUBS = {
  "actions/checkout@v7": stubAction(
    'git init -q && git remote add origin "$ORIGIN" && git fetch -q --depth=1 origin "$GITHUB_SHA" && git checkout -q FETCH_HEAD',
  ),
  "actions/setup-node@v6": stubAction("node --version"),
  "org/mcp-eval-action@v1": release.dir,
};

/** `home` keeps act's cache between the runs of one repository. */
export async function act(repository, { run, sha, ref, payload }, home) {
  const { github } = repository;
  const workspace = checkOut(repository, sha);
  home.write({ "event.json": payload });
  const variables = {
    ORIGIN: `file://${repository.origin.dir}`,
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: "acme/app",
    GITHUB_RUN_ID: run.id,
    GITHUB_REF: ref,
    GITHUB_WORKFLOW_REF: `acme/app/${WORKFLOW}@${ref}`,
  };
  const args = [
    [run.event, "--json", "--eventpath", home.path("event.json"), "--workflows", WORKFLOW],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--no-skip-checkout"],
    ["--secret", `GITHUB_TOKEN=${github.addToken()}`, "--secret", "SHOP_TOKEN=shop-secret-value"],
    // Without an artifact server of its own, act issues no runtime token. The stand-in's takes its place.
    ["--artifact-server-addr", "127.0.0.1", "--artifact-server-path", home.path("artifacts")],
    ["--cache-server-addr", "127.0.0.1", "--cache-server-path", home.path("cache")],
    Object.entries(STUBS).flatMap(([name, folder]) => ["--local-repository", `${name}=${folder}`]),
    Object.entries(variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ].flat();
  const env = {
    PATH: process.env.PATH,
    HOME: home.dir,
    ACT_DISABLE_VERSION_CHECK: "1",
    ACTIONS_RUNTIME_URL: `${github.url}/`,
  };
  const child = spawn("act", args, { cwd: workspace.dir, env, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const entries = `${stdout}${stderr}`
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  const results = entries.filter(({ jobResult }) => jobResult && jobResult !== "skipped");
  return {
    status,
    log: entries.map(({ msg }) => msg.trimEnd()).join("\n") || stderr,
    /** Such as `shard 2: success`, sorted. */
    jobs: results
      .map(({ jobID, matrix, jobResult }) => `${jobID}${matrix?.index ? ` ${matrix.index}` : ""}: ${jobResult}`)
      .sort(),
  };
}
