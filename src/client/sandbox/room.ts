import { chmodSync, chownSync, existsSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Writable } from "node:stream";
import { keepCaches, type Tree } from "./changes.ts";
import { type FileAccess, isReadOnly, mountPoints, type Part, planLayout, SPARE_TEMP, settleLayout } from "./layout.ts";
import { SCRATCH } from "./network.ts";
import { EXEC_WITH_REPORT, enter, isPrivileged, KEEP_OPEN, Keeper, program } from "./programs.ts";

/** A sandbox's files and processes: an empty machine, which servers then enter. */
export interface Room {
  /** A process that is in its namespaces. */
  pid: number;
  /** Where its writes land. */
  written: Tree[];
  /** What servers must be told of it. */
  env: NodeJS.ProcessEnv;
  /** Resolves when all that ran in it has ended. */
  close(): Promise<void>;
}

/** Holds this room's layers, and vanishes with it. */
const STAGE = `${SCRATCH}/stage`;
/** Holds what compilers cached in the network's earlier rooms. */
const CACHES = `${SCRATCH}/caches`;

/** Node 22 and later keep compiled code here, and check it against its source and its own checksum before each use. */
export const NODE_CACHE = "/run/node-compile-cache";

// Bubblewrap mounts layers itself only from 0.11 on, and then does not show what was written to them.
const SCRIPT = `
mount -n -t tmpfs stage ${STAGE} && echo staged && read _ || exit
mount -n -a -T ${STAGE}/fstab 2>/dev/null
echo layered
${EXEC_WITH_REPORT}`;

const WALLS = ["--unshare-pid", "--unshare-ipc", "--as-pid-1", "--cap-drop", "ALL"];
const SYSTEM = ["--dev", "/dev", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys"];

export async function openRoom(networkPid: number, access: FileAccess): Promise<Room> {
  const shell = [...enter(networkPid, "net", "mount"), program("unshare"), "--mount", "sh", "-c", SCRIPT, "sh"];
  const keeper = new Keeper([...shell, program("bwrap"), ...WALLS, "--args", "3", ...KEEP_OPEN], "pipe");
  const { pid = 0, stdin, stdio } = keeper.child;
  const root = `/proc/${pid}/root`;
  const stage = root + STAGE;
  try {
    const planned = planLayout(access);
    const layers = planned.filter(({ kind }) => kind === "layered");
    await keeper.hear(/staged/);
    writeFileSync(`${stage}/fstab`, layers.map(({ path }, index) => stageLayer(root, index, path)).join(""));
    stdin?.write("\n");

    await keeper.hear(/layered/);
    const mounted = new Set(mountPoints(pid));
    const merged = (part: Part): string => `${STAGE}/merged${layers.indexOf(part)}`;
    const written: Tree[] = [];
    const own = (name: string, path: string): string[] => {
      mkdirSync(`${stage}/${name}`);
      written.push({ source: `${stage}/${name}`, path });
      return ["--bind", `${STAGE}/${name}`, path];
    };
    const argumentsOf = (part: Part, index: number): string[] => {
      const { path } = part;
      switch (part.kind) {
        case "layered":
          written.push({ source: `${stage}/upper${layers.indexOf(part)}`, path });
          return ["--bind", merged(part), path];
        case "writable":
          written.push({ source: path, path });
          return ["--bind", path, path];
        case "empty":
          return own(`empty${index}`, path);
        case "text":
          writeFileSync(`${stage}/text${index}`, part.text, { mode: 0o644 });
          return ["--bind", `${STAGE}/text${index}`, path];
        case "link":
          return ["--symlink", part.target, path];
        case "read-only":
          return ["--ro-bind", path, path];
      }
    };
    const parts = settleLayout(planned, (part) => mounted.has(merged(part)));
    mkdirSync(`${root}${SCRATCH}/node`, { recursive: true });
    const nodeCache = ["--bind", `${SCRATCH}/node`, NODE_CACHE];
    const args = [...own("root", "/"), ...SYSTEM, ...parts.flatMap(argumentsOf), ...nodeCache];
    (stdio[3] as Writable).end(`${args.join("\0")}\0`);
    const close = (): Promise<void> => {
      keepCaches(
        written.filter(({ source }) => source.startsWith(`${stage}/upper`)),
        root + CACHES,
      );
      return keeper.close();
    };
    const env = isReadOnly(parts, tmpdir()) ? { TMPDIR: SPARE_TEMP } : {};
    return { pid: await keeper.ready(), written, env, close };
  } catch (error) {
    await keeper.close();
    throw error;
  }
}

/** Makes the folders of one layer, and gives its line of the mount table. */
function stageLayer(root: string, index: number, path: string): string {
  const stage = root + STAGE;
  for (const name of ["upper", "work", "merged"]) mkdirSync(`${stage}/${name}${index}`);
  const { mode, uid, gid } = statSync(path);
  chmodSync(`${stage}/upper${index}`, mode);
  if (isPrivileged()) chownSync(`${stage}/upper${index}`, uid, gid);
  // Through a link, since mount options cannot hold every character that a path can.
  symlinkSync(path, `${stage}/lower${index}`);
  symlinkSync(CACHES + path, `${stage}/caches${index}`);
  const at = (name: string): string => `${STAGE}/${name}${index}`;
  const lower = existsSync(root + CACHES + path) ? `${at("lower")}:${at("caches")}` : at("lower");
  return `layer ${at("merged")} overlay userxattr,lowerdir=${lower},upperdir=${at("upper")},workdir=${at("work")}\n`;
}
