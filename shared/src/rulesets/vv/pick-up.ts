import { distance, facingToward, Move, routeTo, type Hex } from "../../engine/index.ts";
import { dropped, type Fallen } from "./conditions.ts";
import { canHold, heldIn, isDestroyed, itemsOf, otherHand, takeUp, type Hand } from "./items.ts";
import type { Maneuver } from "./maneuver.ts";
import { moveInputs, stride } from "./movement.ts";
import type { Fight, Figure, Item } from "./sheet.ts";

function handFor(who: Figure, { carried }: Item): Hand | undefined {
  if (carried === "worn") return undefined;
  if (canHold(who, carried)) return carried;
  const other = otherHand(carried);
  return canHold(who, other) && heldIn(who, other).length === 0 ? other : undefined;
}

/** The shortest move that has the item in reach; undefined if it is too far. */
function wayTo(fight: Fight, who: Figure, { q, r }: Fallen): Move | undefined {
  const [from, ground] = [who.position, fight.groundOf(who)];
  if (!from || !ground || q === undefined || r === undefined || distance(from, { q, r }) <= 1)
    return new Move([], 0, from);
  const route = routeTo(ground, from, { q, r }, { budget: stride(who, fight.options), within: 1 });
  const end: Hex | undefined = route?.path.at(-1);
  return (
    route &&
    end &&
    new Move(route.path, route.cost, { ...end, facing: facingToward(end, { q, r }) })
  );
}

export function pickUps(fight: Fight, who: Figure): Maneuver[] {
  return (who.get(dropped)?.items ?? []).flatMap((fallen): Maneuver[] => {
    const item = itemsOf(who.sheet).find(({ name }) => name === fallen.name);
    if (!item || isDestroyed(who, item)) return [];
    const hand = handFor(who, item);
    return [
      {
        id: `pick-up:${item.name}`,
        label: `Pick up the ${item.name}`,
        rule: "vv.items",
        unavailable: hand || item.carried === "worn" ? undefined : "No hand can hold it",
        inputs: moveInputs(fight, who).filter(({ kind }) => kind !== "move"),
        route: () => wayTo(fight, who, fallen) ?? new Move([], 0, who.position),
        check: () => (wayTo(fight, who, fallen) ? undefined : "It lies too far away"),
        run(play) {
          takeUp(play, who, item, hand);
          play.say`${who} picks up the ${item.name}.`;
        },
      },
    ];
  });
}
