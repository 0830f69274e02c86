import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type ApiExchange,
  hashOfScript,
  type Play,
  type ProbeCall,
  type Probed,
  type ProbeScript,
  type Seen,
  worked,
} from "../../record/probe-script.ts";
import { isInsideTmp } from "../../suite/files.ts";
import { emptyFixture, type Files, type Fixture } from "../../suite/fixture.ts";
import type { ProbeHints } from "../../suite/probe.ts";
import { sha256 } from "../../support/hash.ts";
import { canonicalJson, type JsonObject, sameJson } from "../../support/json.ts";
import { PRODUCT } from "../../support/product.ts";
import { isSealedOff } from "../sandboxing.ts";
import { answersOf, replaying } from "./api/replaying.ts";
import { MadeUpApi } from "./api/replies.ts";
import { Scout } from "./api/scout.ts";
import { Caller } from "./calls.ts";
import { exploreSubjects } from "./explore.ts";
import { Knowledge } from "./knowledge.ts";
import { SourceLiterals } from "./literals.ts";
import { entriesUnder } from "./observer.ts";
import { Player, type Target } from "./player.ts";
import { sourceOf } from "./source-files.ts";
import { subjectsOf } from "./subjects.ts";
import { playTwice } from "./twins.ts";
import { DEFAULT_FILES } from "./vocabulary.ts";

const MAX_RETRIES = 4;

/** Probes one server. `fixtures` are the suite's cases for it. Throws if it does not start. */
export async function probeServer(
  target: Target,
  hints: ProbeHints,
  fixtures: Fixture[],
  base: Probed | undefined,
): Promise<Probed> {
  const { planned, context } = target;
  // A server that is given a file in {{tmp}} may need it there, as the suite's cases put it.
  const ofCases = fixtures.map(({ files }) => files).find((files) => Object.keys(files).length > 0);
  const files = context.redactor.value(hints.files ?? { ...DEFAULT_FILES, ...ofCases });
  const upstreams = [planned.written, ...fixtures].flatMap(({ upstream }) =>
    upstream === undefined ? [] : [upstream],
  );
  const steps = fixtures.flatMap((fixture) => fixture.steps);
  const seedOf = ({ contract }: Player): string =>
    sha256(
      canonicalJson([
        PRODUCT.version,
        contract,
        hints,
        files,
        upstreams,
        steps.map(({ target, input }) => [target, input]),
      ]),
    );
  const copied = hashOfCopies(files, context.cwd);
  const isSideBySide = await isSealedOff({ fixture: emptyFixture(planned.id), servers: [planned] }, context, {
    sandbox: true,
  });
  const { name, ...written } = context.redactor.value(planned.written);
  const about = { server: name ?? withoutEmpty(written as JsonObject), mask: context.mask };

  const replayed = base && (await replay(target, base, files, isSideBySide, seedOf));
  const of = base ? hashOfScript(base.script) : "";
  // Generating again would give no better calls, so the replay stands for this commit's own.
  if (
    base &&
    replayed?.seed === base.seed &&
    base.script.copied === copied &&
    !goesFurther(base.plays, replayed.plays)
  ) {
    return { ...about, seed: base.seed, script: base.script, plays: replayed.plays, replay: { of } };
  }

  const literals = new SourceLiterals(() => sourceOf(planned.spec, context.cwd));
  const api = new MadeUpApi(await answersOf(upstreams, context.cwd), literals);
  const knowledge = new Knowledge(hints.values, steps, planned.usesTmp, literals);
  const calls: ProbeCall[] = [];
  const startup: ApiExchange[] = [];
  const samples = Object.keys(DEFAULT_FILES).filter((name) => files[name] === DEFAULT_FILES[name]);
  const script: ProbeScript = { files, samples, copied, startup, calls };
  let seed = "";
  const plays = await playTwice(
    () => Player.open(target, files, api.answerer()),
    isSideBySide,
    async (player, follow) => {
      seed = seedOf(player);
      startup.push(...player.startup);
      knowledge.paths = hints.files ? player.paths : [...new Set([...Object.keys(DEFAULT_FILES), ...player.paths])];
      const scout = isSideBySide ? new Scout(target, files, () => replaying(startup, () => startup)) : undefined;
      const caller = new Caller({ player, scout, api, knowledge }, ({ subject, call, seen }) => {
        const move = (other: Player): Promise<unknown> => repeat(other, call, seen, script);
        calls.push(call);
        follow(move);
        if (subject.isSetting && worked(seen) && !call.isEdge) scout?.follow(move);
      });
      const subjects = subjectsOf(player.contract).filter(({ name }) => player.mayCall(name));
      knowledge.subjectNames = subjects.map(({ name }) => name);
      await exploreSubjects(subjects, caller).finally(() => scout?.close());
    },
  );
  script.calls = context.redactor.value(calls);
  return { ...about, seed, script, plays, replay: replayed && { of, plays: replayed.plays } };
}

function withoutEmpty(spec: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(spec).filter(([, value]) => typeof value !== "object" || Object.keys(value ?? {}).length > 0),
  );
}

async function replay(
  target: Target,
  { script, plays: models }: Probed,
  own: Files,
  isSideBySide: boolean,
  seedOf: (player: Player) => string,
): Promise<{ plays: Play[]; seed: string }> {
  // A record says what to write into {{tmp}}, but only this checkout says what to copy there.
  const files = Object.fromEntries([
    ...Object.entries(own).filter(([, content]) => typeof content !== "string"),
    ...Object.entries(script.files).filter(([name, content]) => typeof content === "string" && isInsideTmp(name)),
  ]);
  let seed = "";
  const plays = await playTwice(
    () =>
      Player.open(
        target,
        files,
        replaying(script.startup, () => script.startup),
      ),
    isSideBySide,
    async (player, follow) => {
      seed = seedOf(player);
      for (const [index, call] of script.calls.entries()) {
        const model = models[0]?.seen[index];
        const { seen } = await repeatPastRaces(player, call, model, script);
        // What three processes have answered alike needs no fourth.
        const isAsBefore = models.every((play) => sameJson({ ...play.seen[index], ms: 0 }, { ...seen, ms: 0 }));
        follow((twin) => repeatPastRaces(twin, call, model, script), !isAsBefore);
      }
    },
    true,
  );
  return { plays, seed };
}

function repeat(
  player: Player,
  call: ProbeCall,
  model: Seen | undefined,
  { startup, calls }: ProbeScript,
): Promise<{ seen: Seen }> {
  const elsewhere = (): ApiExchange[] => [
    ...startup,
    ...calls.flatMap(({ exchanges, isEdge }) => (isEdge ? [] : exchanges)),
  ];
  return player.call(call, replaying(call.exchanges, elsewhere), model);
}

/** A search on several threads finds files in an order of chance, on which two plays may agree. */
async function repeatPastRaces(...move: Parameters<typeof repeat>): ReturnType<typeof repeat> {
  const [player, { writes, exchanges }, model] = move;
  const filesIn = (seen: Seen | undefined): string[] => seen?.output.match(/\{\{tmp\}\}\/[^\s"\\]+/g) ?? [];
  const expected = filesIn(model);
  const mayHaveRaced = ({ seen }: { seen: Seen }): boolean => {
    const isQuiet = seen.requests.length + seen.credentials.length + Object.keys(seen.files).length === 0;
    return isQuiet && worked(seen) && filesIn(seen).length === expected.length && !sameJson(filesIn(seen), expected);
  };
  const mayRace = !writes && exchanges.length === 0 && expected.length > 1;
  let played = await repeat(...move);
  for (let turn = 0; mayRace && turn < MAX_RETRIES && mayHaveRaced(played); turn++) {
    player.play.seen.pop();
    played = await repeat(...move);
  }
  return played;
}

/** Whether head worked where base did not, asked for more, or needs other replies, so that generating would now get further. */
function goesFurther([base]: Play[], [head]: Play[]): boolean {
  return (head?.seen ?? []).some((seen, index) => {
    const before = base?.seen[index] ?? seen;
    return (
      (worked(seen) && !worked(before) && seen.requests.every(({ status = 0 }) => status < 400)) ||
      seen.requests.length > before.requests.length ||
      (seen.requests.length > 0 && worked(before) && !worked(seen))
    );
  });
}

function hashOfCopies(files: Files, cwd: string): string {
  const hashes = Object.entries(files).flatMap(([name, content]) => {
    if (typeof content === "string") return [];
    const origin = resolve(cwd, content.from);
    const paths = statSync(origin).isDirectory() ? entriesUnder(origin) : [""];
    return paths.map((path) => [
      name,
      path,
      statSync(join(origin, path)).isFile() ? sha256(readFileSync(join(origin, path))) : "",
    ]);
  });
  return sha256(JSON.stringify(hashes));
}
