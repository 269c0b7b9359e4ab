import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

/** Player 0 is the GM, whose turn never ends. */
export const game = {
  name: "same-work",
  // Or every move would add a copy of the state to an undo stack that never empties.
  disableUndo: true,
  setup: (_, combatants) => ({ combatants }),
  moves: {
    adjust: {
      // Or the sender would see the result before the server had it.
      client: false,
      move({ G }, { who, pool, to }) {
        if (!G.combatants[who]) return INVALID_MOVE;
        G.combatants[who].pools[pool] = to;
      },
    },
  },
};
