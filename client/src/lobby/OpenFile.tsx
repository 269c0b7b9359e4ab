import type { EncounterKeys, ServerInfo } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { navigate } from "wouter/use-browser-location";
import { megabytes } from "../browser/megabytes.ts";
import { callApi, readReply } from "../connection/api.ts";
import { enterCampaign, enterCreated } from "../connection/create-encounter.ts";
import { createKey, saveCreated } from "../connection/saved-tokens.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { Notice } from "../ui/Notice.tsx";
import { toast } from "../ui/Toasts.tsx";

const HEADER_BYTES = 100;

type Imported = EncounterKeys & { name: string; ruleset: string; seats: string[] };

export function OpenFile(): ReactElement {
  const show = useShow();
  const [reading, setReading] = useState<string>();
  const [refusal, setRefusal] = useState<string>();

  async function open(file: File): Promise<string | undefined> {
    const start = await file.slice(0, HEADER_BYTES).text();
    if (/"format":\s*"riposte-replay"/.test(start)) {
      navigate("/replay", { state: file });
      return undefined;
    }
    if (start.includes('"riposte-library"')) {
      await (await import("../library/library-file.ts")).importLibrary(file);
      return undefined;
    }
    const info = await readReply<ServerInfo>(callApi("/info"));
    if (!info.ok) return info.problem.message;
    const { logBytes } = info.value.limits;
    if (file.size > logBytes) {
      return `It is ${megabytes(file.size)}, and this server takes at most ${megabytes(logBytes)}. Whoever runs the server can load it with “riposte import”.`;
    }
    const upload = {
      method: "POST",
      headers: { "Content-Type": "application/x-ndjson" },
      body: file,
    };
    const ofCampaign = start.includes('"riposte-campaign"');
    const path = ofCampaign ? "/campaign-imports" : "/imports?paused=true";
    const reply = await readReply<Imported>(callApi(path, upload, createKey()));
    if (!reply.ok) return reply.problem.message;
    const { name, ruleset, seats } = reply.value;
    if (ofCampaign) {
      enterCampaign(reply.value, name, ruleset);
      if (seats.length > 0)
        toast("A file holds no links. Make a new one for each player, under People.");
      return undefined;
    }
    const enter = (): void => enterCreated(reply.value, name, ruleset);
    saveCreated(reply.value, name, ruleset);
    if (seats.length === 0) enter();
    else show(SeatsNeedLinks, { seats, onEnter: enter });
    return undefined;
  }

  async function choose(file: File): Promise<void> {
    setRefusal(undefined);
    setReading(file.name);
    const cause = await open(file).catch(() => "It could not be read.");
    setReading(undefined);
    setRefusal(cause && `${file.name} was not opened. ${cause}`);
  }

  return (
    <section className="stack">
      <h2>From a file</h2>
      <fieldset className="row" disabled={reading !== undefined}>
        <FileButton onFile={choose}>Open a file</FileButton>
        <p className="muted" role={reading === undefined ? undefined : "status"}>
          {reading === undefined
            ? "A log, a replay, a campaign or a library that Riposte has saved."
            : `Checking ${reading}…`}
        </p>
      </fieldset>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
    </section>
  );
}

function SeatsNeedLinks({
  seats,
  onEnter,
}: Closable & { seats: string[]; onEnter(): void }): ReactElement {
  const footer = (
    <Button tone="primary" onClick={onEnter}>
      Go to the table
    </Button>
  );
  return (
    <Dialog title="The players need new links" onClose={onEnter} footer={footer}>
      <div className="stack">
        <p>
          A log holds no links. Give one to {new Intl.ListFormat("en").format(seats)} from{" "}
          <b>Menu › Seats</b>, so that they keep their characters.
        </p>
        <p>A fight that was under way stays paused until you resume it.</p>
      </div>
    </Dialog>
  );
}
