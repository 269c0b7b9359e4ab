import { cached, input, type RuleNumber } from "../../engine/index.ts";
import { NUMBERS } from "./numbers.ts";
import type { Fight, Input } from "./sheet.ts";

export interface HitLocation {
  readonly id: string;
  readonly name: string;
  readonly difficulty: RuleNumber;
  readonly damage: RuleNumber;
  readonly inHead?: boolean;
  /** It is a thing that the target holds or stands by. */
  readonly thing?: boolean;
}

const MEDIUM = { difficulty: NUMBERS.mediumDifficulty, damage: NUMBERS.mediumDamage };
const SMALL = { difficulty: NUMBERS.smallDifficulty, damage: NUMBERS.smallDamage };
const PRECISE = { difficulty: NUMBERS.preciseDifficulty, damage: NUMBERS.preciseDamage };

const LOCATIONS: HitLocation[] = [
  { id: "limb", name: "a limb", ...MEDIUM },
  { id: "hand", name: "a hand", ...SMALL },
  { id: "head", name: "the head", ...SMALL, inHead: true },
  { id: "eye", name: "an eye", ...PRECISE, inHead: true },
  { id: "heart", name: "the heart", ...PRECISE },
  { id: "medium-thing", name: "a thing like a briefcase", ...MEDIUM, thing: true },
  { id: "small-thing", name: "a thing like a computer", ...SMALL, thing: true },
  { id: "precise-thing", name: "a thing like a lock", ...PRECISE, thing: true },
];

const inputUnder = cached((options: object): Input => {
  const choices = LOCATIONS.map(({ id, name, difficulty, damage, thing }) => {
    const more = damage.in(options) ? `, +${damage.in(options)} damage` : "";
    return {
      value: id,
      label: `${thing ? "At" : "In"} ${name}: +${difficulty.in(options)} difficulty${more}`,
    };
  });
  return input.select(
    "spot",
    "Where to hit",
    [{ value: "anywhere", label: "Anywhere" }, ...choices],
    { rare: true },
  );
});

/** Its labels hold the table's numbers. */
export function locationInput({ options }: Fight): Input {
  return inputUnder(options);
}

export function locationNamed(id: unknown): HitLocation | undefined {
  return LOCATIONS.find((location) => location.id === id);
}
