const EXPRESSION = /(\{[^{}]*\})/;
const QUERY = /\{[?&]([^{}]*)\}/g;

/** Whether an RFC 6570 template can expand to the URI. It tracks offsets, as a regex could backtrack for ever. */
export function fitsTemplate(uri: string, template: string): boolean {
  if (!uri.startsWith(template.split("{", 1)[0] ?? "")) return false;
  let offsets = [0];
  for (const part of template.split(EXPRESSION)) {
    offsets = EXPRESSION.test(part)
      ? endsOfExpression(uri, offsets, part.charAt(1))
      : offsets.filter((offset) => uri.startsWith(part, offset)).map((offset) => offset + part.length);
  }
  return offsets.includes(uri.length);
}

/** `{id}` fills one path segment, `{+path}` any number; `{?query}` and its like start with their sign or are empty. */
function endsOfExpression(uri: string, offsets: number[], operator: string): number[] {
  const sign = "#./;?&".includes(operator) ? operator : "";
  const crossesSlash = "+#/?&".includes(operator);
  const starts = new Set(offsets);
  const ends: number[] = [];
  let inside = false;
  for (let offset = 0; offset <= uri.length; offset++) {
    if (inside || (sign && starts.has(offset))) ends.push(offset);
    inside ||= starts.has(offset) && uri.startsWith(sign, offset);
    inside &&= crossesSlash || uri[offset] !== "/";
  }
  return ends;
}

/** The template without its query variables and the names of its path variables, which no URI shows. */
export function templateAddress(template: string): string {
  return template.replace(QUERY, "").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g, "{$1$2}");
}

export function queryNames(template: string): string[] {
  return [...template.matchAll(QUERY)].flatMap(([, names = ""]) => names.split(","));
}
