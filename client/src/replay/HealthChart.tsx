import type { CombatantSummary, Summary } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useEncounter } from "../encounter/context.ts";
import { sideColour } from "../encounter/sides.ts";
import { percent } from "../ui/percent.ts";

const MOST_LABELS = 10;

type Health = NonNullable<CombatantSummary["health"]>;

function outlineOf(health: Health, rounds: number): string {
  const steps = health.map(({ time, vitality }) => `H${time}V${1 - vitality}`);
  return `M${health[0]?.time ?? 0} 1${steps.join("")}H${rounds}V1z`;
}

/** A strip for each combatant, over one axis of rounds: lines on one plot would hide each other. */
export function HealthChart({ summary }: { summary: Summary }): ReactElement | null {
  const { view, ruleset } = useEncounter();
  const { rounds, combatants } = summary;
  const charted = combatants.filter(({ health }) => health?.length);
  if (charted.length === 0) return null;
  const every = Math.ceil(rounds / MOST_LABELS);
  const marks = Array.from({ length: Math.ceil(rounds / every) }, (_, index) => index * every);

  return (
    <figure className="health-chart">
      <figcaption className="eyebrow">Health, by {ruleset.words.round}</figcaption>
      {charted.map(({ id, name, side, health = [] }) => {
        const [first, last] = [health[0], health.at(-1)].map((point) =>
          percent(point?.vitality ?? 0),
        );
        return (
          <div key={id}>
            <span className="one-line">{name}</span>
            <svg
              viewBox={`0 0 ${rounds} 1`}
              preserveAspectRatio="none"
              role="img"
              aria-label={`${name}'s health went from ${first} to ${last}`}
            >
              <path d={outlineOf(health, rounds)} fill={sideColour(view.combatants, side)} />
              <path className="health-rounds" d={marks.map((mark) => `M${mark} 0v1`).join("")} />
            </svg>
            <span className="muted small">{last}</span>
          </div>
        );
      })}
      <div aria-hidden="true">
        <p className="health-axis muted small">
          {marks.map((mark) => (
            <span key={mark} style={{ left: `${(100 * mark) / rounds}%` }}>
              {mark + 1}
            </span>
          ))}
        </p>
      </div>
    </figure>
  );
}
