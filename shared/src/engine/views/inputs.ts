import type { InputView } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { usualChoice, type Input } from "../rules/option.ts";

type PlainInput = Exclude<Input, { kind: "target" | "targets" | "list" }>;

/** Most inputs are a game's constants, so one view of each serves every table. */
const constantView = cached((field: PlainInput) => drawn(field, false));

/** An input that holds no secret, and so is the same for all who see its option. */
export function plainInputView(field: PlainInput, mapped: boolean): InputView {
  return field.kind === "move" ? drawn(field, mapped) : constantView(field);
}

function drawn(field: PlainInput, mapped: boolean): InputView {
  const { name, label, rare } = field;
  switch (field.kind) {
    case "select": {
      const choices = field.choices.map(({ value, label, unavailable }) => ({
        value,
        label,
        unavailable,
      }));
      const usual = usualChoice(field)?.value ?? "";
      return { kind: "select", name, label, rare, choices, default: usual };
    }
    case "move": {
      const { max, share = false } = field;
      const stops = (field.stops ?? []).map(({ q, r }) => ({ q, r }));
      return { kind: "move", name, label, rare, max, mapped, stops, share, jump: field.jump };
    }
    case "number": {
      const { min, max } = field;
      return { kind: "number", name, label, rare, min, max, default: field.default };
    }
    case "flag":
      return { kind: "flag", name, label, rare, default: field.default };
    case "text":
      return { kind: "text", name, label, rare, default: field.default, dice: field.dice };
    case "faces":
      return { kind: "faces", name, label, rare, sides: [...field.sides], fudge: field.fudge };
  }
}
