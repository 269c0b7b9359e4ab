import { describe, expect, test } from "vitest";
import {
  decide,
  EMPTY_ENCOUNTER,
  fightOf,
  foldAll,
  fromSnapshot,
  linesOf,
  Projector,
  rewindOf,
  seededRandomness,
  SummaryBuilder,
  timingIn,
  toSnapshot,
} from "../engine/host.ts";
import { applyPatch, Command, diff, PLAYER_COMMANDS, View } from "../protocol/index.ts";
import { onSquares, RandomPlayer, optionSets, RecordedEncounter, seeds } from "../testing/index.ts";
import { rulesets } from "./index.ts";

const SEEDS = seeds(3);
const COMMANDS = 100;
const MARKER = "Xq7Zanthor";

const plain = (value) => JSON.parse(JSON.stringify(value));
const stateOf = (encounter) => JSON.parse(toSnapshot(encounter));
const isGm = ({ table }, { kind, seat }) =>
  kind === "gm" || table.seats.some(({ id, gm }) => gm && id === seat);

function viewersOf({ table }) {
  const seats = table.seats.map(({ id }) => ({ kind: "seat", seat: id }));
  return [{ kind: "gm" }, ...seats, { kind: "watcher" }];
}

/** The sample with two players and a hidden foe, who may be a side of its own; for one seed in three, off the map. */
function seatedSample(game, options, seed) {
  const foe = game.sample.cast.find(({ playable }) => !playable);
  const side = seed % 2 ? `${MARKER}'s cult` : foe.side;
  const cast = game.sample.cast.map((one) =>
    one === foe ? { ...one, name: MARKER, side, hidden: true } : one,
  );
  // Not by `seed % 3`: that would tie the map to the options, in a game with three sets of them.
  const mapped = (seed + Math.floor((seed - 1) / 3)) % 3 > 0;
  const sample = mapped
    ? (seed % 2 ? (plain) => plain : onSquares)({ ...game.sample, cast })
    : { cast: cast.map(({ position: _, ...one }) => one) };
  const table = new RecordedEncounter(
    { ...game, sample },
    { name: "Test", sample: true, options },
    seededRandomness(seed),
  );
  // The random player's newcomers come from the sample, and must not join the secret side in plain view.
  table.ruleset = game;
  const { combatants } = fightOf(table.encounter);
  for (const [index, { id }] of combatants
    .filter(({ playable }) => playable)
    .slice(0, 2)
    .entries()) {
    const seat = `seat${index}`;
    table.send({ type: "join", seat, name: seat }, { kind: "server" });
    table.send({ type: "assign", combatant: id, seat });
  }
  return { table, hidden: combatants.find(({ name }) => name === MARKER).id };
}

function expectOffersAccepted({ ruleset, encounter }, view) {
  for (const prompt of view.prompts) {
    const offered = prompt.options.filter(({ unavailable }) => !unavailable);
    expect(offered.map(({ id }) => id)).toContain(prompt.default);
    expect(new Set(prompt.options.map(({ id }) => id)).size).toBe(prompt.options.length);
    for (const { id: option } of offered) {
      const command = { id: "try", type: "answer", prompt: prompt.id, option };
      const decision = decide(ruleset, encounter, command, {
        sender: { kind: "gm" },
        randomness: seededRandomness(-encounter.seq),
      });
      if (!decision.ok)
        throw new Error(`${option} was offered and refused: ${decision.problem.message}`);
      if (decision.faults.length) throw decision.faults[0];
    }
  }
}

function expectNoSecret(encounter, { seat }, view, hidden) {
  const sent = JSON.stringify(view);
  for (const secret of [MARKER, hidden]) {
    const at = sent.indexOf(secret);
    if (at >= 0)
      throw new Error(`A hidden combatant shows in …${sent.slice(Math.max(0, at - 200), at + 60)}`);
  }
  const { players, settings } = encounter.table;
  const { combatants } = fightOf(encounter);
  const own = combatants.filter(({ id }) => seat && players[id] === seat);
  const seen = combatants.filter((one) => !one.withdrawn && (!one.hidden || own.includes(one)));
  const known = ({ open, side }) =>
    settings.openSheets || open || own.some((one) => one.side === side);
  expect(
    view.combatants.map(({ id, numbers }) => [id, !!numbers]),
    "who is seen, and whose numbers are known",
  ).toEqual(seen.map((one) => [one.id, !!known(one)]));
}

function expectSoundState({ encounter, decided }) {
  const { status, awaited } = timingIn(encounter);
  expect(
    status === "running" && awaited === "nobody",
    "something is open, or the fight is over",
  ).toBe(false);
  for (const { id, seated = false } of fightOf(encounter).combatants)
    if (seated !== id in encounter.table.players) throw new Error("A seat and its figure differ");
  if (toSnapshot(decided) !== toSnapshot(encounter))
    expect(stateOf(decided)).toEqual(stateOf(encounter));
}

function expectRebuilt(table, seed) {
  const live = stateOf(table.decided);
  expect(stateOf(foldAll(EMPTY_ENCOUNTER, table.log)), "the rebuilt state").toEqual(live);
  const middle = 1 + (seed % table.log.length);
  const base = fromSnapshot(toSnapshot(table.states[middle]));
  const earlier = new Map(table.states.slice(0, middle).map((state) => [state.seq, state]));
  expect(
    stateOf(foldAll(base, table.log.slice(middle), earlier)),
    "a snapshot and its tail",
  ).toEqual(live);
}

/** The story and the summary fold each commit again, and an undo from the state that it went back to. */
function expectRetold({ ruleset, log, states, encounter }) {
  const summary = new SummaryBuilder(ruleset, encounter, { kind: "gm" });
  const told = new Set();
  for (const [index, commit] of log.entries()) {
    const step = { commit, before: states[rewindOf(commit) ?? index], after: states[index + 1] };
    summary.add(step);
    for (const { id } of linesOf(step, { kind: "gm" })) told.add(id);
  }
  expect(encounter.battle.feed.filter(({ event }) => !told.has(event.id))).toEqual([]);
}

function expectRulesCited({ ruleset, log }) {
  const ids = ["free", "ability", ...ruleset.rules.map(({ id }) => id)];
  const rolls = log.flatMap(({ events }) => events).filter(({ type }) => type === "rolled");
  const cited = rolls.flatMap(({ roll }) => [
    roll,
    ...(roll.count ?? []),
    ...(roll.plus ?? []),
    ...(roll.target?.terms ?? []),
  ]);
  expect(cited.filter(({ rule }) => !ids.includes(rule))).toEqual([]);
}

/** Returns the commands that were accepted, and whether each came from a player. */
function playAtRandom(game, options, seed, favoured) {
  const { table, hidden } = seatedSample(game, options, seed);
  const projector = (table.projector = new Projector(game));
  const player = new RandomPlayer(table, seed + 1e6, hidden);
  /** By seat or kind: the view last sent, and what the patches so far add up to. */
  const clients = new Map();
  const accepted = [];

  for (let count = 0; count < COMMANDS; count++) {
    const { intent, sender } = player.nextFromAnyone(favoured);
    const byPlayer = sender.kind === "seat" && !isGm(table.encounter, sender);
    if (table.send(intent, sender)) continue;
    accepted.push({ type: intent.type, byPlayer });
    expectSoundState(table);

    const { encounter } = table;
    const viewers = viewersOf(encounter);
    viewers.forEach((viewer, index) => {
      const view = projector.view(encounter, viewer);
      if (projector.faults.length) throw projector.faults[0];
      const { sent = view, shown = plain(view) } = clients.get(viewer.seat ?? viewer.kind) ?? {};
      const patch = diff(sent, view);
      clients.set(viewer.seat ?? viewer.kind, {
        sent: view,
        shown: applyPatch(shown, patch === undefined ? patch : plain(patch)),
      });
      if (index === count % viewers.length) {
        const fresh = new Projector(game).view(encounter, viewer);
        expect(
          diff(fresh, view),
          `nothing that was kept is stale after ${intent.type}`,
        ).toBeUndefined();
      }
      if (!isGm(encounter, viewer)) expectNoSecret(encounter, viewer, view, hidden);
      else if (viewer.kind === "gm" && count % 4 === 0)
        expectOffersAccepted(table, View.parse(view));
    });
  }

  for (const viewer of viewersOf(table.encounter))
    expect(clients.get(viewer.seat ?? viewer.kind).shown, "patches add up to a fresh view").toEqual(
      plain(new Projector(game).view(table.encounter, viewer)),
    );
  expectRebuilt(table, seed);
  expectRetold(table);
  expectRulesCited(table);
  return accepted;
}

const played = new Map();

/** Plays a game's seed once, for whichever test asks first. */
function playSeed(game, seed, favoured) {
  const key = `${game.id} ${seed}`;
  const sets = optionSets(game);
  const options = sets[(seed - 1) % sets.length];
  try {
    if (!played.has(key)) played.set(key, playAtRandom(game, options, seed, favoured));
    return played.get(key);
  } catch (error) {
    error.message = `${game.id}, SEED=${seed}, ${JSON.stringify({ options, favoured })}: ${error.message}`;
    throw error;
  }
}

describe.each([...rulesets.values()])("$id", (game) => {
  test("random play, edits and undos keep every promise", () => {
    expect(SEEDS.flatMap((seed) => playSeed(game, seed)).length).toBeGreaterThan(COMMANDS / 2);
  });
});

test("that play has every command accepted, and a player's from a player", () => {
  const types = [...Command.options.map(({ shape }) => shape.type.value), "join", "timeout"];
  const missing = { fromAnyone: new Set(types), fromPlayers: new Set(PLAYER_COMMANDS) };
  const usual = [...rulesets.values()].flatMap((game) => SEEDS.map((seed) => [game, seed]));
  // A short sweep may miss a rare command, so the quickest game plays on, favouring those.
  const further = seeds(40).map((seed) => [rulesets.get("freeform"), seed]);
  for (const [index, [game, seed]] of [...usual, ...further].entries()) {
    const wanted = [...missing.fromAnyone, ...missing.fromPlayers];
    if (wanted.length === 0) break;
    for (const { type, byPlayer } of playSeed(game, seed, index < usual.length ? [] : wanted)) {
      missing.fromAnyone.delete(type);
      if (byPlayer) missing.fromPlayers.delete(type);
    }
  }
  const hint = "never accepted: mend its maker, or raise its weight, in testing/random-player";
  expect(missing, hint).toEqual({ fromAnyone: new Set(), fromPlayers: new Set() });
});
