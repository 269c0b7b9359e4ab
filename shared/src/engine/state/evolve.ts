import type {
  Board,
  Combatant,
  EventOf,
  FightEvent,
  HouseRules,
  Id,
  Prompt,
} from "../../protocol/index.ts";
import { evolveBoard, underFog } from "./evolve-board.ts";
import {
  askToStepIn,
  beginRound,
  beginSlot,
  endSlot,
  insertSlot,
  passSlot,
  reorder,
  spendSlot,
} from "./evolve-slots.ts";
import { combatantIn, must, type FightState } from "./fight-state.ts";

/** What each fact does to the fight. No rule of any game runs here. */
export function evolve(state: FightState, event: FightEvent): FightState {
  switch (event.type) {
    case "fight.started":
    case "round.began":
      return beginRound(state);
    case "fight.ended":
      must(!state.active && state.prompts.length === 0, "The fight cannot end in mid-turn");
      return { ...state, ending: { winner: event.winner, during: event.during }, suspended: null };
    case "fight.reopened":
      return { ...state, ending: null, excused: true };
    case "clock.paused":
    case "clock.resumed":
    case "declaring.began":
    case "closing.began":

    case "procedure.ended":
      return state;
    case "ability.queued":
      must(
        event.use.who === null || combatantIn(state, event.use.who),
        "Nobody can use that ability",
      );
      return { ...state, queued: [...state.queued, event.use] };
    case "procedure.began":
      if (event.call.kind !== "free-use") return state;
      must(state.queued.length > 0, "No ability is queued");
      return { ...state, queued: state.queued.slice(1) };
    case "acting.began":
      return { ...state, goAhead: false };
    case "go-ahead.given":
      return { ...state, goAhead: true };
    case "play.suspended":
      return { ...state, suspended: { roundsBegun: event.roundsBegun } };
    case "play.resumed":
      must(state.suspended, "Play is not suspended");
      return { ...state, suspended: null };
    case "ending.changed":
      return { ...state, excused: event.excused };

    case "slot.began":
      return beginSlot(state, event);
    case "slot.ended":
      return endSlot(state, event.as);
    case "slot.spent":
      return spendSlot(state, event.slot);
    case "slot.passed":
      return passSlot(state, event.slot);
    case "slot.inserted":
      return insertSlot(state, event.slot);
    case "slot.moved":
      return reorder(state, event);
    case "step-in.changed":
      return askToStepIn(state, event);
    case "declared":
      must(combatantIn(state, event.who), `There is no combatant ${event.who}`);
      must(!state.declarations[event.who], `Combatant ${event.who} has already declared`);
      return {
        ...state,
        declarations: {
          ...state.declarations,
          [event.who]: {
            answer: event.answer,
            text: event.text,
            ...(event.forced && { forced: true }),
          },
        },
      };

    case "prompt.opened":
      return openPrompt(state, event.prompt);
    case "prompt.answered":
      return closePrompt(countTaken(state, event), event.id);
    case "prompt.reopened":
      must(
        state.prompts.some(({ id, stack }) => id === event.id && stack),
        `Prompt ${event.id} cannot be reopened`,
      );
      return {
        ...state,
        prompts: state.prompts.map((open) =>
          open.id === event.id ? { ...open, reopened: true } : open,
        ),
      };
    case "pausing.changed":
      return { ...state, alwaysPause: event.always };
    case "remembered":
      return { ...state, remembered: { ...state.remembered, [event.key]: event.data } };
    case "prompt.dropped":
      return closePrompt(state, event.id);

    case "combatant.added":
      if (combatantIn(state, event.combatant.id)) throw new Error("That id is already taken");
      return {
        ...state,
        combatants: [...state.combatants, underFog(state.board, event.combatant)],
      };
    case "combatant.changed":
      return alter(state, event.who, ({ fogged }) =>
        // Whoever is hidden by name stays so when the fog lifts.
        fogged && event.change.hidden ? { ...event.change, fogged: false } : event.change,
      );
    case "pool.changed":
      return alter(state, event.who, (combatant) => changePool(combatant, event));
    case "condition.began":
      return alter(state, event.who, (combatant) => beginCondition(combatant, event));
    case "condition.ended":
      return alter(state, event.who, (combatant) => endCondition(combatant, event.key));
    case "moved":
      return move(state, event);

    case "board.changed":
      return withBoard(state, event.board);
    case "board.edited":
    case "terrain.painted":
    case "walls.changed":
    case "doors.changed":
    case "door.changed":
    case "fog.painted":
      return withBoard(state, evolveBoard(state.board, event));
    case "options.changed":
      return { ...state, options: event.options };
  }
}

function alter(
  state: FightState,
  id: Id,
  change: (combatant: Combatant) => Partial<Combatant>,
): FightState {
  const index = state.combatants.findIndex((combatant) => combatant.id === id);
  const combatant = state.combatants[index];
  if (!combatant) throw new Error(`There is no combatant ${id}`);
  const changed = underFog(state.board, { ...combatant, ...change(combatant) });
  return { ...state, combatants: state.combatants.with(index, changed) };
}

function withBoard(state: FightState, board: Board | null): FightState {
  const combatants = state.combatants.map((combatant) => underFog(board, combatant));
  const isSame = combatants.every((combatant, index) => combatant === state.combatants[index]);
  return isSame ? { ...state, board } : { ...state, board, combatants };
}

function openPrompt(state: FightState, prompt: Prompt): FightState {
  const { id, who } = prompt;
  must(who === null || combatantIn(state, who), `There is no combatant ${who}`);
  must(
    state.prompts.every((open) => open.id !== id),
    `Prompt ${id} is already open`,
  );
  return { ...state, prompts: [...state.prompts, prompt] };
}

function endCondition({ conditions }: Combatant, key: string): Partial<Combatant> {
  must(
    conditions.some((condition) => condition.key === key),
    `There is no condition "${key}" to end`,
  );
  return { conditions: conditions.filter((condition) => condition.key !== key) };
}

function countTaken(state: FightState, { id, answer }: EventOf<"prompt.answered">): FightState {
  const limits = (state.options.houseRules as HouseRules | undefined)?.limits;
  const prompt =
    limits && Object.keys(limits).length > 0 && state.prompts.find((open) => open.id === id);
  if (!prompt || prompt.who === null) return state;
  const taken = [...(state.taken[prompt.who] ?? []), { kind: prompt.kind, option: answer.option }];
  return { ...state, taken: { ...state.taken, [prompt.who]: taken } };
}

function closePrompt(state: FightState, id: Id): FightState {
  const prompts = state.prompts.filter((prompt) => prompt.id !== id);
  if (prompts.length === state.prompts.length) throw new Error(`Prompt ${id} is not open`);
  return { ...state, prompts };
}

function changePool(combatant: Combatant, event: EventOf<"pool.changed">): Partial<Combatant> {
  const index = combatant.pools.findIndex(({ key }) => key === event.pool);
  const pool = combatant.pools[index];
  if (!pool) throw new Error(`There is no pool "${event.pool}"`);
  return {
    pools: combatant.pools.with(index, { ...pool, value: pool.value + event.by }),
  };
}

function beginCondition(
  combatant: Combatant,
  { condition }: EventOf<"condition.began">,
): Partial<Combatant> {
  const { conditions } = combatant;
  const index = conditions.findIndex(({ key }) => key === condition.key);
  return {
    conditions: index < 0 ? [...conditions, condition] : conditions.with(index, condition),
  };
}

function move(state: FightState, { who, path, facing }: EventOf<"moved">): FightState {
  const mover = combatantIn(state, who);
  const from = mover?.position;
  if (!from) throw new Error(`Combatant ${who} is not on the map`);
  const { q, r } = path.at(-1) ?? from;
  const moved = alter(state, who, () => ({ position: { q, r, facing } }));
  // Were a hidden figure's move to replace the last one, players would see that something moved.
  if (mover.hidden || path.length === 0) return moved;
  return { ...moved, lastMove: { combatant: who, path: [{ q: from.q, r: from.r }, ...path] } };
}
