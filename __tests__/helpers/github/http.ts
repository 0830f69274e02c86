// What the stand-in's routes share. A route is ["METHOD /path/{parameter}", permission, handler]; a handler takes the
// state and the request, and returns {status?, headers?, body?, breaksOff?}. Replies hold only some of GitHub's fields.

export const refuse = (status, message) => ({ status, body: { message } });

export const NOT_FOUND = refuse(404, "Not Found");

/** One page of a listing: 30 items unless asked, never more than 100, and a Link to the next. */
export function paginate({ url }, items, wrap = (page) => page) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, body: wrap(items.slice((page - 1) * size, page * size)) };
}

/** The parameters of a path that fits the pattern. */
export function matchPath(pattern, path) {
  const match = new RegExp(`^${pattern.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(path);
  const parameters = Object.entries(match?.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
  return match ? Object.fromEntries(parameters) : undefined;
}
