import { cached, readAbility, type Ability, type AbilityInput } from "../../engine/index.ts";
import { NUMBERS } from "./numbers.ts";
import type { Options } from "./options.ts";
import { BLOOD, BLOOD_THIS_TURN, isVampire, type Figure, type Play, type Sheet } from "./sheet.ts";
import { traitLabel } from "./traits.ts";

function written(options: Options): AbilityInput[] {
  const paid = {
    when: options.bloodIsFree ? "free" : "action",
    tags: ["blood"],
    cost: [{ pool: BLOOD }, ...(options.bloodLimit ? [{ pool: BLOOD_THIS_TURN }] : [])],
  } satisfies Partial<AbilityInput>;
  const [heals, raises] = [NUMBERS.bloodHeals, NUMBERS.bloodRaises].map((number) => ({
    base: String(number.in(options)),
  }));
  const raising = (trait: string): AbilityInput => ({
    ...paid,
    name: `Blood for ${traitLabel(trait)}`,
    results: [
      {
        kind: "effect",
        effect: {
          changes: [{ kind: "trait", trait, amount: raises }],
          stacks: true,
          lasts: { kind: "ended" },
        },
      },
    ],
  });
  return [
    {
      ...paid,
      name: "Heal with blood",
      results: [{ kind: "restore", pools: ["lethal", "bashing"], amount: heals }],
    },
    ...["strength", "dexterity", "stamina"].map(raising),
  ];
}

const abilitiesUnder = cached((options: Options) => written(options).map(readAbility));

/** What any vampire can do with a blood point. */
export function bloodAbilities(sheet: Sheet, options: Options): Ability[] {
  return isVampire(sheet) ? abilitiesUnder(options) : [];
}

export function cannotSpendBlood(who: Figure, points: number): string | undefined {
  if (who.pool(BLOOD) < points)
    return who.pool(BLOOD) < 1 ? "No blood is left" : "Too little blood is left";
  const limited = who.max(BLOOD_THIS_TURN) > 0 && who.pool(BLOOD_THIS_TURN) < points;
  return limited ? "No more blood can be spent in this turn" : undefined;
}

export function spendBlood(play: Play, who: Figure, points: number): void {
  for (const pool of [BLOOD, BLOOD_THIS_TURN])
    play.change(who, pool, -Math.min(points, Math.max(0, who.pool(pool))));
}

export function renewBloodLimit(play: Play, who: Figure): void {
  play.change(
    who,
    BLOOD_THIS_TURN,
    Math.max(0, who.max(BLOOD_THIS_TURN) - who.pool(BLOOD_THIS_TURN)),
  );
}
