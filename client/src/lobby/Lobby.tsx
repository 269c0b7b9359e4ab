import type { RulesetInfo, RulesetSummary, ServerInfo } from "@riposte/shared/protocol";
import { lazy, Suspense, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { isInstalled } from "../browser/installed.ts";
import { readStored, writeStored } from "../browser/storage.ts";
import { callApi, readReply } from "../connection/api.ts";
import { createEncounter, enterCreated } from "../connection/create-encounter.ts";
import { createKey, knownCampaigns, saveCreateKey } from "../connection/saved-tokens.ts";
import { useReply } from "../connection/useReply.ts";
import { PasteLink } from "../joining/PasteLink.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialogs, useShow } from "../ui/Dialogs.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Brand, useTitle } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { ThemeSelect } from "../ui/ThemeSelect.tsx";
import { toast } from "../ui/Toasts.tsx";
import { KnownEncounters } from "./KnownEncounters.tsx";
import { OpenFile } from "./OpenFile.tsx";
import "./lobby.css";

const NewEncounterDialog = lazy(() => import("./NewEncounterDialog.tsx"));
const KnownCampaigns = lazy(() => import("../campaign/KnownCampaigns.tsx"));
const PreparedEncounters = lazy(() => import("../library/PreparedEncounters.tsx"));

export function Lobby(): ReactElement {
  const info = useReply<ServerInfo>("/info");
  const games = useReply<RulesetSummary[]>("/ruleset-summaries");
  useTitle("Riposte");
  // Whoever has a campaign has most likely come for it.
  const [hasCampaign] = useState(() => knownCampaigns().length > 0);
  const campaigns = games?.ok && (
    <Suspense>
      <KnownCampaigns games={games.value} />
    </Suspense>
  );

  return (
    <Dialogs>
      <div className="lobby">
        <header className="labelled">
          <Brand />
          <ThemeSelect />
        </header>
        <main>
          <div className="lobby-pitch">
            <h1>Nobody asks whose turn it is.</h1>
            <p>
              Open a fight and send one link. Riposte keeps the order, asks each player only for
              what they may do now, explains every roll and forgets nothing.
            </p>
          </div>
          {isInstalled() && <PasteLink />}
          {!games && (
            <p className="muted" role="status">
              Fetching the games…
            </p>
          )}
          {games?.ok === false && <Notice tone="bad">{games.problem.message}</Notice>}
          {games?.ok && (
            <>
              {hasCampaign && campaigns}
              <Games
                games={games.value}
                keyRequired={info?.ok === true && info.value.createKeyRequired}
              />
              {!hasCampaign && campaigns}
              <Suspense>
                <KnownEncounters games={games.value} />
              </Suspense>
              <Suspense>
                <PreparedEncounters onCreated={enterCreated} />
              </Suspense>
              <OpenFile />
            </>
          )}
        </main>
        <footer className="muted small">{info?.ok && `Riposte ${info.value.version}`}</footer>
      </div>
    </Dialogs>
  );
}

function Games({
  games,
  keyRequired,
}: {
  games: RulesetSummary[];
  keyRequired: boolean;
}): ReactElement {
  const show = useShow();
  const [picked, setPicked] = useState(readStored<string>("game"));
  const game = games.find(({ id }) => id === picked) ?? games[0];
  if (!game) return <Notice tone="bad">This server has no games.</Notice>;

  const playSample = async (): Promise<void> => {
    const refusal = await createEncounter({
      ruleset: game.id,
      name: "Sample fight",
      sample: true,
      solo: true,
    });
    if (refusal) toast(refusal.message, "bad");
  };

  const beginNew = async (): Promise<void> => {
    const reply = await readReply<RulesetInfo>(callApi(`/rulesets/${game.id}`));
    if (reply.ok) show(NewEncounterDialog, { game: reply.value });
    else toast(reply.problem.message, "bad");
  };

  return (
    <section className="stack">
      <h2 id="pick-a-game">Pick a game</h2>
      <div className="games" role="radiogroup" aria-labelledby="pick-a-game">
        {games.map(({ id, name, summary }) => (
          <label key={id} className="game card">
            <input
              type="radio"
              name="game"
              checked={id === game.id}
              onChange={() => {
                setPicked(id);
                writeStored("game", id);
              }}
            />
            <b>{name}</b>
            <span className="muted">{summary}</span>
          </label>
        ))}
      </div>
      {keyRequired && <CreateKey />}
      <div className="lobby-start">
        <Button tone="primary" icon="swords" onClick={playSample}>
          Play a sample fight
        </Button>
        <Button icon="plus" onClick={beginNew}>
          New encounter
        </Button>
      </div>
      <p className="muted">
        Or try it in <Link href={`/lab?game=${game.id}`}>the lab</Link>, which plays a fight
        hundreds of times to show how deadly it is.
      </p>
    </section>
  );
}

function CreateKey(): ReactElement {
  const [key, setKey] = useState(createKey() ?? "");
  return (
    <TextField
      label="Create key"
      hint="This server asks for a key before it opens an encounter. Whoever runs it can give you one."
      type="password"
      value={key}
      onChange={(typed) => {
        setKey(typed);
        saveCreateKey(typed.trim());
      }}
    />
  );
}
