import { type McpServer, ResourceNotFoundError, ResourceTemplate } from "@modelcontextprotocol/server";
import type { Project } from "../../project/project.ts";
import { redactorFor } from "../../project/redactor.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { isJsonFile, readText } from "../../suite/read.ts";
import { messageOf } from "../../support/errors.ts";
import { requireWhole } from "./bounds.ts";
import { browseFolder } from "./catalog.ts";
import { withProject } from "./request.ts";
import { excerpt } from "./run-data.ts";
import type { Service } from "./service.ts";

const uriOf = ({ name }: Fixture): string => `eval://${encodeURIComponent(name)}`;
const mimeTypeOf = ({ file }: Fixture): string => (isJsonFile(file) ? "application/json" : "application/yaml");

/** `eval://{fixture_name}`: each valid fixture's file, with its secrets hidden. */
export function registerFixtureResources(server: McpServer, service: Service): void {
  // Clients list resources as they connect, and some give up on a server that answers with an error.
  const listable = (): Promise<Fixture[]> =>
    withProject(service, async (project) => {
      const fixtures = await validFixtures(project);
      const { text } = redactorFor(project, fixtures);
      return fixtures.map((fixture) => ({ ...fixture, description: fixture.description && text(fixture.description) }));
    }).catch((error) => {
      service.warn(messageOf(error));
      return [];
    });

  const template = new ResourceTemplate("eval://{fixture_name}", {
    list: async () => ({
      resources: (await listable()).map((fixture) => ({
        uri: uriOf(fixture),
        name: fixture.name,
        description: excerpt(fixture.description),
        mimeType: mimeTypeOf(fixture),
      })),
    }),
    complete: {
      fixture_name: async (typed) =>
        (await listable()).map(({ name }) => name).filter((name) => name.startsWith(typed)),
    },
  });

  server.registerResource(
    "fixture",
    template,
    { description: "A fixture's file, by the case's name." },
    async (uri) => {
      const content = await withProject(service, async (project) => {
        const name = decodeURIComponent(uri.href.slice("eval://".length));
        const fixtures = await validFixtures(project);
        const fixture = fixtures.find((candidate) => candidate.name === name);
        if (!fixture) return undefined;
        const text = redactorFor(project, fixtures).text(readText(project.cwd, fixture.file));
        return {
          uri: uri.href,
          mimeType: mimeTypeOf(fixture),
          text: requireWhole(text, fixture.file, "Open the file."),
        };
      });
      if (!content) throw new ResourceNotFoundError(uri.href);
      return { contents: [content] };
    },
  );
}

async function validFixtures(project: Project): Promise<Fixture[]> {
  return (await browseFolder(project, project.settings.fixtures)).fixtures;
}
