// The service behind @actions/artifact, and the blob storage that it and the cache hand out addresses in.
import { NOT_FOUND } from "./http.ts";

const SERVICE = "POST /twirp/github.actions.results.api.v1.ArtifactService";

const ofRun = (state, run, name) =>
  state.artifacts.filter((artifact) => artifact.run === run && artifact.name === name);

function create(state, { run, json: { name } }) {
  const clashes = ({ attempt }) => attempt === run.run_attempt || state.refusesNamesOfEarlierAttempts;
  if (ofRun(state, run, name).some(clashes)) {
    const msg = "an artifact with this name already exists on the workflow run";
    return { status: 409, body: { code: "already_exists", msg } };
  }
  const { id, url } = state.addBlob();
  state.blobs.get(id).reservedFor = `${run.id}/${name}`;
  return { body: { ok: true, signed_upload_url: url } };
}

function finalize(state, { run, json: { name, hash } }) {
  const { data } = [...state.blobs.values()].findLast(({ reservedFor }) => reservedFor === `${run.id}/${name}`);
  return { body: { ok: true, artifact_id: String(state.addArtifact(run, name, data, { digest: hash }).id) } };
}

function list(state, { run, json }) {
  const { workflow_run_backend_id, workflow_job_run_backend_id, name_filter } = json;
  const show = ({ id, name }) => ({
    workflow_run_backend_id,
    workflow_job_run_backend_id,
    database_id: String(id),
    name,
  });
  return { body: { artifacts: ofRun(state, run, name_filter).map(show) } };
}

function remove(state, { run, json: { name } }) {
  const artifact = ofRun(state, run, name).at(-1);
  state.artifacts.splice(state.artifacts.indexOf(artifact), 1);
  return { body: { ok: true, artifact_id: String(artifact.id) } };
}

function putBlob({ blobs }, { path, query, bytes }) {
  const blob = blobs.get(path.id);
  const listed = () => Array.from(String(bytes).matchAll(/<Latest>(.*?)<\/Latest>/g), ([, id]) => blob.blocks.get(id));
  if (query.comp === "block") blob.blocks.set(query.blockid, bytes);
  else blob.data = query.comp === "blocklist" ? Buffer.concat(listed()) : bytes;
  return { status: 201 };
}

function getBlob({ blobs }, { path }) {
  const { data } = blobs.get(path.id) ?? {};
  return data ? { headers: { "content-type": "application/zip" }, body: Buffer.from(data) } : NOT_FOUND;
}

export const artifactServiceRoutes = [
  [`${SERVICE}/CreateArtifact`, "runtime", create],
  [`${SERVICE}/FinalizeArtifact`, "runtime", finalize],
  [`${SERVICE}/ListArtifacts`, "runtime", list],
  [`${SERVICE}/DeleteArtifact`, "runtime", remove],
  ["PUT /account/blob/{id}", "signed", putBlob],
  ["GET /account/blob/{id}", "signed", getBlob],
];
