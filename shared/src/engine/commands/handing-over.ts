import type { Combatant } from "../../protocol/index.ts";
import type { Table } from "../state/table.ts";
import type { Referee } from "../timing/referee.ts";

/**
 * No rule can read the table, so what it must know of it is kept on the combatant: that a player
 * has it, and whether they type their dice. This brings those up to date with the table's changes
 * since `before`. An undo needs it too, as it takes the combatants back and leaves the seats.
 */
export function followTable(referee: Referee, before: Table): void {
  const { players, settings } = referee.table;
  const diceBarred = before.settings.typedDice && !settings.typedDice;
  for (const { id: who, playable, automatic, typedDice } of referee.state.combatants) {
    if (!players[who]) continue;
    const change: Partial<Combatant> = {};
    if (!playable) change.playable = true;
    if (automatic && players[who] !== before.players[who]) change.automatic = false;
    if (typedDice && diceBarred) change.typedDice = false;
    if (Object.keys(change).length > 0)
      referee.record({ type: "combatant.changed", who, change, ofTable: true });
  }
}
