import { isCollection, isNode, isScalar, LineCounter, parseAllDocuments, visit, type YAMLError } from "yaml";
import { InvalidFilesError } from "../support/errors.ts";
import { escapeCharacter } from "../support/json.ts";
import { QUOTE_PLACEHOLDER, TOO_DEEP } from "./yaml.ts";

// The parser that reads fixtures is several times faster than this one, which says far better what is wrong.

const MAX_ADDED_INDENT = 200;
const NOT_PRINTABLE = /[^\t\n -~\x85\xa0-\ufffd]/g;

/**
 * For a text that the fast parser refused. Throws InvalidFilesError with the mistake, unless it is one that pasting
 * makes and that leaves no doubt: JSON that is not indented enough, or a control character in a text. Those are
 * mended, and every line keeps its number.
 */
export function mendOrExplain(file: string, text: string): string {
  const lines = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter: lines, prettyErrors: false, uniqueKeys: false });
  // Later errors mostly follow from the first.
  const [error] = documents.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) {
    const { line } = lines.linePos(Math.min(error.pos[0], text.trimEnd().length));
    const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    throw new InvalidFilesError([{ file, line, message: explainSyntax(error, written) }]);
  }

  const edits: [start: number, end: number, replacement: string][] = [];
  const hasControls = text.search(NOT_PRINTABLE) >= 0;
  for (const document of documents) {
    visit(document, (_key, node) => {
      if (!isNode(node) || !node.range) return undefined;
      const [start, end] = node.range;
      if (hasControls && isScalar(node) && text.slice(start, end).search(NOT_PRINTABLE) >= 0) {
        const quoted = JSON.stringify(node.value).replace(NOT_PRINTABLE, escapeCharacter);
        edits.push([start, end, quoted + text.slice(start, end).replace(/[^\n]/g, "")]);
      }
      if (hasControls || !isCollection(node) || !node.flow) return undefined;
      const indent = " ".repeat(Math.min(lines.linePos(start).col, MAX_ADDED_INDENT));
      edits.push([start, end, text.slice(start, end).replaceAll("\n", `\n${indent}`)]);
      return visit.SKIP;
    });
  }
  const pieces = edits.map(
    ([start, , replacement], index) => text.slice(edits[index - 1]?.[1] ?? 0, start) + replacement,
  );
  const mended = pieces.join("") + text.slice(edits.at(-1)?.[1] ?? 0);
  // Any that are left are in comments.
  return hasControls ? mendOrExplain(file, mended.replace(NOT_PRINTABLE, " ")) : mended;
}

function explainSyntax({ code, message }: YAMLError, line: string): string {
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  if (line.startsWith("```")) return "Remove the Markdown code fence around the YAML.";
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, "");
  if (unquoted.includes("\u00a0")) return "This line has a non-breaking space, as pasted text often does. Retype it.";
  if (code !== "TAB_AS_INDENT" && /\{\{\s*\w/.test(unquoted)) return QUOTE_PLACEHOLDER;
  if (unquoted.includes("${") && /[[{,]/.test(unquoted.replaceAll("${", ""))) {
    return 'Inside [ ] and { }, a variable needs quotes: "${NAME}".';
  }
  const hints: Partial<Record<YAMLError["code"], string>> = {
    BAD_DQ_ESCAPE: " Use single quotes for text with backslashes.",
    BLOCK_AS_IMPLICIT_KEY: ' Check the indentation, and put text that holds ": " in quotes.',
    MULTILINE_IMPLICIT_KEY: " Check that each key is followed by a colon and a space.",
    UNEXPECTED_TOKEN: " Put text that starts with a bracket, a brace or a quote in quotes.",
  };
  return `Invalid YAML: ${message}.${hints[code] ?? ""}`;
}
