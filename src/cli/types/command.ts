import { openServer } from "../../project/open-server.ts";
import { abortOnSignals } from "../../support/signals.ts";
import type { Flags } from "../flags.ts";
import { writeOutputFile } from "../output.ts";
import { print } from "../print.ts";
import { chooseServer, openProjectWith } from "../project.ts";
import { declareTools } from "./declarations.ts";

export async function types(command: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const spec = await chooseServer(command, flags, project);
  const server = await openServer(project, spec, abortOnSignals());
  const contract = await server.contract().finally(server.close);
  const declarations = declareTools(server.redactor.value(contract), spec.name);
  if (flags.out === undefined) print(declarations);
  else writeOutputFile(flags.out, declarations);
  return true;
}
