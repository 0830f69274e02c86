import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createProject, ROOT } from "../../helpers/project.ts";

/** A project with a copy of a folder of examples/, which finds this repository's packages. */
export function copyOfExample(folder) {
  const project = createProject({ ".gitignore": "node_modules\nbin\n.venv\n" });
  cpSync(join(ROOT, "examples", folder), project.dir, {
    recursive: true,
    filter: (path) => !/\/(\.mcp-eval|\.venv|bin)$/.test(path),
  });
  symlinkSync(join(ROOT, "node_modules"), project.path("node_modules"), "junction");
  return project;
}

export function edit(project, file, before, after) {
  const text = project.read(file);
  if (!text.includes(before)) throw new Error(`${file} does not contain ${before}`);
  project.write({ [file]: text.replace(before, after) });
}
