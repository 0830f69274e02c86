import { createHash, randomBytes } from "node:crypto";

export const REPOSITORY = { id: 1, name: "app", full_name: "acme/app", owner: { login: "acme" } };
export const FORK = { id: 2, name: "app", full_name: "visitor/app", owner: { login: "visitor" } };
export const WORKFLOW = ".github/workflows/evals.yml";

export const WRITE = { actions: "read", contents: "read", "pull-requests": "write" };
export const READ_ONLY = { ...WRITE, "pull-requests": "read" };

/** Everything that the stand-in knows. Tests read and change it directly. `gitDir` holds the repository's commits. */
export function createState(gitDir) {
  let lastId = 100;
  const state = {
    gitDir,
    url: "",
    nextId: () => ++lastId,
    tokens: new Map(),
    runs: [],
    artifacts: [],
    caches: [],
    blobs: new Map(),
    pulls: [],
    comments: [],
    /** Every request with its reply. */
    exchanges: [],
    /** Functions that see each request first; one that returns a reply answers it. */
    interceptors: [],
    /** GitHub is reported both to refuse an earlier attempt's artifact name and to keep both artifacts. */
    refusesNamesOfEarlierAttempts: false,

    addToken(permissions = WRITE, login = "github-actions[bot]") {
      const token = `ghs_${randomBytes(18).toString("hex")}`;
      state.tokens.set(token, { permissions, login });
      return token;
    },
    addRun(fields) {
      const id = state.nextId();
      const run = {
        id,
        name: "Evals",
        path: WORKFLOW,
        event: "push",
        status: "completed",
        conclusion: "success",
        run_attempt: 1,
        head_branch: "main",
        html_url: `https://github.com/acme/app/actions/runs/${id}`,
        repository: REPOSITORY,
        head_repository: REPOSITORY,
        ...fields,
      };
      state.runs.push(run);
      return run;
    },
    addArtifact(run, name, zip, fields = {}) {
      const digest = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
      const artifact = {
        id: state.nextId(),
        run,
        attempt: run.run_attempt,
        name,
        zip,
        digest,
        expired: false,
        created_at: new Date().toISOString(),
        ...fields,
      };
      state.artifacts.push(artifact);
      return artifact;
    },
    addComment(number, login, body) {
      const comment = { id: state.nextId(), number, user: { login }, body };
      state.comments.push(comment);
      return comment;
    },
    /** A signed address in blob storage. */
    addBlob(data) {
      const id = String(state.nextId());
      state.blobs.set(id, { data, blocks: new Map() });
      return { id, url: `${state.url}/account/blob/${id}?sig=${randomBytes(24).toString("hex")}` };
    },
  };
  return state;
}
