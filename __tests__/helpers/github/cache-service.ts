// The service behind @actions/cache. Entries are immutable, and a run sees only those of its own scope, then of main.

const SERVICE = "POST /twirp/github.actions.results.api.v1.CacheService";

const scopeOf = ({ event, head_branch }) => (event === "pull_request" ? `pull/${head_branch}` : head_branch);

const isEntry =
  ({ run, json }) =>
  (entry) =>
    entry.key === json.key && entry.version === json.version && entry.scope === scopeOf(run);

function create(state, request) {
  if (state.caches.some(isEntry(request)))
    return { status: 409, body: { code: "already_exists", msg: "entry exists" } };
  const { key, version } = request.json;
  const blob = state.addBlob();
  state.caches.push({ key, version, scope: scopeOf(request.run), blob, isComplete: false });
  return { body: { ok: true, signed_upload_url: blob.url } };
}

function finalize({ caches }, request) {
  const entry = caches.find(isEntry(request));
  entry.isComplete = true;
  return { body: { ok: true, entry_id: entry.blob.id } };
}

/** The strictest reading: only restore keys are prefixes. */
function lookUp({ caches }, { run, json: { key, restore_keys = [], version } }) {
  const newestFirst = caches.filter((entry) => entry.isComplete && entry.version === version).reverse();
  const [match] = [scopeOf(run), "main"].flatMap((scope) =>
    [(name) => name === key, ...restore_keys.map((prefix) => (name) => name.startsWith(prefix))].flatMap((fits) =>
      newestFirst.filter((entry) => entry.scope === scope && fits(entry.key)),
    ),
  );
  return { body: match ? { ok: true, signed_download_url: match.blob.url, matched_key: match.key } : { ok: false } };
}

export const cacheServiceRoutes = [
  [`${SERVICE}/CreateCacheEntry`, "runtime", create],
  [`${SERVICE}/FinalizeCacheEntryUpload`, "runtime", finalize],
  [`${SERVICE}/GetCacheEntryDownloadURL`, "runtime", lookUp],
];
