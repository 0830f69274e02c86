import { mkdirSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import type { Variables } from "../../record/secrets.ts";
import { quoteForShell } from "../reproduce.ts";
import { programsBuiltIn, textOf } from "./head-files.ts";
import { findProgram, isInside, type Moves, relocate } from "./relocate.ts";

// The project's own program may be installed outside the checkout, where it is the head's build.

const SYSTEM_PROGRAM = /^\/(?:usr\/)?s?bin\//;

export interface OwnProgramsInput {
  scratch: string;
  /** The base's working directory and the top of its checkout. */
  folders: string[];
  /** Where the base's build installs programs. */
  installed: string[];
  moves: Moves;
}

export interface OwnPrograms {
  /** A folder for PATH, after `installed`. */
  standIns: string;
  /** The base's counterpart of a program that one of its servers would start, or that program itself. */
  choose(file: string): string;
  /** Puts a stand-in before each that is on PATH, for servers that start it through a shell or a script. */
  coverPath(env: Variables): void;
  /** Those of the head's that the base has started. */
  borrowed(): string[];
}

export function ownPrograms({ scratch, folders, installed, moves }: OwnProgramsInput): OwnPrograms {
  const names = new Set(folders.flatMap(programsBuiltIn));
  const standIns = join(scratch, "stand-ins");
  const log = join(scratch, "borrowed");
  const nameOf = (file: string): string => basename(file).replace(/\.(?:exe|cmd)$/i, "");
  const isHeads = (file: string): boolean =>
    names.has(nameOf(file)) && !isInside(scratch, file) && !SYSTEM_PROGRAM.test(file);
  const counterpart = (file: string): string => {
    const moved = relocate(file, moves);
    return (isHeads(moved) && findProgram(nameOf(file), { PATH: installed.join(delimiter) }, scratch)) || moved;
  };
  return {
    standIns,
    choose(file) {
      const chosen = counterpart(file);
      if (isHeads(chosen)) writeFileSync(log, `${nameOf(file)}\n`, { flag: "a" });
      return chosen;
    },
    coverPath(env) {
      mkdirSync(standIns);
      for (const file of [...names].flatMap((name) => findProgram(name, env, scratch) ?? []).filter(isHeads)) {
        const chosen = counterpart(file);
        const note = isHeads(chosen) ? `echo ${nameOf(file)} >> ${quoteForShell(log)}\n` : "";
        const script = `#!/bin/sh\n${note}exec ${quoteForShell(chosen)} "$@"\n`;
        writeFileSync(join(standIns, nameOf(file)), script, { mode: 0o755 });
      }
    },
    borrowed: () => [...new Set(textOf(log).match(/.+/g))],
  };
}
