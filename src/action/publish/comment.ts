import { messageOf } from "../../support/errors.ts";
import type { Acceptance } from "../acceptance.ts";
import { type Api, ApiError } from "../github/api.ts";
import type { Job, WorkflowRun } from "../job.ts";
import { logInfo, logWarning } from "../log.ts";
import { shortHash } from "../names.ts";
import type { Page } from "./page.ts";

/** GitHub's 65,536 characters, less a margin. */
const LONGEST_COMMENT = 65_400;
/** As many accepted findings as leave half of the comment for the report. The artifact has them all. */
const MOST_REMEMBERED = 3500;

/** A pull request, and the run and commit that a comment on it is about. */
interface Subject {
  number: number;
  run: WorkflowRun;
  commit: string;
  /** The pull request's head now, when that is known. */
  latestCommit?: string;
  /** What the label now accepts. Without this, the comment goes on remembering what it did. */
  acceptance?: Acceptance | undefined;
}

interface Comment {
  id: number;
  author: string;
  stamp: Stamp;
}

const withoutBotSuffix = (login: string): string => login.replace(/\[bot\]$/, "");

/** Which run wrote a comment's present text, and about which commit. */
interface Stamp {
  run: number;
  attempt: number;
  commit: string;
  acceptance?: Acceptance | undefined;
}

/** A comment's last line. It goes last so that the verdict is first, and so that no quoted text can pass for it. */
function writeMarker(key: string, run: WorkflowRun, commit: string, acceptance: Acceptance | undefined): string {
  const findings = acceptance?.findings?.slice(0, MOST_REMEMBERED).join() ?? "gone";
  const accepted = acceptance ? ` accepted=${acceptance.run}.${acceptance.labelling}.${findings}` : "";
  return `<!-- mcp-eval ${shortHash(key, run.workflow)} run=${run.id}.${run.attempt} commit=${commit}${accepted} -->`;
}

const MARKER = /^<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+)(?: accepted=(\d+)\.(\d+)\.([\w,]*))? -->$/;

/** The stamp of a comment that belongs to this key and workflow. */
function readMarker(body: string, key: string, { workflow }: WorkflowRun): Stamp | undefined {
  const [, owner, run, attempt, commit = "", acceptedIn, labelling, ids] =
    MARKER.exec(body.slice(body.lastIndexOf("<!-- mcp-eval ")).trimEnd()) ?? [];
  if (owner !== shortHash(key, workflow)) return undefined;
  const findings = ids === "gone" ? null : (ids?.match(/\w+/g) ?? []);
  const acceptance = acceptedIn ? { run: Number(acceptedIn), labelling: Number(labelling), findings } : undefined;
  return { run: Number(run), attempt: Number(attempt), commit, acceptance };
}

/** GraphQL, because an app's token cannot call `GET /user`. */
async function readOwnLogin(api: Api): Promise<string | undefined> {
  const reply = await api("pull-requests: read", (octokit) =>
    octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }"),
  ).catch(() => undefined);
  return reply && withoutBotSuffix(reply.viewer.login);
}

/** Anyone can paste a marker, so the author must match too. */
async function findOwnComments(
  { api, inputs }: Job,
  { number, run }: Pick<Subject, "number" | "run">,
): Promise<Comment[]> {
  const all = await api("pull-requests: write", (octokit, repo) =>
    octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 }),
  );
  const marked = all.flatMap(({ id, user, body = "" }): Comment[] => {
    const stamp = readMarker(body, inputs.key, run);
    return stamp && user ? [{ id, author: user.login, stamp }] : [];
  });
  const usual = marked.filter(({ author }) => author === "github-actions[bot]");
  if (usual.length > 0 || marked.length === 0) return usual;
  const login = await readOwnLogin(api);
  return marked.filter(({ author }) => withoutBotSuffix(author) === login);
}

/** What the comment remembers of the accept label. */
export async function readAcceptance(job: Job, number: number): Promise<Acceptance | undefined> {
  return (await findOwnComments(job, { number, run: job.run }))[0]?.stamp.acceptance;
}

async function write(job: Job, subject: Subject, page: Page): Promise<void> {
  const { api, inputs } = job;
  const { number, run, commit, latestCommit = commit } = subject;
  const own = await findOwnComments(job, subject);
  // A re-run of the same commit may replace a later run's comment: its result is the newer one.
  const isOvertaken = own.some(({ stamp }) => stamp.run > run.id && (stamp.commit !== commit || run.attempt === 1));
  if (latestCommit !== commit || isOvertaken) return logInfo("The comment is left to the pull request's newer run.");

  const isAlreadyWritten = own.some(({ stamp }) => stamp.run === run.id && stamp.attempt === run.attempt);
  if (inputs.mode === "comment" && isAlreadyWritten) return logInfo("That run has written its own comment.");

  const remembered = own[0]?.stamp.acceptance;
  const { acceptance = remembered } = subject;
  const marker = writeMarker(inputs.key, run, commit, acceptance?.findings || remembered ? acceptance : undefined);
  const body = `${await page.render(LONGEST_COMMENT - marker.length)}\n${marker}`;
  // There can be several, as when GitHub made the comment but its answer was lost. None may be left stale.
  for (const { id } of own) {
    await api("pull-requests: write", (octokit, repo) =>
      octokit.rest.issues.updateComment({ ...repo, comment_id: id, body }),
    );
  }
  const isWanted =
    page.weight === "news" ||
    subject.acceptance?.findings ||
    (page.weight === "routine" && inputs.comment === "always");
  if (own.length > 0 || !isWanted) return;
  await api("pull-requests: write", (octokit, repo) =>
    octokit.rest.issues.createComment({ ...repo, issue_number: number, body }),
  );
}

/** Keeps the one comment up to date. A failure only warns; `isRefused` says that the token may not write. */
export async function postComment(job: Job, subject: Subject, page: Page): Promise<{ isRefused: boolean }> {
  try {
    if (job.inputs.comment !== "never") await write(job, subject, page);
    return { isRefused: false };
  } catch (error) {
    const isRefused = error instanceof ApiError && error.status === 403;
    const forks = isRefused ? " A fork gets a read-only token; `mode: comment` can post for it." : "";
    logWarning(`The comment could not be posted: ${messageOf(error)}.${forks} The job summary has the report.`);
    return { isRefused };
  }
}
