// What a sandbox's file system is made of.
import { readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { credentialStandIns, edited } from "./credentials.ts";
import { isPrivileged, mayUse } from "./programs.ts";

export interface FileAccess {
  /** The folders in which servers work. */
  projects: string[];
  /** The one folder whose changes are kept. */
  tmp?: string | undefined;
  /** While recording, a server logs in for real. */
  showsCredentials?: boolean | undefined;
  /** Files that show this text in place of their own. */
  standIns?: [path: string, text: string][] | undefined;
  /** Files that must be readable, wherever they are. */
  readable?: string[] | undefined;
}

export type Part = { path: string } & (
  | { kind: "layered" | "read-only" | "writable" | "empty" }
  | { kind: "link"; target: string }
  | { kind: "text"; text: string }
);

/** The sandbox has its own. The host's hold its processes, devices, sockets and mounted secrets. */
const REPLACED = ["/proc", "/dev", "/run"];
/** For when the usual temp folder cannot take a layer. */
export const SPARE_TEMP = "/run/tmp";
const WRITTEN_IN_HOME = ["", ".cache", ".config", ".local", ".npm"];

const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);
const isReplaced = (path: string): boolean => REPLACED.some((folder) => isWithin(path, folder));

/** The host's files at their own paths, under a throw-away layer wherever the kernel allows one. */
export function planLayout({ projects, tmp, showsCredentials, standIns = [], readable = [] }: FileAccess): Part[] {
  const mounts = mountPoints("self");
  // A layer would cover what is mounted below it.
  const takesLayer = (folder: string): boolean => !mounts.some((mount) => mount.startsWith(`${folder}/`));
  const folderPart = (path: string): Part => ({ path, kind: takesLayer(path) ? "layered" : "read-only" });

  const topLevel = readdirSync("/", { withFileTypes: true }).flatMap((entry): Part[] => {
    const path = `/${entry.name}`;
    if (entry.isSymbolicLink()) return [{ path, kind: "link", target: readlinkSync(path) }];
    if (entry.isFile()) return [{ path, kind: "read-only" }];
    return entry.isDirectory() && !isReplaced(path) && mayUse(path) ? [folderPart(path)] : [];
  });

  // In a user namespace, a write fails if a folder between the layer's top and the file is someone else's.
  const mayCopy = isPrivileged() ? (): boolean => true : isOurs;
  const layerTop = (folder: string): string => {
    const parent = dirname(folder);
    return parent !== "/" && !isReplaced(parent) && takesLayer(parent) && mayCopy(folder) ? layerTop(parent) : folder;
  };
  // Version managers such as fnm, and NixOS, put programs in /run.
  const programs = (process.env.PATH ?? "").split(":").filter(isReplaced);
  const places = [
    ...projects.flatMap((project) => [project, join(project, "node_modules")]),
    ...WRITTEN_IN_HOME.map((name) => join(homedir(), name)),
    ...[tmpdir(), "/var/tmp", ...programs],
  ].flatMap((place): Part[] => {
    const real = realPath(place);
    if (!real || real === "/" || REPLACED.includes(real) || !statSync(real).isDirectory()) return [];
    const link: Part[] = isReplaced(place) && !isReplaced(real) ? [{ path: place, kind: "link", target: real }] : [];
    return [folderPart(layerTop(real)), ...link];
  });

  const covered = [
    ["/etc/resolv.conf", "nameserver 127.0.0.1\n"] as const,
    ...edited("/etc/nsswitch.conf", /^hosts:.*/m, "hosts: files dns"),
    ...(showsCredentials ? [] : credentialStandIns(projects)),
    ...standIns,
  ].flatMap(([written, text]): Part[] => {
    const path = realPath(written);
    if (!path || path === "/dev/null") return [];
    return [statSync(path).isDirectory() ? { path, kind: "empty" } : { path, kind: "text", text }];
  });

  const parts: Part[] = [
    ...topLevel,
    ...places,
    ...["/run", SPARE_TEMP, process.env.XDG_RUNTIME_DIR ?? ""]
      .filter(isReplaced)
      .map((path): Part => ({ path, kind: "empty" })),
    ...covered,
    ...readable.map((path): Part => ({ path: realpathSync(path), kind: "read-only" })),
    ...(tmp ? [{ path: tmp, kind: "writable" as const }] : []),
  ];
  return [...new Map(parts.map((part) => [part.path, part])).values()];
}

/** What takes the place of the layers that could not be had, with a folder's part before those within it. */
export function settleLayout(planned: Part[], hasLayer: (part: Part) => boolean): Part[] {
  const parts = planned
    .map((part): Part => (part.kind === "layered" && !hasLayer(part) ? { path: part.path, kind: "read-only" } : part))
    .sort((a, b) => a.path.length - b.path.length);
  // A socket is dead when seen through a layer, but a read-only one still takes connections.
  const sockets = hostSockets().filter((path) => isReadOnly(parts, path));
  return [...parts, ...sockets.map((path): Part => ({ path, kind: "text", text: "" }))];
}

export function isReadOnly(settled: Part[], path: string): boolean {
  const real = realPath(path) ?? path;
  return settled.findLast((part) => isWithin(real, part.path))?.kind === "read-only";
}

export function mountPoints(pid: number | "self"): string[] {
  const unescaped = (path: string): string =>
    path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  const lines = readFileSync(`/proc/${pid}/mountinfo`, "utf8").split("\n");
  return lines.map((line) => unescaped(line.split(" ")[4] ?? ""));
}

function hostSockets(): string[] {
  const bound = new Set(readFileSync("/proc/net/unix", "utf8").match(/(?<= )\/.*/g));
  return [...bound]
    .flatMap((path) => realPath(path) ?? [])
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isSocket());
}

function isOurs(path: string): boolean {
  const { uid, gid } = statSync(path);
  return uid === process.getuid?.() && gid === process.getgid?.();
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
