import { setTimeout as sleep } from "node:timers/promises";
import type { Play } from "../../record/probe-script.ts";
import type { Player } from "./player.ts";

type Move = (twin: Player) => Promise<unknown>;

/** Two plays in step would read the same second off the clock, and so agree on what is only chance. */
const LAG_MS = 450;

/**
 * Lets `lead` play on one process, and a twin make the moves that it hands on: beside it, or else afterwards.
 * An optional twin starts at the first move that needs one. If none does, the one play stands for both.
 */
export async function playTwice(
  open: () => Promise<Player>,
  isSideBySide: boolean,
  lead: (player: Player, follow: (move: Move, isNeeded?: boolean) => void) => Promise<void>,
  isTwinOptional = false,
): Promise<Play[]> {
  const moves: { move: Move; due: number }[] = [];
  let wake = (): void => {};
  let isOver = false;
  let decide = (_isNeeded: boolean): void => {};
  const needsTwin = isTwinOptional ? new Promise<boolean>((resolve) => (decide = resolve)) : Promise.resolve(true);
  const follow = (move: Move, isNeeded = true): void => {
    if (isNeeded) decide(true);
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
    decide(false);
    wake();
  });
  const second = needsTwin.then(async (isNeeded) => {
    if (!isNeeded || !isSideBySide) await first;
    return isNeeded ? playOn(keepUp) : first;
  });
  // Neither may be left running when the other throws.
  await Promise.allSettled([first, second]);
  return Promise.all([first, second]);
}
