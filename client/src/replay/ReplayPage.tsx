import { useCallback, useEffect, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { callApi, posting, readReply } from "../connection/api.ts";
import { commandId } from "../connection/connection.ts";
import { takePass } from "../connection/keyring.ts";
import type { Table } from "../connection/table-context.ts";
import { Check } from "../look/Field.tsx";
import { DeadEnd, Page } from "../look/Page.tsx";
import { toast } from "../look/Toasts.tsx";
import { isGm } from "../table/who.ts";
import { eyesOpenTo, pathTo, placeIn, type Place } from "./place.ts";
import { startOfRound } from "./reel.ts";
import { ReplayTools } from "./ReplayTools.tsx";
import { Theatre } from "./Theatre.tsx";
import { usePlayback } from "./usePlayback.ts";
import { useRecord, type EncounterRecord } from "./useRecord.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 400;

export default function ReplayPage({ id }: { id: string }): ReactElement {
  const [pass] = useState(() => takePass(id));
  if (pass && pass.holder !== "invite") return <Replay id={id} token={pass.token} />;
  return (
    <DeadEnd title="This replay is for those at the table">
      Join with the GM’s invitation or the spectators’ link first, then open this link again.
    </DeadEnd>
  );
}

function Replay({ id, token }: { id: string; token: string }): ReactElement {
  const [place, setPlace] = useState(() => placeIn(location.search));
  const request = useCallback<Table["request"]>(
    (path, init) => callApi(`/encounters/${id}${path}`, init, token),
    [id, token],
  );
  const [reply, refresh] = useRecord(request, place.as);
  if (!reply) return <Page title="Winding the fight back…" />;
  if (!reply.ok)
    return <DeadEnd title="This replay cannot be shown">{reply.problem.message}</DeadEnd>;

  const { as, reel } = reply.value;
  if (reel.outline.moments === 0) {
    return (
      <Page title="Nothing to replay yet">
        <p>A player’s replay begins when the fight does.</p>
        <Link href={`/e/${id}`} className="button">
          Back to the table
        </Link>
      </Page>
    );
  }
  const exact = (place.as ?? as) === as ? place.at : undefined;
  const start = exact ?? startOfRound(reel.outline, place.round ?? 1);
  const props = { id, request, start, record: reply.value, onMove: setPlace, onChange: refresh };
  return <Showing key={as} {...props} />;
}

interface ShowingProps extends Pick<Table, "id" | "request"> {
  record: EncounterRecord;
  start: number;
  onMove(place: Place): void;
  onChange(): void;
}

function Showing({ id, request, record, start, onMove, onChange }: ShowingProps): ReactElement {
  const { now, as, reel } = record;
  const playback = usePlayback(reel, start);
  const { at, view } = playback.shown ?? { at: playback.at };
  const round = view?.round ?? 0;
  const path = pathTo(id, { as, at, round });
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [path]);

  async function openToAll(openReplay: boolean): Promise<void> {
    const command = posting({ id: commandId(), type: "settings", settings: { openReplay } });
    const reply = await readReply(request("/commands", command));
    if (!reply.ok) toast(reply.problem.message, "bad");
    onChange();
  }

  const tools = <ReplayTools now={now} as={as} at={at} path={path} onOpen={playback.pause} />;
  return (
    <Theatre id={id} request={request} reel={reel} playback={playback} tools={tools}>
      <div className="replay-settings">
        <label className="check">
          Watch as
          <select value={as} onChange={({ target }) => onMove({ as: target.value, round })}>
            {eyesOpenTo(now).map((eyes) => (
              <option key={eyes.id} value={eyes.id}>
                {eyes.label}
              </option>
            ))}
          </select>
        </label>
        {reel.outline.undone.length > 0 && (
          <Check
            label="Show undone"
            checked={playback.showUndone}
            onChange={playback.setShowUndone}
          />
        )}
        {isGm(now) && (
          <Check
            label="Let everyone watch as the GM"
            hint={now.status !== "ended" && "The fight is not over: they would see its secrets."}
            checked={now.settings.openReplay}
            onChange={openToAll}
          />
        )}
      </div>
    </Theatre>
  );
}
