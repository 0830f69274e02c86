// Markdown in which untrusted text stays text.
import { defuseCommands, showInvisible } from "../sanitize.ts";
import { piecesOf, type Text } from "../view/document.ts";

// GitHub finds mentions, references, links, emoji and maths after it has parsed the Markdown, so a backslash does
// not stop them. It leaves code alone.
const LIVE_WORD = /[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i;
const MARKUP = /[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(\d*)([-+=:.)|])/;

/** GitHub's parser miscounts very long runs of backticks, so none may need a longer fence than this. */
const LONGEST_BACKTICKS = 20;

function fenced(text: string, shortest: number): { fence: string; content: string } {
  let longest = shortest - 1;
  const content = text.replace(/`+/g, (run) => {
    longest = Math.max(longest, Math.min(run.length, LONGEST_BACKTICKS));
    return run.length > LONGEST_BACKTICKS ? `${run.slice(0, LONGEST_BACKTICKS)}…` : run;
  });
  return { fence: "`".repeat(longest + 1), content };
}

function codeSpan(text: string): string {
  const { fence, content } = fenced(text, 1);
  const padding = /^[` ]|[` ]$/.test(content) ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}

export function codeBlock(lines: string[], language: string): string {
  const { fence, content } = fenced(lines.join("\n"), 3);
  return `${fence}${language}\n${defuseCommands(content)}\n${fence}`;
}

type Piece = ReturnType<typeof piecesOf>[number];

/** Two code spans cannot touch, and two pieces of prose may spell a live word between them. */
function joinAlike(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== "")) {
    const last = joined.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}

function quoteLiveWords(piece: Piece): Piece[] {
  if (piece.code || !LIVE_WORD.test(piece.text)) return [piece];
  return piece.text.split(/( +)/).map((word) => ({ text: word, code: LIVE_WORD.test(word) }));
}

export function markdownText(text: Text): string {
  const pieces = joinAlike(piecesOf(text)).map((piece) => ({ ...piece, text: showInvisible(piece.text) }));
  const markdown = joinAlike(pieces.flatMap(quoteLiveWords))
    .map((piece) => (piece.code ? codeSpan(piece.text) : piece.text.replace(MARKUP, "\\$&")))
    .join("");
  return defuseCommands(markdown);
}

/** Text that starts a line, where it could otherwise open a list, a rule, a table or an indented block. */
export function paragraph(text: Text): string {
  return markdownText(text)
    .trim()
    .replace(BLOCK_START, (start, digits, mark) => (digits && !".)".includes(mark) ? start : `${digits}\\${mark}`));
}

/** Parsers disagree on a pipe after a backslash, so a zero-width space parts the two. */
export function cell(text: Text): string {
  return markdownText(text).replaceAll("\\|", "\\\u200b|").replaceAll("|", "\\|");
}
