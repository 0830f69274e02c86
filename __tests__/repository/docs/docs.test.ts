import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { createProgram } from "../../../src/cli/program.ts";
import { ALL_SETTINGS, optionName } from "../../../src/record/settings.ts";
import { ASSERTIONS } from "../../../src/suite/assertions/registry.ts";
import { caseShape, configShape, serverShape } from "../../../src/suite/definition.ts";
import { createProject, ROOT } from "../../helpers/project.ts";
import { examplesIn, PAGES, read } from "./pages.ts";

const examples = PAGES.flatMap(examplesIn);
const action = parse(read("action.yml"));
const reusable = parse(read(".github/workflows/evals.yml")).on.workflow_call;

/** The names between backticks in the first cells of the tables under a heading. */
function documented(page, heading) {
  const section = read(page)
    .replace(/```[\s\S]*?```/g, "")
    .split(/^#+ /m)
    .find((part) => part.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\| ([^|]+)/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`([^`\s]+)[^`]*`/g)].map(([, name]) => name))
    .sort();
}

test("every YAML example says which file it is", () => {
  expect(examples.length).toBeGreaterThan(15);
  expect(
    examples.filter(({ path }) => !/^(evals\/.+|mcp-eval\.yaml|\.gitlab-ci\.yml|\.github\/workflows\/.+)$/.test(path)),
  ).toEqual([]);
});

// The recipes' files are run, in ../recipes.
test.each(examples.filter(({ page, path }) => !path.startsWith(".github") && page !== "docs/recipes.md"))(
  "$page: $path is valid",
  async ({ path, text }) => {
    const example = parse(text);
    const names = ["usual", example.server ?? []].flat().filter((server) => typeof server === "string");
    const servers = Object.fromEntries(names.map((name) => [name, { command: name }]));
    const project = createProject({
      "mcp-eval.yaml": { servers, server: "usual" },
      "evals/other.yaml": { name: "other", server: "simulated", steps: [{ id: "a", tool: "t" }] },
      ...(example.transcript && { [example.transcript]: { input: "Hi", actual_output: "Hello" } }),
      ...Object.fromEntries([...text.matchAll(/from: ([\w/.]+)/g)].map(([, file]) => [file, ""])),
      [path]: text,
    });
    expect(await project.cli(["validate"])).toMatchObject({ status: 0, stderr: "" });
  },
);

const workflows = [
  ...examples.filter(({ path }) => path.startsWith(".github")),
  ...readdirSync(join(ROOT, "examples/shop/.github/workflows")).map((file) => ({
    page: "examples/shop",
    path: file,
    text: read(`examples/shop/.github/workflows/${file}`),
  })),
];

test.each(workflows)("$page: $path has the triggers, permissions and inputs that the Action needs", ({ text }) => {
  const { on, permissions, jobs } = parse(text);
  expect(permissions).toMatchObject({ actions: "read", "pull-requests": "write" });
  if (!on.workflow_run)
    expect(on.pull_request.types).toEqual(expect.arrayContaining(["opened", "synchronize", "labeled", "unlabeled"]));
  const uses = Object.values(jobs)
    .flatMap((job) => job.steps ?? job)
    .filter((step) => step.uses?.startsWith("org/mcp-eval-action"));
  expect(uses.length).toBeGreaterThan(0);
  for (const step of uses) {
    const { inputs } = step.uses.includes("/workflows/") ? reusable : action;
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
  }
});

describe("the manual lists exactly the real", () => {
  const { commands } = createProgram(() => {});
  const flags = new Set(commands.flatMap(({ options }) => options.map(({ long }) => long)));

  test.each([
    ["Action inputs", "docs/action.md", "Inputs", Object.keys(action.inputs)],
    ["Action outputs", "docs/action.md", "Outputs", Object.keys(action.outputs)],
    ["flags", "docs/command.md", "Flags", [...flags]],
    ["commands", "docs/command.md", "The `mcp-eval` command", commands.map((command) => command.name())],
    ["config keys", "docs/config.md", "Settings", Object.keys(configShape.shape)],
    ["case keys", "docs/fixtures.md", "Cases", [...Object.keys(caseShape.shape), "x-…", "$schema"]],
    ["server keys", "docs/servers.md", "Servers", Object.keys(serverShape.shape)],
    ["assertions", "docs/fixtures.md", "Assertions", Object.keys(ASSERTIONS)],
  ])("%s", (_name, page, heading, real) => {
    expect(documented(page, heading)).toEqual(real.sort());
  });
});

describe.each(ALL_SETTINGS)("the setting %s", (name, setting) => {
  test("is an input of the Action, with no default of its own, exactly if it says so", () => {
    const input = action.inputs[optionName(name)];
    expect(input && Object.keys(input)).toEqual(setting.isInput && ["description"]);
  });

  test("has its default and its choices in the manual", () => {
    const row = PAGES.flatMap((page) => read(page).split("\n"))
      .filter((line) => line.startsWith(`| \`${name}\` |`))
      .join();
    const usual = typeof setting.default === "object" ? Object.values(setting.default) : (setting.default ?? []);
    for (const word of [usual, setting.value.choices ?? []].flat()) expect(row).toContain(String(word));
  });
});

test("every message that troubleshooting quotes is in the source", () => {
  const source = readdirSync(join(ROOT, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => read(join("src", file)))
    .join("\n")
    .replace(/^\s*(\/\/|\/?\*).*/gm, "")
    .replace(/\$\{\w+\}/g, "…");
  const messages = [...read("docs/troubleshooting.md").matchAll(/^\| `([^`]+)`/gm)].map(([, message]) => message);
  expect(messages.length).toBeGreaterThan(30);
  expect(messages.filter((message) => !source.includes(message))).toEqual([]);
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const prose = read(page).replace(/```[\s\S]*?```|`[^`\n]*\]\([^`\n]*`/g, "");
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = join(ROOT, file ? join(dirname(page), file) : page);
    return !existsSync(target) || (anchor && !anchorsOf(readFileSync(target, "utf8")).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
