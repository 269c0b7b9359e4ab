import { BOUNDS, type Problem } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { combatantOf, presentCombatants } from "../encounter/combatants.ts";
import { RollField } from "../dice/RollField.tsx";
import { useEncounter } from "../encounter/context.ts";
import { actingNow } from "../encounter/status.ts";
import { ConditionField, knownCondition, type NamedCondition } from "../figure/ConditionField.tsx";
import { Button } from "../ui/Button.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { NumberBox } from "../ui/NumberBox.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { DoerFields, useHasTurn, type Doer } from "./DoerFields.tsx";
import { ImprovisedDialog } from "./lazy-dialogs.ts";

interface Effect {
  combatant: string;
  pool: string;
  by: number;
  condition: NamedCondition;
}

export function FreeActionDialog({ onClose }: Closable): ReactElement {
  const { view, ruleset, send } = useEncounter();
  const show = useShow();
  const [doer, setDoer] = useState<Doer>({
    combatant: actingNow(view)[0],
    spends: false,
    secret: false,
  });
  const [text, setText] = useState("");
  const [dice, setDice] = useState("");
  const [effects, setEffects] = useState<Effect[]>([]);
  const { combatant, spends, secret } = doer;
  const hasTurn = useHasTurn(combatant);
  const first = combatantOf(view, combatant) ?? presentCombatants(view)[0];

  const submit = (): Promise<Problem | undefined> =>
    send({
      type: "freeAction",
      combatant,
      text,
      dice: dice.trim() || undefined,
      spendsSlot: spends && hasTurn,
      secret,
      changes: effects
        .filter(({ by }) => by !== 0)
        .map(({ combatant, pool, by }) => ({ combatant, pool, by })),
      conditions: effects
        .filter(({ condition }) => condition.label.trim())
        .map(({ combatant, condition: { label, until } }) => ({
          combatant,
          until,
          condition: knownCondition(ruleset, label)?.key ?? label,
        })),
    });

  function addEffect(): void {
    const condition = { label: "", until: undefined };
    if (first)
      setEffects([
        ...effects,
        { combatant: first.id, pool: first.numbers?.pools[0]?.key ?? "", by: 0, condition },
      ]);
  }

  return (
    <FormDialog title="Free action" verb="Make it so" onSubmit={submit} onClose={onClose}>
      <TextField
        label="What happens"
        placeholder="swings from the chandelier"
        required
        data-autofocus
        maxLength={BOUNDS.textLength}
        value={text}
        onChange={setText}
      />
      {view.status === "running" && (
        <Button
          icon="bolt"
          onClick={() => show(ImprovisedDialog, { doer, words: text.trim(), onDone: onClose })}
        >
          With targets, saves and damage…
        </Button>
      )}
      <DoerFields doer={doer} onChange={setDoer} />
      <RollField label="Dice, if any" value={dice} onChange={setDice} />
      {effects.map((effect, index) => (
        <EffectFields
          key={index}
          effect={effect}
          onChange={(changed) => setEffects(effects.with(index, changed))}
        />
      ))}
      {effects.length > 0 && (
        <p className="muted small">
          These change numbers directly, with no armour and no roll to stay alive.
        </p>
      )}
      <Button icon="plus" disabled={!first} onClick={addEffect}>
        Add a cost or a condition
      </Button>
    </FormDialog>
  );
}

function EffectFields({
  effect,
  onChange,
}: {
  effect: Effect;
  onChange(effect: Effect): void;
}): ReactElement {
  const { view } = useEncounter();
  const poolsOf = (id: string): { id: string; label: string }[] =>
    combatantOf(view, id)?.numbers?.pools.map(({ key, label }) => ({ id: key, label })) ?? [];
  const people = presentCombatants(view).map(({ id, name }) => ({ id, label: name }));

  return (
    <div className="card stack tight">
      <Select
        label="On"
        value={effect.combatant}
        choices={people}
        onChange={(combatant) =>
          onChange({ ...effect, combatant, pool: poolsOf(combatant)[0]?.id ?? "" })
        }
      />
      <div className="row bottom">
        <div className="grow">
          <Select
            label="Change"
            value={effect.pool}
            choices={poolsOf(effect.combatant)}
            onChange={(pool) => onChange({ ...effect, pool })}
          />
        </div>
        <NumberBox
          label="the amount"
          value={effect.by}
          onChange={(by) => onChange({ ...effect, by })}
        />
      </div>
      <ConditionField
        value={effect.condition}
        onChange={(condition) => onChange({ ...effect, condition })}
      />
    </div>
  );
}
