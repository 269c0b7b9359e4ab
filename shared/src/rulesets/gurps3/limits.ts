import type { Limit } from "../../engine/index.ts";

function onDefence(id: string, label: string): Limit {
  return {
    id: `g3.${id}`,
    label,
    rule: `g3.${id}`,
    counts: (option, kind) => kind === "defence" && option.split("+").includes(id),
  };
}

function onManeuver(id: string, label: string): Limit {
  return {
    id: `g3.${id}`,
    label,
    rule: `g3.${id}`,
    counts: (option, kind) => kind === "action" && option === id,
  };
}

/** Blocks and retreats in a turn are numbers of their own rules. */
export const limits = [
  onDefence("dodge", "Dodges"),
  onDefence("parry", "Parries"),

  onManeuver("all-out-attack", "All-Out Attacks"),
  onManeuver("feint", "Feints"),
];
