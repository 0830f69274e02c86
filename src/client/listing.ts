import type { ZodMiniType } from "zod/mini";
import { type Contract, promptShape, resourceShape, templateShape, toolShape } from "../record/contract.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";

const MAX_LIST_PAGES = 1000;

/** Fetches one page, or gives undefined if the server has no such method. */
export type FetchPage = (method: string, cursor: string | undefined) => Promise<JsonObject | undefined>;

/** Every page of every list that the capabilities promise. A list that cannot be read whole throws. */
export async function listContract(
  { capabilities, instructions }: Pick<Contract, "capabilities" | "instructions">,
  fetchPage: FetchPage,
): Promise<Contract> {
  const list = async <T>(
    isOffered: unknown,
    method: string,
    field: string,
    shape: ZodMiniType<T>,
  ): Promise<T[] | undefined> => {
    const items = isOffered ? await listAllPages(fetchPage, method, field) : undefined;
    return items?.map((item) => readEntry(item, shape, method));
  };
  // A server that declares nothing has forgotten to, and its tools are still tested against their schemas.
  const declaresNothing = !capabilities.tools && !capabilities.resources && !capabilities.prompts;
  // Many servers declare resources and implement only one of the two lists.
  const [tools, resources = [], resource_templates = [], prompts = []] = await Promise.all([
    list(capabilities.tools || declaresNothing, "tools/list", "tools", toolShape),
    list(capabilities.resources, "resources/list", "resources", resourceShape),
    list(capabilities.resources, "resources/templates/list", "resourceTemplates", templateShape),
    list(capabilities.prompts, "prompts/list", "prompts", promptShape),
  ]);
  if (capabilities.tools && !tools) throw new Error("The server declares tools, but has no tools/list");
  return { capabilities, instructions, tools: tools ?? [], resources, resource_templates, prompts };
}

async function listAllPages(fetchPage: FetchPage, method: string, field: string): Promise<Json[] | undefined> {
  const pages: Json[][] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  while (pages.length < MAX_LIST_PAGES) {
    const page = await fetchPage(method, cursor);
    if (!page && !cursor) return undefined;
    const { [field]: items, nextCursor } = page ?? {};
    if (!Array.isArray(items)) throw new Error(`The server's answer to ${method} has no "${field}" list`);
    pages.push(items);
    if (typeof nextCursor !== "string" || nextCursor === "") return pages.flat();
    if (cursors.has(nextCursor)) throw new Error(`${method} never ends: the server repeats the cursor "${nextCursor}"`);
    cursors.add(nextCursor);
    cursor = nextCursor;
  }
  throw new Error(`${method} has more than the limit of ${MAX_LIST_PAGES} pages`);
}

function readEntry<T>(item: Json, shape: ZodMiniType<T>, method: string): T {
  const { data, error } = shape.safeParse(withoutNulls(item));
  if (!error) return data;
  const field = error.issues[0]?.path.join(".");
  throw new Error(`An entry of ${method} has a missing or malformed "${field}": ${JSON.stringify(item)}`);
}

/** Many serializers write null for a field that is not set. Inside a schema, null is a value. */
function withoutNulls(item: Json): Json {
  if (!isJsonObject(item)) return item;
  const fields = Object.entries(item).filter(([, value]) => value !== null);
  return Object.fromEntries(
    fields.map(([name, value]) => [name, Array.isArray(value) ? value.map(withoutNulls) : value]),
  );
}
