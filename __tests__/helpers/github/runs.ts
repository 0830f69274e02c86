import { NOT_FOUND, paginate, refuse } from "./http.ts";

const showArtifact = ({ id, name, zip, digest, expired, created_at, run }) => ({
  created_at,
  id,
  name,
  size_in_bytes: zip.length,
  digest,
  expired,
  workflow_run: {
    id: run.id,
    repository_id: run.repository.id,
    head_repository_id: run.head_repository.id,
    head_branch: run.head_branch,
    head_sha: run.head_sha,
  },
});

function listArtifacts(request, artifacts) {
  const named = artifacts.filter(({ name }) => name === (request.query.name ?? name)).reverse();
  return paginate(request, named, (page) => ({ total_count: named.length, artifacts: page.map(showArtifact) }));
}

export const runRoutes = [
  [
    "GET /repos/{owner}/{repo}/actions/runs",
    "actions: read",
    ({ runs }, request) => {
      const { head_sha: commit, branch } = request.query;
      const fits = ({ head_sha, head_branch }) =>
        head_sha === (commit ?? head_sha) && head_branch === (branch ?? head_branch);
      const found = runs.filter(fits).reverse();
      return paginate(request, found, (workflow_runs) => ({ total_count: found.length, workflow_runs }));
    },
  ],
  [
    "GET /repos/{owner}/{repo}/actions/runs/{run_id}",
    "actions: read",
    ({ runs }, { path }) => {
      const run = runs.find(({ id }) => id === Number(path.run_id));
      return run ? { body: run } : NOT_FOUND;
    },
  ],
  [
    "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts",
    "actions: read",
    ({ artifacts }, request) =>
      listArtifacts(
        request,
        artifacts.filter(({ run }) => run.id === Number(request.path.run_id)),
      ),
  ],
  [
    "GET /repos/{owner}/{repo}/actions/artifacts",
    "actions: read",
    ({ artifacts }, request) => listArtifacts(request, artifacts),
  ],
  [
    "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}",
    "actions: read",
    (state, { path }) => {
      const artifact = state.artifacts.find(({ id }) => id === Number(path.artifact_id));
      if (!artifact) return NOT_FOUND;
      if (artifact.expired) return refuse(410, "Artifact has expired");
      return { status: 302, headers: { location: state.addBlob(artifact.zip).url } };
    },
  ],
];
