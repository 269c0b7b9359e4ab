import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { Preparing } from "../desk/Preparing.tsx";
import { TakeCharacter } from "../joining/TakeCharacter.tsx";
import { Button } from "../look/Button.tsx";
import { Inbox } from "../prompt/Inbox.tsx";
import { useDecisions } from "../prompt/useDecisions.tsx";
import { LookingBack } from "../replay/LookingBack.tsx";
import { AtHand } from "./AtHand.tsx";
import { outcome } from "./moment.ts";
import { Petitions } from "./Petitions.tsx";
import { isGm, ownCombatants } from "./who.ts";

/** Everything that the viewer can do now. */
export function Dock(): ReactElement {
  const { readOnly } = useTable();
  const decisions = useDecisions();
  return (
    <>
      <Inbox decisions={decisions}>
        <fieldset disabled={readOnly}>
          <Idle />
        </fieldset>
      </Inbox>
      <Petitions />
      <AtHand deciding={decisions.current?.combatant} />
    </>
  );
}

function Idle(): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  if (view.status === "ended") {
    return (
      <div className="stack">
        <h2>{outcome(view)}</h2>
        <p className="muted">The fight is over, and its story is kept.</p>
        <LookingBack />
        {isGm(view) && (
          <Button icon="play" onClick={() => command({ type: "reopen" })}>
            Reopen the fight
          </Button>
        )}
      </div>
    );
  }
  if (isGm(view) && view.status === "setup") return <Preparing />;
  if (view.you.role === "player" && ownCombatants(view).length === 0) return <TakeCharacter />;
  if (view.you.role === "watcher")
    return <p className="muted">You are watching. To play, ask the GM for the players’ link.</p>;
  return (
    <p className="muted">
      {view.status === "setup"
        ? "You are ready. The GM will start the fight."
        : "Nothing to decide yet. Your move will appear here."}
    </p>
  );
}
