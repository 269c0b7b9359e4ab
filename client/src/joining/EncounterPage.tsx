import { useEffect, useState, type ReactElement } from "react";
import { holdInTab, takePass, type Pass } from "../connection/keyring.ts";
import { DeadEnd } from "../look/Page.tsx";
import { LiveTable } from "../table/LiveTable.tsx";
import { JoinPage } from "./JoinPage.tsx";

export function EncounterPage({ id }: { id: string }): ReactElement {
  const [pass, setPass] = useState(() => takePass(id));

  // A link pasted over this page changes only the fragment, and loads nothing.
  useEffect(() => {
    const retake = (): void => setPass(takePass(id));
    window.addEventListener("hashchange", retake);
    return () => window.removeEventListener("hashchange", retake);
  }, [id]);

  function sit(seat: Pass): void {
    holdInTab(id, seat);
    setPass(seat);
  }

  if (!pass) {
    return (
      <DeadEnd title="This link is incomplete">
        Ask the GM for the invitation, and open all of it, with the part after the #.
      </DeadEnd>
    );
  }
  if (pass.holder === "invite") return <JoinPage id={id} invite={pass.token} onSeated={sit} />;
  return <LiveTable key={pass.token} id={id} pass={pass} />;
}
