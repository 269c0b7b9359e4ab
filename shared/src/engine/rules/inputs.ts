import type { Figure } from "./figure.ts";
import type { Input, ListInput, MoveInput, Option, Selectable, TargetInput } from "./option.ts";

type Of<Kind extends Input["kind"]> = Extract<Input<never>, { kind: Kind }>;
type Extras<Full> = Partial<Omit<Full, "kind">>;

const ARCS: Selectable[] = [
  { value: "front", label: "The front" },
  { value: "side", label: "The side" },
  { value: "rear", label: "Behind" },
];

/** The inputs of an option. Each has the usual name, which its reader in `Choice` assumes too. */
export const input = {
  target<Sheet>(
    among: readonly Figure<Sheet>[],
    extras?: Extras<TargetInput<Sheet>>,
  ): TargetInput<Sheet> {
    return { kind: "target", name: "target", label: "Target", among, ...extras };
  },

  move(max: number, extras?: Extras<MoveInput>): MoveInput {
    return { kind: "move", name: "move", label: "Move", max: Math.max(0, max), ...extras };
  },

  select(
    name: string,
    label: string,
    choices: readonly Selectable[],
    extras?: Extras<Of<"select">>,
  ): Of<"select"> {
    return { kind: "select", name, label, choices, ...extras };
  },

  number(
    name: string,
    label: string,
    min: number,
    max: number,
    extras?: Extras<Of<"number">>,
  ): Of<"number"> {
    return { kind: "number", name, label, min, max, default: min, ...extras };
  },

  flag(name: string, label: string, extras?: Extras<Of<"flag">>): Of<"flag"> {
    return { kind: "flag", name, label, default: false, ...extras };
  },

  text(name: string, label: string, extras?: Extras<Of<"text">>): Of<"text"> {
    return { kind: "text", name, label, default: "", ...extras };
  },

  list<Sheet>(
    name: string,
    label: string,
    options: readonly Option<Sheet>[],
    extras: Extras<ListInput<Sheet>> & { min: number; max: number },
  ): ListInput<Sheet> {
    return { kind: "list", name, label, options, ...extras };
  },

  /** The one box for whatever else the table says counts. */
  modifier(extras?: Extras<Of<"number">>): Of<"number"> {
    return extras ? { ...MODIFIER, ...extras } : MODIFIER;
  },

  /** The distance and the arc, when the attacker or any of the targets is off the map. */
  bearing(
    attacker: Figure,
    targets: readonly Figure[],
    distance = 1,
  ): (Of<"number"> | Of<"select">)[] {
    if (attacker.position && targets.every((target) => target.position)) return [];
    const stated = { default: distance, rare: true };
    return [input.number("distance", "Distance, off the map", 0, 100_000, stated), ARC];
  },
};

const MODIFIER = input.number("modifier", "Further modifier", -100, 100, {
  default: 0,
  rare: true,
});
const ARC = input.select("arc", "Attacking from", ARCS, { rare: true });
