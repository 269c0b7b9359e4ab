import type { RulesetInfo } from "@riposte/shared/protocol";
import { useCallback, useEffect, useState, type ReactElement } from "react";
import { callApi } from "../connection/api.ts";
import type { ConnectionState } from "../connection/connection.ts";
import { holdInTab, keep, type Pass } from "../connection/keyring.ts";
import { TableContext, type Table } from "../connection/table-context.ts";
import { useConnection } from "../connection/useConnection.ts";
import { useReply } from "../connection/useReply.ts";
import { ViewAs } from "../desk/ViewAs.tsx";
import { Dialogs } from "../look/Dialogs.tsx";
import { Icon } from "../look/Icon.tsx";
import { DeadEnd, Page } from "../look/Page.tsx";
import { Recap } from "../story/Recap.tsx";
import { Attention } from "./Attention.tsx";
import { Dock } from "./Dock.tsx";
import { Header } from "./Header.tsx";
import { Screen } from "./Screen.tsx";
import "./trouble.css";

export function LiveTable({ id, pass }: { id: string; pass: Pass }): ReactElement {
  const { holder, token } = pass;
  const [connection, state] = useConnection(id, token);
  const { view, presence, deadlinesMs, shut } = state;
  const ruleset = useReply<RulesetInfo>(view && `/rulesets/${view.ruleset}`);
  const [viewingAs, setViewingAs] = useState<string>();
  const request = useCallback<Table["request"]>(
    (path, init) => callApi(`/encounters/${id}${path}`, init, token),
    [id, token],
  );
  const { name, ruleset: game } = view ?? {};

  // Only a token that has worked is kept, so that a mangled link cannot displace a good one.
  useEffect(() => {
    if (name !== undefined) keep(id, { name, ruleset: game, tokens: { [holder]: token } });
  }, [id, name, game, holder, token]);

  useEffect(() => {
    if (shut) holdInTab(id, undefined);
  }, [id, shut]);

  if (shut)
    return (
      <DeadEnd title="This link does not work">
        {shut} If you should be here, ask the GM for a new link.
      </DeadEnd>
    );
  if (!view || !ruleset?.ok) {
    return (
      <Page title="Finding your table…">
        <p className="muted" role="status">
          {state.delay ??
            "If this takes long, check your connection and that the server is running. This page keeps trying."}
        </p>
      </Page>
    );
  }

  const { send, preview, ping, onPing } = connection;
  const table = {
    id,
    view,
    ruleset: ruleset.value,
    readOnly: false,
    presence,
    deadlinesMs,
    send,
    preview,
    ping,
    onPing,
    request,
  };
  return (
    <TableContext value={table}>
      <Attention />
      {viewingAs ? (
        <ViewAs viewer={viewingAs} onLeave={() => setViewingAs(undefined)} />
      ) : (
        <Dialogs>
          <Screen
            header={<Header onViewAs={setViewingAs} />}
            dock={<Dock />}
            aside={<Recap syncs={state.syncs} />}
          />
        </Dialogs>
      )}
      <Trouble state={state} />
    </TableContext>
  );
}

function Trouble({
  state: { stale, storeUp, delay },
}: {
  state: ConnectionState;
}): ReactElement | null {
  if (!stale && storeUp) return null;
  return (
    <p className="trouble" role="alert">
      <Icon name="warning" />
      {stale
        ? `This screen may be out of date. ${delay ?? "Reconnecting…"}`
        : "The server cannot save just now. Moves wait, and go through when it can."}
    </p>
  );
}
