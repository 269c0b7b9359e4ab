import type { RuleInfo } from "../../engine/index.ts";

export const rules: RuleInfo[] = [
  {
    id: "ff.initiative",
    origin: "house",
    summary: "Each has a roll or a number, and the highest goes first. Ties roll off.",
  },
  {
    id: "ff.hold",
    origin: "house",
    summary:
      "A turn can be held until its holder's next, and used between turns or ahead of an enemy's attack.",
  },
  {
    id: "ff.abort",
    origin: "house",
    summary: "At any moment, a combatant may act by giving up its next turn.",
  },
  {
    id: "ff.move",
    origin: "house",
    summary: "A turn allows a move and an attack, or a move of twice the distance.",
  },
  {
    id: "ff.attack",
    origin: "house",
    summary:
      "An attack is a roll against the target's Defence, and then its damage comes off Health.",
  },
  { id: "ff.down", origin: "house", summary: "At 0 Health a combatant is down, until healed." },
];
