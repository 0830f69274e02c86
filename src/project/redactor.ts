import { createRedactor, type Redactor } from "../record/redaction.ts";
import { secretsAmong, secretsInShellCommand, type Variables } from "../record/secrets.ts";
import { expandServer, inheritedEnvironment } from "../runner/environment.ts";
import type { Fixture, ModelSpec, ServerSpec } from "../suite/fixture.ts";
import { loadSuite } from "../suite/suite.ts";
import { expandText } from "../suite/variables.ts";
import type { Project } from "./project.ts";

/** A file without this has no bearing on what servers inherit. */
export const NAMES_MODEL_KEY = /api_key/;

/** For a server outside a run: the fixtures that may say which variables are secret. A project need not have any yet. */
export async function fixturesWithSecrets({ cwd, settings, config }: Project): Promise<Fixture[]> {
  const only = (text: string): boolean => text.includes("${") || NAMES_MODEL_KEY.test(text);
  return (await loadSuite(cwd, settings.fixtures, config, { only }).catch(() => undefined))?.fixtures ?? [];
}

/** Hides the secrets of the environment, and those written into the config, these fixtures or these other servers. */
export function redactorFor(
  { variables, config, settings }: Project,
  fixtures: Fixture[] = [],
  others: ServerSpec[] = [],
): Redactor {
  const owners = [config, ...fixtures];
  const ofServers = [...new Set([...owners.flatMap(({ servers }) => servers), ...others])].flatMap((written) =>
    // A `${KEY:-default}` is in the file even while the variable is set.
    [variables, {}].flatMap((known) => {
      const { spec, secrets } = expandServer(written, known);
      const callers = [spec, ...Object.values(spec.identities ?? {})];
      return [
        ...secrets,
        ...callers.flatMap(({ headers, oauth }) => secretsAmong({ ...headers, client_secret: oauth?.client_secret })),
      ];
    }),
  );
  const ofModels = modelAccess(owners).flatMap(({ api_key = "", base_url = "" }) =>
    [variables, {}].flatMap((known) =>
      secretsAmong({ api_key: expandText(api_key, known).text, base_url: expandText(base_url, known).text }),
    ),
  );
  const ofSetup = secretsInShellCommand(settings.setup ?? "").filter((secret) => !secret.startsWith("$"));
  const isReference = (secret: string): boolean => /\$\{[^}]*\}/.test(secret);
  return createRedactor(
    variables,
    [...new Set([...ofServers, ...ofModels, ...ofSetup])].filter((secret) => !isReference(secret)),
  );
}

/** What this project's servers and `setup` inherit. */
export function environmentFor({ env, config }: Project, fixtures: Fixture[]): Variables {
  return inheritedEnvironment(env, modelAccess([config, ...fixtures]));
}

function modelAccess(owners: Pick<Fixture, "model" | "judge_model">[]): Exclude<ModelSpec, string>[] {
  return [...new Set(owners.flatMap(({ model, judge_model }) => [model, judge_model]))].filter(
    (spec) => typeof spec === "object",
  );
}
