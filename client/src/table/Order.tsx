import type { CombatantView, SlotView } from "@riposte/shared/protocol";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { FigureDialog } from "../figure/FigureDialog.tsx";
import { Token } from "../figure/Token.tsx";
import { Vitality } from "../figure/Vitality.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { Check } from "../look/Field.tsx";
import { Icon } from "../look/Icon.tsx";
import { combatantOf, isGm } from "./who.ts";
import "./order.css";

const STATES = {
  waiting: "",
  active: "acting",
  held: "holding",
  done: "done",
  out: "out",
} as const;

function stateLabel({ state }: SlotView, { health, numbers }: CombatantView): string {
  if (health === "down" && state !== "active") return health;
  return STATES[state] || String(numbers?.initiative ?? "");
}

export function Order(): ReactElement {
  const { view, readOnly } = useTable();
  const [arranging, setArranging] = useState(false);
  const [lasting, setLasting] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const active = view.order.find(({ state }) => state === "active")?.id;

  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [active]);

  return (
    <section className="order" aria-label="Order">
      <header className="panel-heading">
        <h2 className="eyebrow grow">Order</h2>
        {isGm(view) && !readOnly && view.order.length > 0 && (
          <Button
            small
            tone="quiet"
            icon="sliders"
            aria-pressed={arranging}
            onClick={() => setArranging(!arranging)}
          >
            Arrange
          </Button>
        )}
        {arranging && (
          <Check label="Keep moves in later rounds" checked={lasting} onChange={setLasting} />
        )}
      </header>
      {view.order.length === 0 && (
        <p className="empty">The order appears here while the fight runs.</p>
      )}
      <ol ref={list} className="slots">
        {view.order.map((slot, index) => (
          <li key={slot.id} aria-current={slot.state === "active" ? "step" : undefined}>
            {slot.heading && <h3 className="eyebrow">{slot.heading}</h3>}
            <Slot slot={slot} />
            {arranging && <Arrange slot={slot} index={index} lasting={lasting} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Slot({ slot }: { slot: SlotView }): ReactElement | undefined {
  const combatant = combatantOf(useTable().view, slot.combatant);
  const show = useShow();
  return (
    combatant && (
      <button
        type="button"
        className="slot"
        data-state={slot.state}
        onClick={() => show(FigureDialog, { id: combatant.id })}
      >
        <Token combatant={combatant} />
        <b>{combatant.name}</b>{" "}
        <span className="slot-state">
          {slot.state === "active" && <Icon name="play" />} {stateLabel(slot, combatant)}
        </span>
        <Vitality combatant={combatant} />
        {slot.note && slot.state !== "done" && <small>{slot.note}</small>}
      </button>
    )
  );
}

function Arrange({
  slot,
  index,
  lasting,
}: {
  slot: SlotView;
  index: number;
  lasting: boolean;
}): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  const name = combatantOf(view, slot.combatant)?.name;
  const moveBefore = (place: number): Promise<boolean> =>
    command({ type: "reorder", slot: slot.id, before: view.order[place]?.id ?? null, lasting });
  return (
    <div className="arrange">
      <Button
        small
        icon="up"
        label={`Move ${name} up`}
        disabled={index === 0}
        onClick={() => moveBefore(index - 1)}
      />
      <Button
        small
        icon="down"
        label={`Move ${name} down`}
        disabled={index === view.order.length - 1}
        onClick={() => moveBefore(index + 2)}
      />
      <Button
        small
        icon="skip"
        label={`Skip ${name}`}
        disabled={slot.state === "done"}
        onClick={() => command({ type: "skip", slot: slot.id })}
      />
      <Button
        small
        icon="plus"
        label={`Give ${name} an extra turn, next`}
        onClick={() => command({ type: "insert", combatant: slot.combatant })}
      />
    </div>
  );
}
