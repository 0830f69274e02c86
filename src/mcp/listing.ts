import type { Contract } from "../record/contract.ts";
import { isJsonObject, type JsonObject } from "../text/json.ts";

const MAX_LIST_PAGES = 1000;

/** Fetches one page, or gives undefined if the server has no such method. */
export type FetchPage = (method: string, cursor: string | undefined) => Promise<JsonObject | undefined>;

const TEXT_FIELDS = ["title", "description", "mimeType"];

/** Every page of every list that the capabilities promise. A list that cannot be read whole throws. */
export async function listContract(
  { capabilities, instructions }: Pick<Contract, "capabilities" | "instructions">,
  fetchPage: FetchPage,
): Promise<Contract> {
  // A server that declares nothing has forgotten to, and its tools are still tested against their schemas.
  const declaresNothing = !capabilities.tools && !capabilities.resources && !capabilities.prompts;
  const list = async <T>(capability: string, method: string, field: string, required: string[]): Promise<T[]> => {
    const items =
      capabilities[capability] || (declaresNothing && capability === "tools")
        ? await listAllPages(fetchPage, method, field)
        : [];
    // Many servers declare resources and implement only one of the two lists.
    if (!items && capability === "tools" && capabilities.tools)
      throw new Error("The server declares tools, but has no tools/list");
    return (items ?? []).map((item) => tidy(item, required, method)) as T[];
  };
  const [tools, resources, resource_templates, prompts] = await Promise.all([
    list<Contract["tools"][0]>("tools", "tools/list", "tools", ["name"]),
    list<Contract["resources"][0]>("resources", "resources/list", "resources", ["name", "uri"]),
    list<Contract["resource_templates"][0]>("resources", "resources/templates/list", "resourceTemplates", [
      "name",
      "uriTemplate",
    ]),
    list<Contract["prompts"][0]>("prompts", "prompts/list", "prompts", ["name"]),
  ]);
  return { capabilities, instructions, tools, resources, resource_templates, prompts };
}

async function listAllPages(fetchPage: FetchPage, method: string, field: string): Promise<unknown[] | undefined> {
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await fetchPage(method, cursor);
    if (!page && !cursor) return undefined;
    const items = page?.[field];
    if (!Array.isArray(items)) throw new Error(`The server's answer to ${method} has no "${field}" list`);
    pages.push(items);
    cursor = typeof page?.nextCursor === "string" && page.nextCursor !== "" ? page.nextCursor : undefined;
    if (cursor && cursors.has(cursor))
      throw new Error(`${method} never ends: the server repeats the cursor "${cursor}"`);
    if (cursor && pages.length === MAX_LIST_PAGES)
      throw new Error(`${method} has more than the limit of ${MAX_LIST_PAGES} pages`);
    if (cursor) cursors.add(cursor);
  } while (cursor);
  return pages.flat();
}

/** Checks the fields that we rely on, and drops nulls and decoration. Schemas stay as sent, for lint to judge. */
function tidy(item: unknown, required: string[], method: string): JsonObject {
  const { icons: _icons, _meta, ...fields } = isJsonObject(item) ? item : ({} as JsonObject);
  const tidied = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  const given = (field: string): boolean => field in tidied;
  const malformed = [
    ...[...required, ...TEXT_FIELDS.filter(given)].filter((field) => typeof tidied[field] !== "string"),
    ...["annotations", "execution"].filter((field) => given(field) && !isJsonObject(tidied[field])),
    ...["required"].filter((field) => given(field) && typeof tidied[field] !== "boolean"),
    ...["arguments"].filter((field) => given(field) && !Array.isArray(tidied[field])),
  ];
  if (malformed.length > 0) {
    throw new Error(`An entry of ${method} has a missing or malformed "${malformed[0]}": ${JSON.stringify(item)}`);
  }
  if (Array.isArray(tidied.arguments))
    tidied.arguments = tidied.arguments.map((inner) => tidy(inner, ["name"], method));
  return tidied;
}
