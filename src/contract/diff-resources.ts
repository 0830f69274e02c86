import type { Contract, Resource, ResourceTemplate } from "../record/contract.ts";
import { count } from "../support/words.ts";
import { viewUrisOf } from "./apps.ts";
import { compareMimeTypes, compareProse, type Remark, type SubjectChange } from "./changes.ts";
import type { Usage } from "./coverage.ts";
import { diffList } from "./diff-list.ts";
import { compareMeta } from "./diff-meta.ts";
import { fitsTemplate, queryNames, templateAddress } from "./uri-template.ts";
import { code, codeList } from "./wording.ts";

/** Listed resources are often data, so only those that a fixture reads can break. */
export function diffResources(base: Contract, head: Contract, read: Set<string>): SubjectChange[] {
  const [before, after] = [byUri(base), byUri(head)];
  const views = new Set(viewUrisOf(head));
  const lost = [...before.keys()].filter((uri) => !after.has(uri));
  const unread = lost.filter((uri) => !read.has(uri));
  const added = [...after.keys()].filter((uri) => !before.has(uri));
  const about = (uri: string, remark: Remark): SubjectChange => ({
    ...remark,
    subject: uri,
    opening: `Resource ${code(uri)}`,
  });
  const changes = [...before].flatMap(([uri, old]) => {
    const current = after.get(uri);
    const isRead = read.has(uri);
    if (current) return compareListing(old, current, isRead || views.has(uri)).map((remark) => about(uri, remark));
    return isRead ? [about(uri, { severity: "breaking", text: "is no longer listed, and a fixture reads it" })] : [];
  });
  return [
    ...changes,
    ...summarize(unread, `no longer lists ${count(unread.length, "resource")} that no fixture reads`),
    ...summarize(added, `lists ${count(added.length, "new resource")}`),
  ];
}

/** The MIME types in the answers to reads, which need not be those in the lists. */
export function diffReads(base: Usage["mimeTypes"], head: Usage["mimeTypes"]): SubjectChange[] {
  return [...base].flatMap(([uri, oldTypes]) => {
    const newTypes = head.get(uri);
    if (!newTypes) return [];
    const isKept = (old: string): boolean => newTypes.some((type) => compareMimeTypes(old, type, true).length === 0);
    const lost = oldTypes.find((old) => !isKept(old));
    const remarks = lost
      ? compareMimeTypes(
          lost,
          newTypes.find((type) => !oldTypes.includes(type)),
          true,
        )
      : [];
    return remarks.map((remark) => ({ ...remark, subject: uri, opening: `Resource ${code(uri)}` }));
  });
}

export function diffTemplates(base: ResourceTemplate[], head: ResourceTemplate[], read: Set<string>): SubjectChange[] {
  const isRead = (template: string): boolean => [...read].some((uri) => fitsTemplate(uri, template));
  return diffList(base, head, {
    prefix: "Template ",
    nameOf: ({ uriTemplate }) => uriTemplate,

    traitsOf: (template) => ({ ...template, address: templateAddress(template.uriTemplate), inputs: [] }),
    compare: (before, after) => [...compareQueries(before, after), ...compareListing(before, after, true)],
    untested: (templates) => (templates.some(isRead) ? undefined : "no fixture reads it"),
  });
}

function compareQueries(base: ResourceTemplate, head: ResourceTemplate): Remark[] {
  const [before, after] = [queryNames(base.uriTemplate), queryNames(head.uriTemplate)];
  const dropped = before.filter((name) => !after.includes(name));
  const added = after.filter((name) => !before.includes(name));
  const remarks: Remark[] = [];
  if (dropped.length > 0) remarks.push({ severity: "breaking", text: `no longer accepts ${codeList(dropped)}` });
  if (added.length > 0) remarks.push({ severity: "compatible", text: `now accepts an optional ${codeList(added)}` });
  return remarks;
}

function compareListing(base: Resource | ResourceTemplate, head: typeof base, canBreak: boolean): Remark[] {
  return [
    ...compareMimeTypes(base.mimeType, head.mimeType, canBreak),
    ...compareProse("its description", base.description, head.description),
    ...compareProse("its title", base.title ?? base.name, head.title ?? head.name),
    ...compareMeta(base._meta, head._meta),
  ];
}

function byUri({ resources }: Contract): Map<string, Resource> {
  return new Map(resources.map((resource) => [resource.uri, resource]));
}

function summarize(uris: string[], text: string): SubjectChange[] {
  if (uris.length === 0) return [];
  return [{ severity: "compatible", subject: "resources", opening: "The server", text: `${text}: ${codeList(uris)}` }];
}
