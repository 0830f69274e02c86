import fc from "fast-check";

/** Text that means something to Markdown, GitHub, HTML, XML, a terminal or a workflow runner. */
export const AWKWARD = [
  "@octocat",
  "@acme/team",
  "#12",
  "acme/app#12",
  "GH-12",
  "3f9c2ab07d1e",
  "https://example.com/a",
  "www.example.com",
  "me@example.com",
  "[a](b)",
  "![a](b)",
  "[a]: b",
  "[^1]",
  "[!WARNING]",
  "[x] ",
  ":tada:",
  "$x$",
  "<img src=x>",
  "</details>",
  "</script><script>document.title='ran'</script>",
  '"><b id="made">',
  "<!--",
  "]]>",
  "&#64;a",
  "&amp;",
  "`",
  "``",
  "\n```\n",
  `\n${"`".repeat(300)}\n`,
  "\n~~~\n",
  "|",
  "\\|",
  "\\",
  "**",
  "_",
  "~~",
  "# ",
  "> ",
  "- ",
  "1. ",
  "---",
  "===",
  "    ",
  "\n\n",
  "\r",
  "\t",
  "\0",
  "\u001b[2J",
  "\u001b]0;title\u0007",
  "\u009b2J",
  "\u202e",
  "\u2028",
  "\uffff",
  "\ud800",
  "\n::error::x",
  "\n \u00a0::add-mask::x",
  "##[error]x",
  "#\u200b#[error]x",
];

export const awkwardText = fc
  .array(fc.constantFrom(...AWKWARD, "a", " ", ":", "#", "["), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.join(""));

/** What a workflow runner or a terminal would obey, or undefined. */
export function findCommand(text) {
  return text.replaceAll("\u200b", "").match(/^[^\S\n]*::.*::|##\[|[^\P{Cc}\t\n]|[\u202e\u2028]/mu)?.[0];
}
