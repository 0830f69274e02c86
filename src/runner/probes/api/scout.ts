import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as z from "zod/mini";
import type { ProbeCall, Seen } from "../../../record/probe-script.ts";
import type { Files } from "../../../suite/fixture.ts";
import { parseJson } from "../../../support/json.ts";
import { anyJson } from "../../../support/shapes.ts";
import type { PlannedServer } from "../../plan.ts";
import { isBehindLink } from "../observer.ts";
import { type Answerer, Player, type Target } from "../player.ts";
import { NODE_SPY, PYTHON_SPY, READS_FILE, SPIES_FOLDER } from "./spies.ts";

// "Cannot read properties of undefined" does not say which field a reply lacks, and a field that is printed as
// "undefined" says nothing at all. So one more process of the server is watched as it reads its replies. Nothing
// that it answers is recorded or compared.

const readShape = z.object({
  endpoint: z.string(),
  path: z.array(z.union([z.string(), z.number()])),
  /** What the value was used as. `any list`: it was not gone through. `value`: anything that prints. `needed`: the code fails without it. */
  use: z.nullish(z.enum(["list", "any list", "object", "text", "number", "boolean", "value", "needed"])),
  /** Of the model that the value was given to. */
  schema: z.optional(anyJson),
});
export type Read = z.infer<typeof readShape>;

export class Scout {
  readonly #open: () => Promise<Player>;
  readonly #settings: ((player: Player) => Promise<unknown>)[] = [];
  #followed = 0;
  #player: Promise<Player | undefined> | undefined;

  constructor(target: Target, files: Files, atStart: () => Answerer) {
    const spies = { [`${SPIES_FOLDER}/spy.cjs`]: NODE_SPY, [`${SPIES_FOLDER}/sitecustomize.py`]: PYTHON_SPY };
    this.#open = () => Player.open({ ...target, planned: withSpies(target) }, { ...files, ...spies }, atStart());
  }

  /** A setting that the others have been given, and that its own calls may need. */
  follow(move: (player: Player) => Promise<unknown>): void {
    this.#settings.push(move);
  }

  /** Makes the call, and gives the reads in their order. The process starts with the first. */
  async call(
    call: Omit<ProbeCall, "exchanges">,
    answerer: () => Answerer,
  ): Promise<{ seen: Seen; reads: Read[] } | undefined> {
    // A server that will not be watched is still probed.
    this.#player ??= this.#open().catch(() => undefined);
    const player = await this.#player;
    if (!player) return undefined;
    for (const move of this.#settings.slice(this.#followed)) await move(player);
    this.#followed = this.#settings.length;
    const file = join(player.tmp, SPIES_FOLDER, READS_FILE);
    takeLines(file);
    const { seen } = await player.call({ ...call, sources: [] }, answerer());
    const lines = takeLines(file);
    return { seen, reads: lines.flatMap((line) => readShape.safeParse(parseJson(line)).data ?? []) };
  }

  /** A later call starts a new process. */
  async close(): Promise<void> {
    const player = await this.#player;
    [this.#player, this.#followed] = [undefined, 0];
    await player?.close();
  }
}

function takeLines(file: string): string[] {
  if (!existsSync(file) || isBehindLink(file) || !lstatSync(file).isFile()) return [];
  const text = readFileSync(file, "utf8");
  rmSync(file);
  return text.split("\n");
}

function withSpies({ planned, context }: Target): PlannedServer {
  const folder = `{{tmp}}/${SPIES_FOLDER}`;
  return {
    ...planned,
    expand(variables) {
      const { spec, ...rest } = planned.expand(variables);
      const { NODE_OPTIONS = "", PYTHONPATH } = { ...context.env, ...spec.env };
      const env = {
        ...spec.env,
        NODE_OPTIONS: `--require "${folder}/spy.cjs" ${NODE_OPTIONS}`,
        PYTHONPATH: [folder, PYTHONPATH].filter(Boolean).join(delimiter),
      };
      return { spec: { ...spec, env }, ...rest };
    },
  };
}
