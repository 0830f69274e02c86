import type { Fixture } from "../fixtures/fixture.ts";
import { expandText } from "../fixtures/variables.ts";
import { openProject, type Project } from "../pipeline/project.ts";
import { messageOf } from "../record/errors.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import { secretsAmong } from "../record/secrets.ts";
import { expandServer } from "../run/server-variables.ts";
import { clip } from "../text/words.ts";
import { TEXT_LIMIT } from "./bounds.ts";
import type { Service } from "./service.ts";

/** Answers a request from the project as it is now. An error's message goes to the client, so it is made safe. */
export async function withProject<T>(service: Service, answer: (project: Project) => Promise<T>): Promise<T> {
  let project: Project | undefined;
  try {
    project = await openProject(service.project);
    return await answer(project);
  } catch (error) {
    const redactor = project ? redactorFor(project) : createRedactor(service.project.env);
    throw new Error(clip(redactor.text(messageOf(error)), TEXT_LIMIT));
  }
}

/** Hides the secrets of the environment, and those written into the config or these fixtures. */
export function redactorFor({ variables, config }: Project, fixtures: Fixture[] = []): Redactor {
  const owners = [config, ...fixtures];
  const ofServers = [...new Set(owners.flatMap(({ servers }) => servers))].flatMap((spec) => [
    ...expandServer(spec, variables).secrets,
    // A `${KEY:-default}` is in the file even while the variable is set.
    ...expandServer(spec, {}).secrets,
  ]);
  const ofModels = owners
    .flatMap(({ model, judge_model }) => [model, judge_model])
    .flatMap((spec) => (typeof spec === "object" ? [spec] : []))
    .flatMap(({ api_key = "", base_url }) => secretsAmong({ api_key: expandText(api_key, {}).text, base_url }));
  const isReference = (secret: string): boolean => /\$\{[^}]*\}/.test(secret);
  return createRedactor(
    variables,
    [...new Set([...ofServers, ...ofModels])].filter((secret) => !isReference(secret)),
  );
}
