import { Suspense, useState, useSyncExternalStore, type ReactElement, type ReactNode } from "react";
import type { Picking } from "../board/picking.ts";
import { useTable } from "../connection/table-context.ts";
import { Cast } from "../figure/Cast.tsx";
import { FigureDialog } from "../figure/FigureDialog.tsx";
import { Boundary } from "../look/Boundary.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { OfferPicking } from "../prompt/picking-context.ts";
import { Chat } from "../story/Chat.tsx";
import { Feed } from "../story/Feed.tsx";
import { Now } from "./Now.tsx";
import { Battlefield } from "./on-demand.ts";
import { Order } from "./Order.tsx";
import { Tabs, type Panel } from "./Tabs.tsx";
import { combatantOf, isGm } from "./who.ts";
import "./dock.css";
import "./screen.css";

const narrow = matchMedia("(max-width: 959px)");

function onResize(listener: () => void): () => void {
  narrow.addEventListener("change", listener);
  return () => narrow.removeEventListener("change", listener);
}

interface ScreenProps {
  header: ReactNode;
  /** Beside the fight on a desk, and under the thumb on a phone. */
  dock: ReactNode;
  /** Laid over the top of the fight. */
  aside?: ReactNode;
}

/** The whole table, from any `TableContext`. It needs `Dialogs` above it. */
export function Screen({ header, dock, aside }: ScreenProps): ReactElement {
  const phone = useSyncExternalStore(onResize, () => narrow.matches);
  const [picking, setPicking] = useState<Picking>();
  return (
    <div className="table">
      {header}
      <main>
        <Now />
        <section className="dock" aria-label="Your moves">
          <OfferPicking value={setPicking}>{dock}</OfferPicking>
        </section>
        {phone ? <PhonePanels picking={picking} /> : <DeskPanels picking={picking} />}
        {aside}
      </main>
    </div>
  );
}

function useMapPanel(): Panel[] {
  const { view, readOnly } = useTable();
  return view.board || (isGm(view) && !readOnly) ? ["Map"] : [];
}

function DeskPanels({ picking }: { picking: Picking | undefined }): ReactElement {
  const { view } = useTable();
  const panels: Panel[] = ["Cast", ...useMapPanel()];
  const [picked, setPicked] = useState<Panel>();
  const shown = panels.find((panel) => panel === picked) ?? (view.board ? "Map" : "Cast");
  return (
    <>
      <div className="margin">
        <Order />
        <Chat />
      </div>
      <div className="centre" data-shown={shown}>
        {panels.length > 1 && <Tabs panels={panels} shown={shown} onPick={setPicked} />}
        {shown === "Map" ? <MapPanel picking={picking} /> : <Cast picking={picking} />}
        <Feed />
      </div>
    </>
  );
}

function PhonePanels({ picking }: { picking: Picking | undefined }): ReactElement {
  const { view } = useTable();
  const panels: Panel[] = ["Story", "Order", "Cast", ...useMapPanel(), "Chat"];
  const [picked, setPicked] = useState<Panel>();
  const shown =
    panels.find((panel) => panel === picked) ?? (view.status === "setup" ? "Cast" : "Story");
  const lastSaid = view.chat.at(-1)?.id;
  const [lastRead, setLastRead] = useState(lastSaid);
  if (shown === "Chat" && lastRead !== lastSaid) setLastRead(lastSaid);
  // A long prompt leaves little of the panel. Reaching for a tab lowers it, until the next one.
  const asked = view.prompts[0]?.id ?? "";
  const [loweredAt, setLoweredAt] = useState<string>();
  function pick(panel: Panel): void {
    setLoweredAt(panel === shown && loweredAt === asked ? undefined : asked);
    setPicked(panel);
  }

  return (
    <div className="centre" data-roomy={loweredAt === asked || shown === "Map"}>
      <Tabs
        panels={panels}
        shown={shown}
        unread={lastRead === lastSaid ? undefined : "Chat"}
        onPick={pick}
      />
      {shown === "Story" && <Feed />}
      {shown === "Order" && <Order />}
      {shown === "Cast" && <Cast picking={picking} />}
      {shown === "Map" && <MapPanel picking={picking} />}
      {shown === "Chat" && <Chat />}
    </div>
  );
}

function MapPanel({ picking }: { picking: Picking | undefined }): ReactElement {
  const { view } = useTable();
  const show = useShow();
  const [selected, setSelected] = useState<string>();
  const figure = combatantOf(view, selected);
  return (
    <div className="map-panel">
      <Boundary frame={(apology) => <div className="empty">{apology}</div>}>
        <Suspense fallback={<p className="empty">Unrolling the map…</p>}>
          <Battlefield picking={picking} selected={selected} onSelect={setSelected} />
        </Suspense>
      </Boundary>
      {figure && (
        <Button
          small
          icon="person"
          className="map-selection"
          onClick={() => show(FigureDialog, { id: figure.id })}
        >
          Open {figure.name}
        </Button>
      )}
    </div>
  );
}
