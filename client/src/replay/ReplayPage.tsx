import { use, useCallback, useEffect, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { callApi, posting, readReply } from "../connection/api.ts";
import { commandId } from "../connection/connection.ts";
import { placesRestored, takeCredentials } from "../connection/saved-tokens.ts";
import { isGm } from "../encounter/combatants.ts";
import type { Encounter } from "../encounter/context.ts";
import { Check } from "../ui/Field.tsx";
import { ErrorPage, Page } from "../ui/Page.tsx";
import { toast } from "../ui/Toasts.tsx";
import { pathTo, positionIn, viewersOpenTo, type ReplayPosition } from "./position.ts";
import { ReplayScreen } from "./ReplayScreen.tsx";
import { ReplayTools } from "./ReplayTools.tsx";
import { startOfRound } from "./source.ts";
import { useHistory, type EncounterHistory } from "./useHistory.ts";
import { usePlayback } from "./usePlayback.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 400;

export default function ReplayPage({ id }: { id: string }): ReactElement {
  use(placesRestored());
  const [credentials] = useState(() => takeCredentials(id));
  if (credentials && credentials.holder !== "invite")
    return <Replay id={id} token={credentials.token} />;
  return (
    <ErrorPage title="This replay is for those at the table">
      Join with the GM’s invitation or the spectators’ link first, then open this link again.
    </ErrorPage>
  );
}

function Replay({ id, token }: { id: string; token: string }): ReactElement {
  const [position, setPosition] = useState(() => positionIn(location.search));
  const request = useCallback<Encounter["request"]>(
    (path, init) => callApi(`/encounters/${id}${path}`, init, token),
    [id, token],
  );
  const [reply, refresh] = useHistory(request, position.as);
  if (!reply) return <Page title="Winding the fight back…" />;
  if (!reply.ok)
    return <ErrorPage title="This replay cannot be shown">{reply.problem.message}</ErrorPage>;

  const { as, source } = reply.value;
  if (source.outline.moments === 0) {
    return (
      <Page title="Nothing to replay yet">
        <p>A player’s replay begins when the fight does.</p>
        <Link href={`/e/${id}`} className="button">
          Back to the table
        </Link>
      </Page>
    );
  }
  const exact = (position.as ?? as) === as ? position.at : undefined;
  const start = exact ?? startOfRound(source.outline, position.round ?? 1);
  const props = { id, request, start, loaded: reply.value, onSeek: setPosition, onChange: refresh };
  return <LoadedReplay key={as} {...props} wanted={position.as} />;
}

interface LoadedReplayProps extends Pick<Encounter, "id" | "request"> {
  loaded: EncounterHistory;
  start: number;
  wanted: string | undefined;
  onSeek(position: ReplayPosition): void;
  onChange(): void;
}

function LoadedReplay({
  id,
  request,
  loaded,
  start,
  wanted,
  onSeek,
  onChange,
}: LoadedReplayProps): ReactElement {
  const { now, as, source } = loaded;
  const playback = usePlayback(source, start);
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
    <ReplayScreen id={id} request={request} source={source} playback={playback} tools={tools}>
      <div className="replay-settings">
        <label className="check">
          Watch as
          <select value={as} onChange={({ target }) => onSeek({ as: target.value, round })}>
            {viewersOpenTo(now).map((viewer) => (
              <option key={viewer.id} value={viewer.id}>
                {viewer.label}
              </option>
            ))}
          </select>
        </label>
        {isGm(now) &&
          wanted !== undefined &&
          !viewersOpenTo(now).some((viewer) => viewer.id === wanted) && (
            <p className="muted small" role="status">
              That seat is no longer a player’s, so this is a spectator’s view.
            </p>
          )}
        {source.outline.undone.length > 0 && (
          <Check
            label="Show undone"
            checked={playback.showUndone}
            onChange={playback.setShowUndone}
          />
        )}
        {isGm(now) && (
          <Check
            label="Everyone may watch the replay as the GM"
            hint={now.status !== "ended" && "The fight is not over: they would see its secrets."}
            checked={now.settings.openReplay}
            onChange={openToAll}
          />
        )}
      </div>
    </ReplayScreen>
  );
}
