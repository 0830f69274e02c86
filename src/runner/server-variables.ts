import { secretsAmong, secretsAmongPassed, secretsInArguments, type Variables } from "../record/secrets.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { expandVariables } from "../suite/variables.ts";

export interface ExpandedServer {
  spec: ServerSpec;
  secrets: string[];
  /** A message for each `${VAR}` that has no value. */
  problems: string[];
}

export function expandServer(written: ServerSpec, variables: Variables): ExpandedServer {
  const { spec, passed, unset } = expandVariables(written, variables);
  const secrets = [
    ...secretsAmongPassed(passed),
    ...[spec.env, spec.headers, { url: spec.url }].flatMap(secretsAmong),
    ...secretsInArguments(spec.args),
  ];
  const server = spec.name ? `The server "${spec.name}"` : "The server";
  const problems = unset.map(
    (name) =>
      `${server} needs the environment variable ${name}, which is not set. Set it, or give a default: \${${name}:-value}`,
  );
  return { spec, secrets, problems };
}
