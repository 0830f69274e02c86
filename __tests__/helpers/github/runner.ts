// Runs the built Action as a runner does: in a shallow checkout, with inputs and control files in the environment.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createProject, IS_TEST, ROOT, startNode } from "../project.ts";
import { FORK, READ_ONLY, WRITE } from "./state.ts";

const SUMMARY_LIMIT = 2 ** 20;

export function checkOut({ origin }, sha) {
  const workspace = createProject();
  workspace.git("init");
  workspace.git("remote", "add", "origin", pathToFileURL(origin.dir).href);
  workspace.git("fetch", "--depth=1", "origin", sha);
  workspace.git("checkout", "--detach", "FETCH_HEAD");
  return workspace;
}

const decode = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent);

/** The workflow commands in a log, as the runner finds them: `::name::` after spaces, else `##[name]` anywhere. */
function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = "", message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    const pairs = properties
      .split(",")
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/, 2).map(decode));
    return name ? [{ name, message: decode(message), ...Object.fromEntries(pairs) }] : [];
  });
}

function readResult(control, { status, stdout, stderr }) {
  const log = stdout + stderr;
  const commands = commandsIn(log);
  const summary = control.read("summary");
  if (Buffer.byteLength(summary) > SUMMARY_LIMIT) throw new Error("GitHub would reject this job summary as too large");
  const outputs = control.read("output").matchAll(/^([\w-]+)<<(.+)\r?\n([\s\S]*?)\r?\n\2$/gm);
  return {
    status,
    log,
    summary,
    commands,
    outputs: Object.fromEntries(Array.from(outputs, ([, name, , value]) => [name, value])),
    // GitHub keeps only the first ten.
    errors: commands.filter(({ name }) => name === "error").slice(0, 10),
    warnings: commands.filter(({ name }) => name === "warning").map(({ message }) => message),
  };
}

export function startAction(repository, { run, sha, ref, payload }, options = {}) {
  const { github } = repository;
  const { permissions = run.head_repository === FORK ? READ_ONLY : WRITE, login, inputs = {} } = options;
  const { token = github.addToken(permissions, login), workspace = checkOut(repository, sha) } = options;
  const control = createProject({ "event.json": payload, output: "", summary: "", env: "" });
  const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${run.id}:1` })).toString("base64url");
  const given = Object.entries({ "github-token": token, ...inputs });
  const env = {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: "https://github.com",
    GITHUB_REPOSITORY: "acme/app",
    GITHUB_WORKFLOW: run.name,
    GITHUB_WORKFLOW_REF: `acme/app/${run.path}@${ref}`,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.run_attempt),
    GITHUB_EVENT_NAME: run.event,
    GITHUB_EVENT_PATH: control.path("event.json"),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_WORKSPACE: workspace.dir,
    GITHUB_OUTPUT: control.path("output"),
    GITHUB_STEP_SUMMARY: control.path("summary"),
    GITHUB_ENV: control.path("env"),
    RUNNER_TEMP: control.dir,
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_RUNTIME_TOKEN: `e30.${claims}.unsigned`,
    ACTIONS_CACHE_SERVICE_V2: "true",
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...options.env,
  };
  const seen = github.exchanges.length;
  const preload =
    options.isCold || !IS_TEST ? [] : ["--require", join(ROOT, "__tests__/helpers/github/compile-cache.cjs")];
  const started = startNode([...preload, join(ROOT, "dist/action.js")], { cwd: workspace.dir, env });
  const finished = started.finished.then((printed) => {
    run.conclusion = printed.status === 0 ? "success" : "failure";
    const requests = github.exchanges.slice(seen).map(({ route }) => route);
    return { ...readResult(control, printed), requests, workspace };
  });
  return { ...started, workspace, finished };
}

export const runAction = (repository, event, options) => startAction(repository, event, options).finished;
