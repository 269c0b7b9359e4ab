import type { ConditionView } from "@riposte/shared/protocol";

export type Ending = NonNullable<ConditionView["until"]>;

export const ENDINGS: Record<Ending, string> = {
  "slot-start": "their next turn starts",
  "slot-end": "their next turn ends",
  "round-start": "the next round starts",
  "round-end": "the round ends",
};

export const ENDING_CHOICES: { id: Ending | ""; label: string }[] = [
  { id: "", label: "it is ended" },
  ...Object.entries(ENDINGS).map(([id, label]) => ({ id: id as Ending, label })),
];
