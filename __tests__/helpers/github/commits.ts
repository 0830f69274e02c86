import { spawnSync } from "node:child_process";
import { NOT_FOUND, paginate } from "./http.ts";

const git = ({ gitDir }, args, input) => spawnSync("git", args, { cwd: gitDir, input });

function lines(state, ...args) {
  const { status, stdout } = git(state, args);
  return status === 0 ? String(stdout).split("\n").filter(Boolean) : undefined;
}

/** Git's own HTTP protocol, for a private repository. */
function uploadPack(state, { bytes }, kind) {
  const flags = kind === "advertisement" ? ["--advertise-refs"] : [];
  const args = ["-c", "uploadpack.allowAnySHA1InWant=true", "upload-pack", "--stateless-rpc", ...flags, "."];
  const preamble = kind === "advertisement" ? "001e# service=git-upload-pack\n0000" : "";
  return {
    headers: { "content-type": `application/x-git-upload-pack-${kind}` },
    body: Buffer.concat([Buffer.from(preamble), git(state, args, bytes).stdout]),
  };
}

export const commitRoutes = [
  [
    "GET /repos/{owner}/{repo}/commits",
    "contents: read",
    (state, request) => {
      const commits = lines(state, "rev-list", request.query.sha)?.map((sha) => ({ sha }));
      return commits ? paginate(request, commits) : NOT_FOUND;
    },
  ],
  [
    "GET /repos/{owner}/{repo}/compare/{basehead}",
    "contents: read",
    (state, { path }) => {
      const [base, head] = path.basehead.split("...");
      const [sha] = lines(state, "merge-base", base, head) ?? [];
      if (!sha) return NOT_FOUND;
      return { body: { merge_base_commit: { sha }, ahead_by: lines(state, "rev-list", `${base}..${head}`).length } };
    },
  ],
  ["GET /{owner}/{repo}/info/refs", "contents: read", (state, request) => uploadPack(state, request, "advertisement")],
  ["POST /{owner}/{repo}/git-upload-pack", "contents: read", (state, request) => uploadPack(state, request, "result")],
];
