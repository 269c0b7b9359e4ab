// Times the folding of each game's logs. It is bundled as the server is, since tsx's code is slower.
import assert from "node:assert/strict";
import { parentPort, workerData } from "node:worker_threads";
import { create, EMPTY_ENCOUNTER, foldAll, playOut, seededRandomness } from "@riposte/shared/host";
import type { Event } from "@riposte/shared/protocol";
import { rulesets } from "@riposte/shared/rulesets";
import { mapValues, median, shuffled } from "./statistics.ts";

const { games, rounds, events } = workerData as { games: string[]; rounds: number; events: number };
const FIGHTS = 5;

function fightOf(game: string, seed: number) {
  const [ruleset, randomness] = [rulesets.get(game)!, seededRandomness(seed)];
  const made = create(ruleset, { name: "Fold", sample: true }, randomness);
  assert.ok(made.ok);
  const commits = [{ by: "gm", events: made.events }];
  const observe = (events: readonly Event[]) => commits.push({ by: "gm", events: [...events] });
  const { encounter } = playOut(ruleset, made.next, randomness, { observe });
  const lines = commits.map((commit) => JSON.stringify(commit));
  return { lines, events: commits.flatMap(({ events }) => events).length, encounter };
}

/** From the lines' text, as a log is stored. */
function eventsASecond(fights: ReturnType<typeof fightOf>[]) {
  let [folded, ms] = [0, 0];
  for (let count = 0; folded < events; count++) {
    const fight = fights[count % fights.length]!;
    const start = performance.now();
    const state = foldAll(
      EMPTY_ENCOUNTER,
      fight.lines.map((line) => JSON.parse(line)),
    );
    ms += performance.now() - start;
    folded += fight.events;
    if (count < fights.length) assert.equal(pools(state), pools(fight.encounter));
  }
  return (1000 * folded) / ms;
}

function pools({ battle }: typeof EMPTY_ENCOUNTER) {
  return JSON.stringify(battle.fight.combatants.map(({ pools }) => pools));
}

const logs = games.map((game) => ({
  game,
  fights: Array.from({ length: FIGHTS }, (_, seed) => fightOf(game, seed + 1)),
}));
const rates = Object.fromEntries(games.map((game) => [game, [] as number[]]));
for (const { fights } of logs) eventsASecond(fights);
for (let round = 0; round < rounds; round++) {
  for (const { game, fights } of shuffled(logs)) rates[game]!.push(eventsASecond(fights));
}
parentPort!.postMessage(mapValues(rates, median));
