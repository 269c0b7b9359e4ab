import type { Board, BorneEffect, Hex } from "../../protocol/index.ts";
import { hexesOfArea } from "../board/index.ts";
import { ABILITY_RULE, effectsOf, type EffectCondition } from "../rules/effects.ts";
import { workedOf, type Figure } from "../rules/figure.ts";
import type { Play } from "../rules/play.ts";
import { fixedAt, formulaFor } from "../rules/quantity.ts";
import { figuresIn } from "../rules/targets.ts";
import { bear, effectKey, effectsWhere } from "./lasting.ts";
import { countsOf, isAmong } from "./use.ts";

/** Undefined off the map. */
export function hexesOfZone(
  board: Board | null,
  bearer: Figure,
  { hexes, radius, around }: NonNullable<BorneEffect["zone"]>,
): readonly Hex[] | undefined {
  const here = bearer.position;
  if (around === "area") return board ? hexes : undefined;
  if (!board || !here) return undefined;
  return hexesOfArea(board, { shape: "burst", size: radius + bearer.size - 1 }, here, here).filter(
    (hex) => bearer.distanceTo(hex) <= radius,
  );
}

/** The zones of abilities that are always on, such as an aura. */
export function aurasOf(who: Figure): EffectCondition[] {
  if (workedOf(who).known.length === 0 || !who.able) return [];
  const counts = countsOf({ user: who, level: 0 });
  return who.abilities.flatMap((ability) =>
    ability.when !== "always"
      ? []
      : effectsOf(ability).flatMap((effect) => {
          if (!effect.zone) return [];
          const changes = effect.changes.map((change) =>
            "amount" in change
              ? { ...change, amount: fixedAt(formulaFor(change.amount, counts).constant) }
              : change,
          );
          const zone = { ...effect.zone, members: [] };
          return [
            {
              key: effectKey(effect, ability),
              label: effect.name ?? ability.name,
              seenBy: "all" as const,
              effect: { changes, grants: effect.grants, user: who.id, zone },
            },
          ];
        }),
  );
}

function inside(play: Play, bearer: Figure, zone: NonNullable<BorneEffect["zone"]>): Figure[] {
  const hexes = hexesOfZone(play.board, bearer, zone);
  const offMap = (who: Figure): boolean =>
    zone.members.includes(who.id) ||
    (zone.around === "bearer" && (who === bearer || play.adjacent(bearer, who)));
  return (hexes ? figuresIn(play.figures, hexes) : play.figures.filter(offMap)).filter((who) =>
    isAmong(zone.among, bearer, who),
  );
}

/** Whoever is in a zone bears a copy of its effect, so that no rule has to look at the map for it. */
export function settleZones(play: Play): void {
  const zones = [
    ...effectsWhere(play, ({ zone }) => !!zone).filter(
      ([bearer, { effect }]) => effect.zone?.around === "area" || bearer.able,
    ),
    ...play.figures.flatMap((who) =>
      workedOf(who).known.length > 0
        ? aurasOf(who).map((aura): [Figure, EffectCondition] => [who, aura])
        : [],
    ),
  ];
  const wanted = new Map<Figure, Map<string, EffectCondition>>();
  for (const [bearer, { key, label, seenBy, effect }] of zones) {
    const { zone, changes, grants, level, tags } = effect;
    const copy = {
      key: `zone:${key}`,
      label,
      rule: ABILITY_RULE,
      seenBy: bearer.hidden ? "gm" : seenBy,
      effect: { changes, grants, level, tags, ofZone: true },
    } as const;
    for (const who of zone ? inside(play, bearer, zone) : [])
      wanted.set(who, (wanted.get(who) ?? new Map<string, EffectCondition>()).set(copy.key, copy));
  }

  for (const [who, copy] of effectsWhere(play, ({ ofZone }) => !!ofZone)) {
    if (wanted.get(who)?.get(copy.key)?.seenBy === copy.seenBy) wanted.get(who)?.delete(copy.key);
    else play.end(who, copy);
  }
  for (const [who, copies] of wanted) for (const copy of copies.values()) bear(play, who, copy);
}
