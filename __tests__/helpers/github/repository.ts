// A real git repository on the stand-in, and the events that GitHub would send for it.
import { readFileSync } from "node:fs";
import { createProject } from "../project.ts";
import { showPull } from "./pulls.ts";
import { startGitHub } from "./server.ts";
import { REPOSITORY } from "./state.ts";

const ANSWERS = { greet: "hello", count: "three", spare: "unused" };

/** The file that sets the sample server's answers. An undefined answer removes the tool. */
export const answering = (changes = {}) => ({ "answers.json": { ...ANSWERS, ...changes } });

export const fixture = (tool, text) => `name: ${tool}
server: { command: node, args: [server.mjs] }
steps:
  - id: call
    tool: ${tool}
    expect:
      output_contains: ${text}
`;

export const SAMPLE = {
  "server.mjs": readFileSync(new URL("sample-server.mjs", import.meta.url), "utf8"),
  ...answering(),
  "evals/count.yaml": fixture("count", "three"),
  "evals/greet.yaml": fixture("greet", "hello"),
};

/** A case regresses. */
export const REGRESSING = answering({ greet: "goodbye" });
/** Every case passes, so only a comparison with the base can tell. */
export const BREAKING = answering({ spare: undefined });

/** An event has its workflow `run`, and the `sha`, `ref` and `payload` that a job sees. */
export async function createRepository(files = SAMPLE) {
  const origin = createProject(files);
  const { git } = origin;
  const github = await startGitHub(origin.dir);
  const tip = () => git("rev-parse", "main");
  const event = (run, sha, ref, payload) => ({
    run: github.addRun({ head_sha: sha, ...run }),
    sha,
    ref,
    payload: { repository: { default_branch: "main" }, ...payload },
  });

  function commitOn(branch, changes) {
    git("checkout", branch);
    origin.write(changes);
    return origin.commit(`change ${github.nextId()}`);
  }

  function mergeIntoMain(ref, commit) {
    git("checkout", "--detach", "main");
    git("merge", "--no-ff", "--no-edit", commit);
    git("update-ref", ref, "HEAD");
    return git("rev-parse", "HEAD");
  }

  function pushed(before) {
    return event({}, tip(), "refs/heads/main", { before, after: tip() });
  }

  function openPull(changes, { from = REPOSITORY, branch } = {}) {
    const number = github.pulls.length + 1;
    const local = `topic-${number}`;
    git("branch", local, "main");
    const head = { ref: branch ?? local, sha: commitOn(local, changes), repo: from };
    const pull = {
      number,
      state: "open",
      labels: [],
      events: [],
      head,
      base: { ref: "main", sha: tip(), repo: REPOSITORY },
      event() {
        const ref = `refs/pull/${number}/merge`;
        const run = { event: "pull_request", head_sha: head.sha, head_branch: head.ref, head_repository: from };
        return event(run, mergeIntoMain(ref, head.sha), ref, { number, pull_request: showPull(pull) });
      },
      /** Gives the accept label, anew if it is already on. */
      accept() {
        const label = { name: "mcp-eval:accept" };
        pull.labels = [label.name];
        pull.events.push({ id: github.nextId(), event: "labeled", label });
        const labelled = pull.event();
        return { ...labelled, payload: { ...labelled.payload, action: "labeled", label } };
      },
      /** A push or a manual run on its branch. */
      onBranch: (name) =>
        event({ event: name, head_branch: head.ref }, head.sha, `refs/heads/${head.ref}`, { before: "0".repeat(40) }),
      push(more) {
        head.sha = commitOn(local, more);
        return pull.event();
      },
      enqueue() {
        const head_branch = `gh-readonly-queue/main/pr-${number}-${tip()}`;
        const head_ref = `refs/heads/${head_branch}`;
        const merge_group = { base_sha: tip(), base_ref: "refs/heads/main", head_ref };
        return event({ event: "merge_group", head_branch }, mergeIntoMain(head_ref, head.sha), head_ref, {
          merge_group,
        });
      },
      merge() {
        const before = tip();
        mergeIntoMain("refs/heads/main", head.sha);
        pull.state = "closed";
        return pushed(before);
      },
      comments: () => github.comments.filter((comment) => comment.number === number).map(({ body }) => body),
    };
    github.pulls.push(pull);
    return pull;
  }

  origin.commit("first");
  return {
    github,
    origin,
    tip,
    openPull,
    firstPush: () => pushed("0".repeat(40)),
    /** Moves main without a workflow run. */
    advance: (changes = {}) => commitOn("main", changes),
    push(changes = {}) {
      const before = tip();
      commitOn("main", changes);
      return pushed(before);
    },
    onMain: (name, payload = {}) => event({ event: name }, tip(), "refs/heads/main", payload),
  };
}

/** The same event as the next attempt of its run. */
export function rerun(event) {
  event.run.run_attempt += 1;
  return event;
}
