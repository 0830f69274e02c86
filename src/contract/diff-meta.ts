// Changes to `_meta`, and to the views of MCP Apps that it names.
import type { Contract, Tool } from "../record/contract.ts";
import { canonicalJson, isJsonObject, type JsonObject } from "../support/json.ts";
import { clip } from "../support/words.ts";
import { isVisibleTo, viewsOfTool } from "./apps.ts";
import { compareMimeTypes, type Remark, type SubjectChange } from "./changes.ts";
import { fitsTemplate } from "./uri-template.ts";
import { code, codeList, proseVerb } from "./wording.ts";

/** Against a record that kept no `_meta`, the other side's is left out too. */
export function withComparableMeta(base: Contract, head: Contract): [Contract, Contract] {
  if (base.keeps_meta === head.keeps_meta) return [base, head];
  const strip = <T extends { _meta?: JsonObject }>(items: T[]): T[] =>
    items.map((item) => ({ ...item, _meta: undefined }));
  const stripped = (contract: Contract): Contract => ({
    ...contract,
    tools: strip(contract.tools),
    resources: strip(contract.resources),
    resource_templates: strip(contract.resource_templates),
    prompts: strip(contract.prompts),
  });
  return [stripped(base), stripped(head)];
}

export function compareMeta(base: JsonObject = {}, head: JsonObject = {}): Remark[] {
  const [was, is] = [new Map(leavesOf(base)), new Map(leavesOf(head))];
  const keys = [...new Set([...was.keys(), ...is.keys()])].filter((key) => was.get(key) !== is.get(key));
  if (keys.length === 0) return [];
  const show = (leaves: Map<string, string>): string =>
    keys.flatMap((key) => (leaves.has(key) ? `${key}: ${clip(leaves.get(key) ?? "", 1000)}` : [])).join("\n");
  const [before, after] = [show(was), show(is)];
  return [{ severity: "compatible", text: `${proseVerb(before, after)} ${codeList(keys)}`, before, after }];
}

function leavesOf(object: JsonObject, path = "_meta"): [path: string, json: string][] {
  return Object.entries(object).flatMap(([key, value]): [string, string][] =>
    isJsonObject(value) ? leavesOf(value, `${path}.${key}`) : [[`${path}.${key}`, canonicalJson(value)]],
  );
}

/** Gives the function that compares the `_meta` of two versions of a tool. */
export function appComparer(base: Contract, head: Contract): (before: Tool, after: Tool) => Remark[] {
  return (before, after) => {
    const breaks = [...lostCallers(before, after), ...lostViews(before, after, base, head)];
    const [first, ...others] = [...new Set(breaks)].map((text): Remark => ({ severity: "breaking", text }));
    const [change] = compareMeta(before._meta, after._meta);
    if (!first) return change ? [change] : [];
    return [{ ...change, ...first }, ...others];
  };
}

function lostCallers(base: Tool, head: Tool): string[] {
  return (["model", "app"] as const)
    .filter((caller) => isVisibleTo(caller, base) && !isVisibleTo(caller, head))
    .map((caller) => (caller === "model" ? "is now hidden from the model" : "can no longer be called by its app"));
}

function lostViews(before: Tool, after: Tool, base: Contract, head: Contract): string[] {
  const [was, is] = [viewsOfTool(before), viewsOfTool(after)];
  // Hosts of the Apps SDK read the key of MCP Apps too, but not the other way round.
  const viewFor = (views: Map<string, string>, host: string): string | undefined =>
    views.get(host) ?? views.get("MCP Apps");
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((host) => {
    const [oldUri, newUri] = [viewFor(was, host), viewFor(is, host)];
    const old = oldUri === undefined ? undefined : lookUp(oldUri, base, false);
    if (newUri === undefined) return oldUri && !old?.fault ? [`no longer shows the view ${code(oldUri)}`] : [];
    const current = lookUp(newUri, head, old?.isListed === true);
    if (current.fault) {
      return old?.fault && oldUri === newUri ? [] : [`points at the view ${code(newUri)}, which ${current.fault}`];
    }
    // A view that kept its URI is reported once, and not for each tool.
    if (!old?.mimeType || oldUri === newUri || !was.has(host) || !is.has(host)) return [];
    return compareMimeTypes(old.mimeType, current.mimeType, true).map(
      ({ text }) => `now shows the view ${code(newUri)}, which ${text}`,
    );
  });
}

/** What reading the view gave, else what the lists say. A view need not be listed, unless the one before it was. */
function lookUp(
  uri: string,
  { views, resources, resource_templates }: Contract,
  mustBeListed: boolean,
): { fault?: string; mimeType?: string; isListed?: boolean } {
  const read = views?.find((view) => view.uri === uri);
  if (read) return read.error === undefined ? read : { fault: `cannot be read: ${code(read.error, 200)}` };
  const listing =
    resources.find((resource) => resource.uri === uri) ??
    resource_templates.find(({ uriTemplate }) => fitsTemplate(uri, uriTemplate));
  if (listing) return { mimeType: listing.mimeType, isListed: true };
  return mustBeListed ? { fault: "is not listed" } : {};
}

/** Changes to what reading each view gives. */
export function diffViews(base: Contract, head: Contract): SubjectChange[] {
  return (base.views ?? []).flatMap(({ uri, mimeType, _meta, error }) => {
    const current = head.views?.find((view) => view.uri === uri);
    if (!current || error !== undefined || current.error !== undefined) return [];
    const remarks = [...compareMimeTypes(mimeType, current.mimeType, true), ...compareMeta(_meta, current._meta)];
    return remarks.map((remark) => ({ ...remark, subject: uri, opening: `Resource ${code(uri)}` }));
  });
}
