// The costliest things that a table may legally do. Each sets its table up, and gives the work to time.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { at } from "@riposte/shared/board";
import { describeRuleset } from "@riposte/shared/host";
import { BOUNDS, type Hex, type Intent, type Recruit, type View } from "@riposte/shared/protocol";
import { rulesets } from "@riposte/shared/rulesets";
import { PNG } from "../../server/src/testing/test-pictures.ts";
import type { TestTable } from "../../server/src/testing/test-table.ts";
import { castOf } from "./cast.ts";

export interface WorstCase {
  readonly id: string;
  readonly name: string;
  /** It is also run at ten times this. */
  readonly size: number;
  readonly sample?: boolean;
  prepare(table: TestTable, game: string, size: number): Promise<() => Promise<unknown>>;
}

const AUTOMATIC_PLAY_MS = 1000;
const SIDE = BOUNDS.boardSide;
const hexAt = (column: number, row: number): Hex => ({ q: at(column, row).q, r: row });
const add = (combatants: Recruit[]): Intent => ({ type: "add", combatants });
const automatic = (recruit: Recruit): Recruit => ({ ...recruit, automatic: true });

/** One of a game's sample, many times under one name. */
function copies(game: string, count: number): Recruit[] {
  return [{ ...castOf(game, 1)[0]!, name: "Thug", side: "Thugs", playable: false, count }];
}

/** The game's longest text field, filled as far as one command allows. */
function withNotes(game: string, recruit: Recruit): Recruit {
  const { properties } = describeRuleset(rulesets.get(game)!).sheet;
  const [[field, { maxLength = 0 }]] = Object.entries<{ maxLength?: number; dice?: true }>(
    properties,
  )
    .filter(([, { dice }]) => !dice)
    .toSorted(([, a], [, b]) => (b.maxLength ?? 0) - (a.maxLength ?? 0));
  const room = BOUNDS.sheetBytesInCommand / 1000 - JSON.stringify(recruit.sheet).length - 50;
  const notes = "n".repeat(Math.min(maxLength, room));
  return { ...recruit, sheet: { ...recruit.sheet, ...(notes && { [field]: notes }) } };
}

/** The largest map, with a ring of wall around one hex. */
async function mapWithShutRoom(table: TestTable, inside: Hex) {
  await table.do({ type: "board", size: { width: SIDE, height: SIDE } });
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ] as const;
  const hexes = steps.map(([q, r]) => ({ q: inside.q + q, r: inside.r + r }));
  await table.do({ type: "paint", hexes, terrain: "wall" });
}

/** Shoulder to shoulder, in rows of 20. */
function ranked(recruits: Recruit[]): Recruit[] {
  return recruits.map((recruit, n) => ({
    ...recruit,
    position: at(90 + (n % 20), 90 + Math.floor(n / 20)),
  }));
}

/** Starts the fight, and pauses it if automatic play goes on for long. */
async function play(table: TestTable) {
  const starting = table.do({ type: "start" });
  const isLong = await Promise.race([starting.then(() => false), sleep(AUTOMATIC_PLAY_MS, true)]);
  if (isLong) await table.do({ type: "pause" });
  await starting;
}

/** The first prompt with an input of this kind, reached by playing on. */
async function promptWith(table: TestTable, kind: string) {
  for (let tries = 0; tries < 20; tries++) {
    const { prompts }: View = await table.view();
    const found = prompts.find(({ options }) =>
      options.some(({ inputs }) => inputs.some((input) => input.kind === kind)),
    );
    if (found) return found;
    await table.do({ type: "autoplay" });
  }
  throw new Error(`No prompt has an input of the kind "${kind}".`);
}

export const WORST_CASES: WorstCase[] = [
  {
    id: "forced",
    name: "force every number of each option to this",
    size: 100_000_000,
    sample: true,
    async prepare(table, _game, size) {
      await table.do({ type: "board", size: null });
      await table.do({ type: "start" });
      const { id: prompt, options } = await promptWith(table, "number");
      return async () => {
        for (const { id: option, inputs } of options) {
          const numbers = inputs.filter(({ kind }) => kind === "number");
          if (numbers.length === 0) continue;
          const forced = Object.fromEntries(numbers.map(({ name }) => [name, size]));
          const { status, text } = await table.send({
            type: "answer",
            prompt,
            option,
            inputs: forced,
            force: true,
          });
          assert.ok(status < 500, text);
          if (status === 200) await table.do({ type: "undo" });
        }
      };
    },
  },
  {
    id: "map",
    name: "automatic figures on the largest map",
    size: 20,
    async prepare(table, game, size) {
      await table.do({ type: "board", size: { width: SIDE, height: SIDE } });
      const cast = castOf(game, size).toSorted((a, b) => a.side!.localeCompare(b.side!));
      await table.do(add(ranked(cast.map(automatic))));
      return () => play(table);
    },
  },
  {
    id: "shut-room",
    name: "automatic foes, and a hero in a shut room",
    size: 20,
    async prepare(table, game, size) {
      await mapWithShutRoom(table, hexAt(100, 80));
      const [hero, ...foes] = castOf(game, size + 1).map(automatic);
      const besiegers = ranked(foes.map((foe) => ({ ...foe, side: "Foes" })));
      await table.do(add([{ ...hero!, side: "Hero", position: at(100, 80) }, ...besiegers]));
      return () => play(table);
    },
  },
  {
    id: "no-map",
    name: "automatic figures, with no map",
    size: 100,
    async prepare(table, game, size) {
      await table.do(add(castOf(game, size).map(automatic)));
      return () => play(table);
    },
  },
  {
    id: "previews",
    name: "previews of a move to a walled-in hex, all at once",
    size: 12,
    sample: true,
    async prepare(table, _game, size) {
      const to = hexAt(100, 100);
      await mapWithShutRoom(table, to);
      await table.do({ type: "start" });
      const { id: prompt, options, combatant } = await promptWith(table, "move");
      await table.do({ type: "place", combatant: combatant!, position: at(100, 97) });
      const [request] = options.flatMap(({ id: option, inputs }) =>
        inputs
          .filter(({ kind }) => kind === "move")
          .map(({ name }) => ({ prompt, option, inputs: { [name]: { to } } })),
      );
      const { socket } = await table.connect();
      return async () => {
        const previews = Array.from({ length: size }, () => socket.emitWithAck("preview", request));
        for (const preview of await Promise.all(previews))
          assert.ok(preview.refusal, JSON.stringify(preview));
      };
    },
  },
  {
    id: "notes",
    name: "add figures with long notes, and undo, 12 times; read the log",
    size: 100,
    async prepare(table, game, size) {
      const crowd = add(copies(game, size).map((recruit) => withNotes(game, recruit)));
      return async () => {
        for (let times = 0; times < 12; times++) {
          await table.do(crowd);
          await table.do({ type: "undo" });
        }
        assert.equal((await table.call("GET /log")).status, 200);
      };
    },
  },
  {
    id: "add",
    name: "add figures of one name to a running sample, then too many",
    size: 90,
    sample: true,
    async prepare(table, game, size) {
      await table.do({ type: "start" });
      return async () => {
        await table.do(add(copies(game, size)));
        assert.equal((await table.send(add(copies(game, 1000)))).status, 413);
      };
    },
  },
  {
    id: "picture",
    name: "line up a picture on this many painted hexes",
    size: 4000,
    async prepare(table, _game, size) {
      await table.do({ type: "board", size: { width: SIDE, height: SIDE } });
      const { id } = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body;
      const all = Array.from({ length: size }, (_, n) => hexAt(n % SIDE, Math.floor(n / SIDE)));
      for (let from = 0; from < size; from += BOUNDS.hexesPainted) {
        await table.do({
          type: "paint",
          hexes: all.slice(from, from + BOUNDS.hexesPainted),
          terrain: "rough",
        });
      }
      return async () => {
        for (const x of [0, 1, 2])
          await table.do({ type: "picture", picture: { id, x, y: 0, hexWidthPx: 50 } });
      };
    },
  },
  {
    id: "spectators",
    name: "spectators arrive at once, and see 100 figures start",
    size: 20,
    async prepare(table, game, size) {
      await table.do(add(castOf(game, 100)));
      return async () => {
        await Promise.all(Array.from({ length: size }, () => table.connect(table.keys.watchToken)));
        await table.do({ type: "start" });
      };
    },
  },
  {
    id: "undos",
    name: "moves, each undone",
    size: 3,
    sample: true,
    async prepare(table, _game, size) {
      await table.do({ type: "start" });
      return async () => {
        for (let times = 0; times < size; times++) {
          await table.do({ type: "autoplay" });
          await table.do({ type: "undo" });
        }
      };
    },
  },
];
