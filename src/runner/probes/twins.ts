import { setTimeout as sleep } from "node:timers/promises";
import type { Play } from "../../record/probe-script.ts";
import type { Player } from "./player.ts";

type Move = (twin: Player) => Promise<unknown>;

/** Two plays in step would read the same second off the clock, and so agree on what is only chance. */
const LAG_MS = 450;

/** Lets `lead` play on one process, and a twin make the moves that it hands on: beside it, or else afterwards. */
export async function playTwice(
  open: () => Promise<Player>,
  isSideBySide: boolean,
  lead: (player: Player, follow: (move: Move) => void) => Promise<void>,
): Promise<Play[]> {
  const moves: { move: Move; due: number }[] = [];
  let wake = (): void => {};
  let isOver = false;
  const follow = (move: Move): void => {
    moves.push({ move, due: performance.now() + LAG_MS });
    wake();
  };
  const playOn = async (play: (player: Player) => Promise<void>): Promise<Play> => {
    const player = await open();
    await play(player).finally(() => player.close());
    return player.play;
  };
  const keepUp = async (twin: Player): Promise<void> => {
    while (moves.length > 0 || !isOver) {
      const next = moves.shift();
      if (!next) await new Promise<void>((resolve) => (wake = resolve));
      else if (next.due > performance.now() + 1) await sleep(next.due - performance.now());
      await next?.move(twin);
    }
  };

  const first = playOn((player) => lead(player, follow)).finally(() => {
    isOver = true;
    wake();
  });
  const second = isSideBySide ? playOn(keepUp) : first.then(() => playOn(keepUp));
  // Neither may be left running when the other throws.
  await Promise.allSettled([first, second]);
  return Promise.all([first, second]);
}
