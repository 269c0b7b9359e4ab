import type { RuleInfo } from "../../engine/index.ts";

export const rules: RuleInfo[] = [
  {
    id: "aif.turns",
    origin: "house",
    summary:
      "Each side rolls 2d6 and its best speed once. Sides then alternate, and a side's members go in any order.",
  },
  {
    id: "aif.dice",
    origin: "base",
    summary:
      "An action or a reaction has 2d6, and may borrow up to two dice from the next or give up to two to it. House: reaction dice are chosen at the first defence.",
  },
  {
    id: "aif.move",
    origin: "base",
    summary:
      "A run covers speed plus the dice rolled for it, in metres. Getting up costs a die, and prone is −5 to defend. House: dice can be split between a run and an attack.",
  },
  { id: "aif.standard", origin: "source", summary: "A shot is the dice plus the gun's bonus." },
  {
    id: "aif.melee",
    origin: "source",
    summary: "A blow within reach is the dice plus hand-to-hand plus the weapon's bonus.",
  },
  {
    id: "aif.thrown",
    origin: "source",
    summary: "A thrown blade is rolled like a blow and ducked like a shot.",
  },
  {
    id: "aif.duck",
    origin: "source",
    summary:
      "One duck, the dice plus the duck bonus, stands for the whole turn. Two sixes duck everything.",
  },
  {
    id: "aif.parry",
    origin: "source",
    summary: "Each parry is a new roll of the same dice, plus hand-to-hand and the parry bonus.",
  },
  {
    id: "aif.compare",
    origin: "source",
    summary:
      "The higher total wins, and a tie is a nick for half damage. House: the defence is chosen before the attack is rolled.",
  },
  {
    id: "aif.duck-melee",
    origin: "source",
    summary: "Ducking a blow gives up blows and throws at that attacker in the next action.",
  },
  {
    id: "aif.bat-aside",
    origin: "source",
    summary: "A gun can be parried if its shooter is within the defender's reach.",
  },
  {
    id: "aif.range-parry",
    origin: "source",
    summary: "A telekinetic parries out to a stated range, and a prescient at any.",
  },
  {
    id: "aif.parry-limit",
    origin: "source",
    summary: "By option, a turn has no more parries than speed.",
  },
  {
    id: "aif.follow",
    origin: "source",
    summary:
      "A defender may follow a shooter who backs out of reach, and parry on catching up. House: speed in metres, plus any reaction dice spent.",
  },
  {
    id: "aif.placement",
    origin: "base",
    summary: "A d6 says where a hit lands. On a 6, or winning by 10, the attacker chooses.",
  },
  {
    id: "aif.damage",
    origin: "base",
    summary:
      "Damage, less armour, comes off stamina. In the vitals it is doubled, or leaves a wound that drains stamina.",
  },
  {
    id: "aif.down",
    origin: "base",
    summary:
      "With no stamina left, staying conscious takes 2d6 under willpower less the deficit. Below −10 is death.",
  },
];
