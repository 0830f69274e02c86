import type { Fixture } from "../fixtures/fixture.ts";
import { expandText } from "../fixtures/variables.ts";
import { createRedactor, type Redactor } from "../record/redaction.ts";
import { secretsAmong } from "../record/secrets.ts";
import { expandServer } from "../run/server-variables.ts";
import type { Project } from "./project.ts";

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
