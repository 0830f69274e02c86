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

const filled = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);

export function serverAsWritten({ command, args, env, url, headers }: ServerSpec): JsonObject {
  const parts = { command, args: filled(args), env: filled(env), url, headers: filled(headers) };
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined)) as JsonObject;
}

interface ConfigFacts {
  server: string;
  /** Absent when a client's config defines the server. */
  definition?: JsonObject | undefined;
  fixtures: string | undefined;
  setup: string;
  canProbe: boolean;
}

export function configFile({ server, definition, fixtures, setup, canProbe }: ConfigFacts): string {
  const comment = [
    ...(canProbe ? ["probe calls every tool in a sandbox, with made-up keys and no network."] : []),
    "isolation: auto lets the cases that only read share one server process.",
    "setup builds the base commit, for a comparison when no run of it is stored.",
  ];
  const servers = definition && { [server]: definition };
  return toYaml(
    { servers, server, fixtures, probe: canProbe || undefined, isolation: "auto", setup },
    comment.join("\n"),
  );
}

/** `server` is left out where it is the config's. Without one of `needsEnv`, as on a fork, the case is skipped. */
export function fixtureFile(
  { name, kind, target, input, expect, draft }: Starter,
  server: string | JsonObject | undefined,
  needsEnv: string[] = [],
): string {
  const step = {
    id: kind === "resource" ? "read" : "call",
    [kind]: target,
    input: filled(input),
    expect: filled(expect),
  };
  const comment =
    draft &&
    `${draft}\nTo finish it, add what you expect, such as "expect: { output_contains: … }", and remove "draft".`;
  return toYaml({ name, server, needs_env: filled(needsEnv), draft: draft ? true : undefined, steps: [step] }, comment);
}

/** A release writes its own repository's name here. */
export const ACTION = "org/mcp-eval-action@v1";

/** Ubuntu's runners have no bubblewrap, and keep ordinary users from the namespaces that it needs. */
const PREPARE_SANDBOX = {
  name: "Prepare the sandbox",
  run: [
    "sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap",
    "sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0\n",
  ].join("\n"),
};

/** The repository secret that supplies a variable. GitHub keeps the names that start with GITHUB_ to itself. */
export function secretFor(variable: string): string {
  return /^GITHUB_(?!TOKEN$)/i.test(variable) ? `MCP_${variable}` : variable;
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
  const env = Object.fromEntries(secrets.map((name) => [name, `\${{ secrets.${secretFor(name)} }}`]));
  const steps = [
    { uses: "actions/checkout@v7", with: { "persist-credentials": false } },
    ...toolchain.steps,
    PREPARE_SANDBOX,
    ...(toolchain.setup ? [{ run: toolchain.setup, ...inFolder }] : []),
    {
      uses: ACTION,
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
