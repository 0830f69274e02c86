// Runs the shop's evals as the base of a pull request, then again with a bug, and prints the comment that results.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

// A plausible pull request. Only the first edit breaks a fixture, but customers, clients and models notice them all.
const EDITS = [
  ["price <= max_price", "price < max_price"],
  ["(cart.get(id) ?? 0) + quantity", "quantity"],
  [".min(1).default(1)", ".min(1).max(10).default(1)"],
  [" Call this only when the customer asks to buy.", ""],
];

const shop = mkdtempSync(join(tmpdir(), "mcp-eval-demo-"));

/** Runs the command in the copy of the shop, and returns what it printed. Its progress goes to our stderr. */
function mcpEval(args, expectedStatus) {
  console.log(`\n$ mcp-eval ${args.join(" ")}`);
  // In CI, probes that cannot run fail the gate. Here it is enough to say so.
  const env = { ...process.env, CI: "", GITHUB_ACTIONS: "" };
  const options = { cwd: shop, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, "dist/cli.js"), ...args], options);
  if (status !== expectedStatus) throw new Error(`Expected exit status ${expectedStatus}, got ${status}.\n${stdout}`);
  return stdout;
}

function edit(before, after) {
  const source = readFileSync(join(shop, "server.mjs"), "utf8");
  if (!source.includes(before)) throw new Error(`server.mjs no longer contains "${before}".`);
  writeFileSync(join(shop, "server.mjs"), source.replace(before, after));
  console.log(after ? `   ${before}  →  ${after}` : `   deleted: "${before.trim()}"`);
}

try {
  cpSync(join(ROOT, "examples/shop"), shop, {
    recursive: true,
    filter: (path) => !/(node_modules|\.mcp-eval)$/.test(path),
  });
  symlinkSync(join(ROOT, "node_modules"), join(shop, "node_modules"), "junction");

  console.log("1. The base branch: a copy of examples/shop.");
  console.log(mcpEval(["run", "--probe", "--report", "json=base.json"], 0).trim().split("\n").at(-1));

  console.log("\n2. A pull request makes four small edits to server.mjs:\n");
  for (const [before, after] of EDITS) edit(before, after);
  const comment = mcpEval(["run", "--probe", "--baseline", "base.json", "--format", "markdown"], 1);

  const rule = "─".repeat(80);
  console.log(`\n3. The comment on the pull request:\n\n${rule}\n${comment}${rule}`);
  console.log("\nVerdict: the gate failed with exit status 1, so the check is red.");
  const { unavailable } = JSON.parse(readFileSync(join(shop, "base.json"), "utf8")).probes;
  console.log(
    unavailable
      ? `Probes would have caught the cart that forgets what it held, but they were left out: ${unavailable.reason}`
      : "No fixture adds a product twice. A probe did, and caught the cart that forgets what it held.",
  );
} finally {
  rmSync(shop, { recursive: true, force: true });
}
