import { succeeded } from "../../record/probe-script.ts";
import type { Made } from "./calls.ts";
import type { Subject } from "./subjects.ts";
import type { Things } from "./things.ts";

// The life of one thing, through every tool that can be about it. Tools are mostly listed in the order of their use.

const MAX_CREATORS = 2;
/** A thing may have parts, such as the steps of a plan, and generated lists have two items. */
const PARTS = [0, 1];
const MAX_WAITING = 2;

export async function followThings(subjects: Subject[], things: Things): Promise<void> {
  const having = (...roles: Subject["role"][]): Subject[] => subjects.filter(({ role }) => roles.includes(role));
  const [deletes, others] = [having("delete"), having("create", "read", "update", "other")];

  async function callEach(each: Subject[], thing: Made, part: number, isFull = false): Promise<void> {
    for (const subject of each) await things.callAbout(subject, thing, part, isFull && subject.role !== "read");
  }

  /** What is refused may be waiting for other steps, so it is tried again after each of them. */
  async function finish(thing: Made): Promise<void> {
    const waiting = new Set<Subject>();
    // What adds to a thing would keep it from ever being finished.
    for (const part of PARTS) {
      for (const subject of having("read", "update", "other")) {
        const made = await things.callAbout(subject, thing, part, false);
        if (!made || subject.role === "read") continue;
        if (succeeded(made.seen))
          await callEach(
            [...waiting].filter((each) => each !== subject),
            thing,
            0,
          );
        else if (waiting.size < MAX_WAITING) waiting.add(subject);
      }
    }
    await callEach([...others, ...deletes, ...having("read")], thing, 0);
  }

  for (const creator of things.creatorsFor().slice(0, MAX_CREATORS)) {
    const first = await things.another(creator, true);
    if (!succeeded(first.seen)) continue;
    await finish(first);
    // The wrong way round, and then on what has been deleted.
    await callEach(
      [...others.toReversed(), ...deletes.toReversed(), ...others],
      await things.another(creator),
      1,
      true,
    );
  }
}
