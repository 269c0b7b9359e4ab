import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from "react";
import { combatantOf, nameOf } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { classes } from "../ui/classes.ts";
import { Portrait } from "../ui/Portrait.tsx";

/** A finger that was already on its way down must not land on a prompt that has just appeared. */
const SETTLING_MS = 300;

interface CardProps {
  combatant: string | null;
  title: string;
  /** The fight is waiting for this viewer. */
  calling: boolean;
  corner?: ReactNode;
  children: ReactNode;
}

export function Card({ combatant, title, calling, corner, children }: CardProps): ReactElement {
  const { view, readOnly } = useEncounter();
  const card = useRef<HTMLElement>(null);
  const titleId = useId();
  const [settling, setSettling] = useState(true);

  const name = nameOf(view, combatant);
  const status = view.paused ? "Paused" : calling ? "Your move" : "Meanwhile";
  const eyebrow = combatant === null || title.includes(name) ? status : `${status} · ${name}`;

  useEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section
      ref={card}
      // With no button to focus, keys could not scroll it.
      tabIndex={readOnly ? 0 : -1}
      aria-labelledby={titleId}
      className={classes("prompt", calling && "calling", settling && "settling")}
    >
      <header>
        <p className="eyebrow one-line grow">{eyebrow}</p>
        {corner}
        <h2 id={titleId}>
          <Portrait src={combatantOf(view, combatant)?.portrait} />
          {title}
        </h2>
      </header>
      {children}
    </section>
  );
}
