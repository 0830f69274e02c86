import { join } from "node:path";
import { createProject, faulty, ROOT } from "../../helpers/project.ts";
import type { startProvider } from "../../helpers/provider.ts";

export type Project = ReturnType<typeof createProject>;
export type Provider = Awaited<ReturnType<typeof startProvider>>;
export type Run = Awaited<ReturnType<typeof runProject>>;

export const notes = { command: process.execPath, args: [join(ROOT, "__tests__/llm/conversation/notes-server.mjs")] };

export const saying = (say, expect = {}) => ({ steps: [{ id: "ask", say, expect }] });

/** A fixture file for each case, by name. A case has the test server and `shared` unless it says otherwise. */
export const filesOf = (cases, shared = {}) =>
  Object.fromEntries(
    Object.entries(cases).map(([name, fields]) => [
      `evals/${name}.yaml`,
      { name, server: faulty(), ...shared, ...fields },
    ]),
  );

/** Runs the project's cases, and gives their results by name as `cases`. */
export async function runProject(project, flags = [], env = {}) {
  const result = await project.run(["--concurrency", "4", ...flags], env);
  if (!result.record) throw new Error(result.stderr);
  return { ...result, cases: Object.fromEntries(result.record.cases.map((each) => [each.case_name, each])) };
}

export const runCases = (cases, shared, env, flags) => runProject(createProject(filesOf(cases, shared)), flags, env);

export const messagesOf = (result) =>
  result.steps.flatMap(({ assertions }) => assertions.map(({ message }) => message));
