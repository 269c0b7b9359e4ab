import type { Board, Combatant, EventOf, FightEvent, Id } from "../../protocol/index.ts";
import { hexKey } from "../board/index.ts";
import { amended, amendedCombatant } from "./amend.ts";
import { beginRound, beginSlot, endSlot, moveSlot, passSlot, spendSlot } from "./evolve-slots.ts";
import { combatantIn, type FightState } from "./fight-state.ts";

/** What each fact does to the fight. No rule of any game runs here. */
export function evolve(state: FightState, event: FightEvent): FightState {
  switch (event.type) {
    case "fight.started":
    case "round.began":
      return beginRound(state);
    case "fight.ended":
      return amended(state, { ending: { winner: event.winner, during: event.during } });
    case "fight.reopened":
      return amended(state, { ending: null, excused: true });
    case "clock.paused":
    case "clock.resumed":
    case "declaring.began":
    case "closing.began":
    case "procedure.began":
    case "procedure.ended":
      return state;
    case "acting.began":
      return amended(state, { goAhead: false });
    case "go-ahead.given":
      return amended(state, { goAhead: true });
    case "ending.changed":
      return amended(state, { excused: event.excused });

    case "slot.began":
      return beginSlot(state, event.slot);
    case "slot.ended":
      return endSlot(state, event.as);
    case "slot.spent":
      return spendSlot(state, event.slot);
    case "slot.passed":
      return passSlot(state, event.slot);
    case "slot.inserted":
      return amended(state, { inserted: [...state.inserted, event.slot] });
    case "slot.moved":
      return moveSlot(state, event);
    case "step-in.changed":
      return amended(state, {
        holds: state.holds.map((hold) =>
          hold.slot.who === event.who ? { ...hold, asked: event.asked } : hold,
        ),
      });
    case "declared":
      return amended(state, {
        declarations: {
          ...state.declarations,
          [event.who]: { answer: event.answer, text: event.text },
        },
      });

    case "prompt.opened":
      return amended(state, { prompts: [...state.prompts, event.prompt] });
    case "prompt.answered":
    case "prompt.dropped":
      return closePrompt(state, event.id);

    case "combatant.added":
      if (combatantIn(state, event.combatant.id)) throw new Error("That id is already taken");
      return amended(state, { combatants: [...state.combatants, event.combatant] });
    case "combatant.changed":
      return alter(state, event.who, () => event.change);
    case "pool.changed":
      return alter(state, event.who, (combatant) => changePool(combatant, event));
    case "condition.began":
      return alter(state, event.who, (combatant) => beginCondition(combatant, event));
    case "condition.ended":
      return alter(state, event.who, (combatant) => ({
        conditions: combatant.conditions.filter(({ key }) => key !== event.key),
      }));
    case "moved":
      return move(state, event);

    case "board.changed":
      return amended(state, { board: event.board });
    case "terrain.painted":
      return amended(state, { board: paint(state.board, event) });
    case "options.changed":
      return amended(state, { options: event.options });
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
  return amended(state, {
    combatants: state.combatants.with(index, amendedCombatant(combatant, change(combatant))),
  });
}

function closePrompt(state: FightState, id: Id): FightState {
  const prompts = state.prompts.filter((prompt) => prompt.id !== id);
  if (prompts.length === state.prompts.length) throw new Error(`Prompt ${id} is not open`);
  return amended(state, { prompts });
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
  return amended(moved, {
    lastMove: { combatant: who, path: [{ q: from.q, r: from.r }, ...path] },
  });
}

function paint(board: Board | null, event: EventOf<"terrain.painted">): Board {
  if (!board) throw new Error("There is no map to paint");
  const terrain = { ...board.terrain };
  for (const hex of event.hexes) {
    if (event.terrain) terrain[hexKey(hex)] = event.terrain;
    else delete terrain[hexKey(hex)];
  }
  return { ...board, terrain };
}
