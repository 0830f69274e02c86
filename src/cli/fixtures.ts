import { loadFixtures } from "../project/project.ts";
import type { Fixture, Suite } from "../suite/fixture.ts";
import { count } from "../support/words.ts";
import type { Flags } from "./flags.ts";
import { openProjectWith } from "./project.ts";
import { say } from "./terminal.ts";

export async function validate(_args: string[], flags: Flags): Promise<boolean> {
  const suite = await loadFixtures(await openProjectWith(flags));
  const drafts = suite.fixtures.filter(({ draft }) => draft).length;
  sayPassedOver(suite);
  say(
    `${count(suite.fixtures.length, "fixture is", "fixtures are")} valid${drafts > 0 ? ` (${count(drafts, "draft")})` : ""}.`,
  );
  return true;
}

export async function list(_args: string[], flags: Flags): Promise<boolean> {
  const suite = await loadFixtures(await openProjectWith(flags));
  if (flags.format === "json") {
    const cases = suite.fixtures.map((fixture) => {
      const { name, description, file, steps } = fixture;
      return {
        name,
        description,
        file,
        labels: labelsOf(fixture),
        steps: steps.map(({ id, kind, target }) => ({ id, [kind]: target })),
      };
    });
    say(JSON.stringify({ cases, passed_over: suite.passed_over }, null, 2));
    return true;
  }
  const width = suite.fixtures.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  for (const fixture of suite.fixtures) {
    const facts = [count(fixture.steps.length, "step"), ...labelsOf(fixture)];
    say(`${fixture.name.padEnd(width)}  ${fixture.file} (${facts.join(", ")})`);
  }
  sayPassedOver(suite);
  return true;
}

function labelsOf({ draft, known_failure, servers, transcript, tags, needs_env }: Fixture): string[] {
  const labels = {
    draft,
    "known failure": known_failure !== undefined,
    simulated: servers.length === 0 && !transcript,
    transcript,
  };
  return [
    ...Object.entries(labels).flatMap(([label, applies]) => (applies ? [label] : [])),
    ...tags.map((tag) => `tag ${tag}`),
    ...needs_env.map((name) => `needs ${name}`),
  ];
}

function sayPassedOver({ passed_over }: Suite): void {
  for (const file of passed_over) say(`Passed over ${file}: it is not a fixture.`);
}
