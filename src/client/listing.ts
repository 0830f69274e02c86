import type { ZodMiniType } from "zod/mini";
import { LISTS, refusalsOfPage } from "../contract/refusals.ts";
import {
  type Contract,
  promptShape,
  type Refusal,
  resourceShape,
  templateShape,
  toolShape,
} from "../record/contract.ts";
import { isModern } from "../record/revisions.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { valueIn } from "../support/json-paths.ts";

const MAX_LIST_PAGES = 1000;

/** Fetches one page, or gives undefined if the server has no such method. An empty cursor must be sent too. */
export type FetchPage = (method: string, cursor: string | undefined) => Promise<JsonObject | undefined>;

type Handshake = Pick<Contract, "capabilities" | "instructions"> & { protocolVersion?: string };

/** Every page of every list that the capabilities promise. A list that cannot be read whole throws. */
export async function listContract(
  { capabilities, instructions, protocolVersion }: Handshake,
  fetchPage: FetchPage,
): Promise<Contract> {
  const list = async <T>(
    isOffered: unknown,
    name: Refusal["list"],
    shape: ZodMiniType<T>,
  ): Promise<{ entries?: T[]; refusals: Refusal[] }> => {
    const { method, field } = LISTS[name];
    const pages = isOffered ? await fetchAllPages(fetchPage, name, protocolVersion) : undefined;
    const refusals = pages?.flatMap((page) => refusalsOfPage(name, page, protocolVersion)) ?? [];
    const entries = pages?.flatMap((page) => page[field] as Json[]).map((entry) => readEntry(entry, shape, method));
    return { entries, refusals };
  };
  // A server that declares nothing has forgotten to, and its tools are still tested against their schemas.
  const declaresNothing = !capabilities.tools && !capabilities.resources && !capabilities.prompts;
  // Many servers declare resources and implement only one of the two lists.
  const lists = await Promise.all([
    list(capabilities.tools || declaresNothing, "tools", toolShape),
    list(capabilities.resources, "resources", resourceShape),
    list(capabilities.resources, "resource_templates", templateShape),
    list(capabilities.prompts, "prompts", promptShape),
  ]);
  const [tools, resources, templates, prompts] = lists;
  if (capabilities.tools && !tools.entries) throw new Error("The server declares tools, but has no tools/list");
  return {
    capabilities,
    instructions,
    tools: tools.entries ?? [],
    resources: resources.entries ?? [],
    resource_templates: templates.entries ?? [],
    prompts: prompts.entries ?? [],
    refusals: lists.flatMap(({ refusals }) => refusals),
  };
}

async function fetchAllPages(
  fetchPage: FetchPage,
  list: Refusal["list"],
  revision: string | undefined,
): Promise<JsonObject[] | undefined> {
  const { method, field } = LISTS[list];
  const pages: JsonObject[] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  while (pages.length < MAX_LIST_PAGES) {
    const page = await fetchPage(method, cursor);
    if (!page && cursor === undefined) return undefined;
    if (!page || !Array.isArray(page[field]))
      throw new Error(`The server's answer to ${method} has no "${field}" list`);
    // A server that means "no more" by an empty cursor answers it with its first page again.
    if (cursor === "" && JSON.stringify(page[field]) === JSON.stringify(pages[0]?.[field])) return pages;
    pages.push(page);
    const { nextCursor } = page;
    if (typeof nextCursor !== "string" || (nextCursor === "" && !isModern(revision))) return pages;
    if (cursors.has(nextCursor)) throw new Error(`${method} never ends: the server repeats the cursor "${nextCursor}"`);
    cursors.add(nextCursor);
    cursor = nextCursor;
  }
  throw new Error(`${method} has more than the limit of ${MAX_LIST_PAGES} pages`);
}

/** A malformed field is left out, and lint reports it. Only an entry that cannot do without the field throws. */
function readEntry<T>(sent: Json, shape: ZodMiniType<T>, method: string): T {
  const entry = withoutNulls(sent);
  const first = shape.safeParse(entry);
  if (first.success) return first.data;
  for (const { path } of first.error.issues) {
    const holder = valueIn(entry, path.slice(0, -1).map(String));
    if (isJsonObject(holder)) delete holder[String(path.at(-1))];
  }
  const { data, error } = shape.safeParse(entry);
  if (!error) return data;
  const field = error.issues[0]?.path.join(".");
  throw new Error(`An entry of ${method} has a missing or malformed "${field}": ${JSON.stringify(sent)}`);
}

/** A copy. Many serializers write null for a field that is not set. Inside a schema, null is a value. */
function withoutNulls(item: Json): Json {
  if (!isJsonObject(item)) return item;
  const fields = Object.entries(item).filter(([, value]) => value !== null);
  return Object.fromEntries(
    fields.map(([name, value]) => [name, Array.isArray(value) ? value.map(withoutNulls) : value]),
  );
}
