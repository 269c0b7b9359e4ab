import { useEffect, useState, type ReactElement } from "react";
import { Link } from "wouter";
import { navigate, useHistoryState } from "wouter/use-browser-location";
import { config } from "zod";
import type { Reply } from "../connection/api.ts";
import { Notice } from "../look/Notice.tsx";
import { DeadEnd, Page } from "../look/Page.tsx";
import { FileButton } from "../sheet/FileButton.tsx";
import type { Reel } from "./reel.ts";
import { Theatre } from "./Theatre.tsx";
import { usePlayback } from "./usePlayback.ts";

const UNREADABLE: Reply<never> = {
  ok: false,
  problem: { code: "malformed", message: "The file could not be read. Choose it again." },
};

async function openReplay(file: File): Promise<Reply<Reel>> {
  // Before any schema is built: zod would try `eval`, which the page's policy forbids.
  config({ jitless: true });
  const { readReplay } = await import("./file-reel.ts");
  return readReplay(await file.text());
}

/** Plays the file that the history's entry holds. It never leaves the browser. */
export default function ReplayFilePage(): ReactElement {
  const held = useHistoryState<unknown>();
  const file = held instanceof File ? held : undefined;
  const [opened, setOpened] = useState<{ file: File; reel: Reply<Reel> }>();
  useEffect(() => {
    if (!file) return;
    void openReplay(file)
      .catch(() => UNREADABLE)
      .then((reel) => setOpened({ file, reel }));
  }, [file]);

  const reel = opened?.file === file ? opened?.reel : undefined;
  if (reel?.ok) {
    if (reel.value.outline.moments > 0) return <FileTheatre reel={reel.value} />;
    return <DeadEnd title="Nothing to replay">It was saved before the fight began.</DeadEnd>;
  }
  return (
    <Page title={file && !reel ? "Opening the replay…" : "Watch a replay"}>
      {reel && <Notice tone="bad">{reel.problem.message}</Notice>}
      <FileButton onFile={(state) => navigate("/replay", { state, replace: true })}>
        Choose a replay file
      </FileButton>
    </Page>
  );
}

const noPictures = async (): Promise<Response> => new Response(null, { status: 404 });

function FileTheatre({ reel }: { reel: Reel }): ReactElement {
  const tools = (
    <Link href="/" className="button quiet">
      Close
    </Link>
  );
  const playback = usePlayback(reel, 0);
  return <Theatre id="file" request={noPictures} reel={reel} playback={playback} tools={tools} />;
}
