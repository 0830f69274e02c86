import { Document, visit } from "yaml";
import type { ServerSpec } from "../../suite/fixture.ts";
import type { JsonObject } from "../../support/json.ts";
import type { Starter } from "./explore.ts";
import type { Toolchain } from "./toolchain.ts";

/** Short lists and small mappings of plain values go on one line, as a person would write them. */
function toYaml(value: unknown, comment?: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  document.commentBefore = comment?.replace(/^/gm, " ") ?? null;
  visit(document, {
    Seq(_key, list): void {
      const items: unknown[] = list.toJSON();
      list.flow = items.every((item) => typeof item !== "object") && items.join().length < 80;
    },
    Map(_key, map): void {
      map.flow = map.items.length === 1 && typeof map.get("type") === "string";
    },
  });
  return document.toString({ lineWidth: 0, nullStr: "", flowCollectionPadding: true }).replace(/\[ (.*) \]$/gm, "[$1]");
}

export function serverAsWritten({ command, args, url }: ServerSpec): JsonObject {
  return { ...(command && { command }), ...(args.length > 0 && { args }), ...(url && { url }) };
}

export function configFile(
  servers: Record<string, JsonObject> | undefined,
  fixtures: string | undefined,
  setup: string | undefined,
): string {
  const comment =
    "isolation: auto lets the cases that only read share one server process.\nsetup builds the base commit, for a comparison when no run of it is stored.";
  return toYaml({ servers, fixtures, isolation: "auto", setup }, setup ? comment : comment.split("\n")[0]);
}

export function fixtureFile(
  { name, kind, target, input, expect, draft }: Starter,
  server: string | JsonObject,
): string {
  const filled = (object: JsonObject): JsonObject | undefined => (Object.keys(object).length > 0 ? object : undefined);
  const step = {
    id: kind === "resource" ? "read" : "call",
    [kind]: target,
    input: filled(input),
    expect: filled(expect),
  };
  const comment =
    draft &&
    `${draft}\nCheck the input, add what you expect, such as "expect: { output_contains: … }", and remove "draft".`;
  return toYaml({ name, server, draft: draft ? true : undefined, steps: [step] }, comment);
}

export interface WorkflowFacts {
  branch: string;
  /** From the repository's top; empty there. */
  folder: string;
  toolchain: Toolchain;
  /** Variables that the server needs, each from the repository secret of its name. */
  secrets: string[];
  /** Inputs for what the config does not say. */
  inputs: Record<string, string | undefined>;
}

export function workflowFile({ branch, folder, toolchain, secrets, inputs }: WorkflowFacts): string {
  const inFolder = folder ? { "working-directory": folder } : {};
  const given = Object.entries({ ...inFolder, ...inputs }).filter(([, value]) => value);
  const env = Object.fromEntries(secrets.map((name) => [name, `\${{ secrets.${name} }}`]));
  const steps = [
    { uses: "actions/checkout@v7", with: { "persist-credentials": false } },
    ...toolchain.steps,
    ...(toolchain.setup ? [{ run: toolchain.setup, ...inFolder }] : []),
    {
      uses: "org/mcp-eval-action@v1",
      with: given.length > 0 ? Object.fromEntries(given) : undefined,
      env: secrets.length > 0 ? env : undefined,
    },
  ];
  return toYaml({
    name: folder ? `MCP evals (${folder})` : "MCP evals",
    on: {
      pull_request: { types: ["opened", "synchronize", "reopened", "labeled", "unlabeled"] },
      merge_group: null,
      push: { branches: [branch] },
    },
    permissions: { actions: "read", contents: "read", "pull-requests": "write" },
    jobs: { evals: { "runs-on": "ubuntu-latest", steps } },
  });
}
