import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "../support/errors.ts";
import { type Api, createApi } from "./github/api.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { readTrigger, type Trigger } from "./trigger.ts";

export interface WorkflowRun {
  id: number;
  attempt: number;
  url: string;
  /** The workflow file's path; its name on runners that do not give the path. */
  workflow: string;
}

/** All that the runner tells the Action. */
export interface Job {
  inputs: Inputs;
  event: string;
  trigger: Trigger;
  /** The label whose adding started this run. */
  labelGiven?: string | undefined;
  defaultBranch?: string | undefined;
  run: WorkflowRun;
  /** `GITHUB_SHA`. */
  sha: string;
  serverUrl: string;
  workspace: string;
  cwd: string;
  api: Api;
  /** Aborted when the job is cancelled. */
  signal: AbortSignal;
}

function required(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${name} is not set. Outside GitHub Actions, use the mcp-eval command.`);
}

/** The path in `owner/repo/.github/workflows/ci.yml@refs/heads/main`, or in any part of that. */
export function workflowPath(reference: string): string {
  return /\.github\/workflows\/.+?\.ya?ml(?=@|$)/i.exec(reference)?.[0] ?? reference;
}

export function readJob(signal: AbortSignal): Job {
  const { env } = process;
  const event = required("GITHUB_EVENT_NAME");
  const payload = JSON.parse(readFileSync(required("GITHUB_EVENT_PATH"), "utf8"));
  const repository = required("GITHUB_REPOSITORY");
  const id = Number(required("GITHUB_RUN_ID"));
  const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
  const workspace = env.GITHUB_WORKSPACE || process.cwd();
  const inputs = readInputs();
  return {
    inputs,
    event,
    trigger: readTrigger(event, env.GITHUB_REF ?? "", payload),
    labelGiven: payload.action === "labeled" ? payload.label?.name : undefined,
    defaultBranch: payload.repository?.default_branch,
    run: {
      id,
      attempt: Number(env.GITHUB_RUN_ATTEMPT || 1),
      url: `${serverUrl}/${repository}/actions/runs/${id}`,
      workflow: workflowPath(env.GITHUB_WORKFLOW_REF || required("GITHUB_WORKFLOW")),
    },
    sha: required("GITHUB_SHA"),
    serverUrl,
    workspace,
    cwd: resolve(workspace, inputs.workingDirectory),
    api: createApi(repository, inputs.token, signal),
    signal,
  };
}
