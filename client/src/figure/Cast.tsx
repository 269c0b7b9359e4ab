import type { CombatantView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import type { Picking } from "../board/picking.ts";
import { useTable } from "../connection/table-context.ts";
import { classes } from "../look/classes.ts";
import { useShow } from "../look/Dialogs.tsx";
import { Icon } from "../look/Icon.tsx";
import { Tag } from "../look/Notice.tsx";
import { sideColour } from "../look/sides.ts";
import { actingNow } from "../table/moment.ts";
import { evidentConditions, isAway, isGm, seatOf } from "../table/who.ts";
import { FigureDialog } from "./FigureDialog.tsx";
import { Token } from "./Token.tsx";
import { Vitality } from "./Vitality.tsx";

/** A pool's figures say more than a word, but only if it is the pool that the bar shows. */
function healthLabel({ health, numbers }: CombatantView): string {
  const pool = numbers?.pools[0];
  if (!pool || health === "down") return health;
  return Math.abs(pool.value / pool.max - numbers.vitality) < 0.01
    ? `${pool.value}/${pool.max}`
    : health;
}

export function Cast({ picking }: { picking?: Picking }): ReactElement {
  const { view } = useTable();
  const sides = [...new Set(view.combatants.map(({ side }) => side))];
  return (
    <section className="cast" aria-label="Cast">
      {sides.length === 0 && (
        <p className="empty">
          {isGm(view)
            ? "Nobody is here yet. Add a combatant: a name is enough."
            : "The GM is still setting the scene."}
        </p>
      )}
      {sides.map((side) => (
        <div key={side} className="side" style={{ color: sideColour(view.combatants, side) }}>
          <h2 className="eyebrow">{side}</h2>
          {view.combatants
            .filter((combatant) => combatant.side === side)
            .map((combatant) => (
              <Figure key={combatant.id} combatant={combatant} targets={picking?.targets} />
            ))}
        </div>
      ))}
    </section>
  );
}

function Figure({
  combatant,
  targets,
}: {
  combatant: CombatantView;
  targets: Picking["targets"];
}): ReactElement {
  const { view, presence } = useTable();
  const show = useShow();
  const { id, name, numbers, hidden, withdrawn } = combatant;
  const seat = seatOf(view, id);
  // A barred target can be picked too: the form then says why, and a GM can allow it anyway.
  const target = targets?.choices.find((choice) => choice.id === id);

  return (
    <button
      type="button"
      className={classes(
        "figure",
        actingNow(view).includes(id) && "acting",
        target && (target.unavailable ? "barred" : "pickable"),
      )}
      title={target?.unavailable}
      aria-pressed={target ? targets?.chosen === id : undefined}
      onClick={() => (target ? targets?.onPick(id) : show(FigureDialog, { id }))}
    >
      <Token combatant={combatant} />
      <span className="figure-name">
        <b>{name}</b>{" "}
        {seat && (
          <span className="muted small">{seat.id === view.you.seat ? "you" : seat.name}</span>
        )}
      </span>{" "}
      <span className="muted small">{healthLabel(combatant)}</span>
      <Vitality combatant={combatant} />
      <span className="figure-tags">
        {seat && isAway(presence, seat.id) && <Tag tone="bad">away</Tag>}
        {hidden && (
          <Tag tone="secret">
            <Icon name="hidden" /> hidden
          </Tag>
        )}
        {withdrawn && <Tag>withdrawn</Tag>}
        {numbers?.automatic && (
          <Tag>
            <Icon name="bolt" /> automatic
          </Tag>
        )}
        {evidentConditions(combatant).map(({ key, label }) => (
          <Tag key={key} tone="brass">
            {label}
          </Tag>
        ))}
      </span>
    </button>
  );
}
