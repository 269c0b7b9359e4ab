import type { Problem, RulesetInfo } from "@riposte/shared/protocol";
import type { ReactElement, ReactNode } from "react";
import { TableContext, type Table } from "../connection/table-context.ts";
import { useReply } from "../connection/useReply.ts";
import { Dialogs } from "../look/Dialogs.tsx";
import { DeadEnd, Page } from "../look/Page.tsx";
import { useTitle } from "../look/useTitle.ts";
import { Inbox } from "../prompt/Inbox.tsx";
import { useDecisions } from "../prompt/useDecisions.tsx";
import { Masthead } from "../table/Masthead.tsx";
import { Screen } from "../table/Screen.tsx";
import type { Reel } from "./reel.ts";
import { Transport } from "./Transport.tsx";
import type { Playback } from "./usePlayback.ts";
import "./replay.css";

const THE_PAST: Problem = { code: "forbidden", message: "This is a replay: it cannot be changed." };
const INERT = {
  readOnly: true,
  send: async () => THE_PAST,
  preview: async () => ({ error: THE_PAST }),
  ping() {},
  onPing: () => () => {},
} satisfies Partial<Table>;

interface TheatreProps extends Pick<Table, "id" | "request"> {
  reel: Reel;
  playback: Playback;
  /** Buttons for the masthead. */
  tools: ReactNode;
  /** Settings to go under the playback's controls. */
  children?: ReactNode;
}

/** The table as it stood, with the controls of playback where the moves would be. */
export function Theatre({
  id,
  request,
  reel,
  playback,
  tools,
  children,
}: TheatreProps): ReactElement {
  const view = playback.shown?.view;
  const ruleset = useReply<RulesetInfo>(view && `/rulesets/${encodeURIComponent(view.ruleset)}`);
  const problem = ruleset?.ok === false ? ruleset.problem : !view && playback.problem;
  if (problem) return <DeadEnd title="This replay cannot be shown">{problem.message}</DeadEnd>;
  if (!view || !ruleset?.ok) return <Page title="Winding the fight back…" />;

  const dock = (
    <>
      <Transport outline={reel.outline} playback={playback} />
      {children}
      <AskedThen />
    </>
  );
  const header = (
    <ReplayMasthead name={view.name} game={ruleset.value.name}>
      {tools}
    </ReplayMasthead>
  );
  return (
    <TableContext value={{ ...INERT, id, request, view, ruleset: ruleset.value }}>
      <Dialogs>
        <Screen header={header} dock={dock} />
      </Dialogs>
    </TableContext>
  );
}

function ReplayMasthead(props: { name: string; game: string; children: ReactNode }): ReactElement {
  useTitle(`Replay: ${props.name} · Riposte`);
  return (
    <Masthead title={props.name} subtitle={`Replay · ${props.game}`}>
      {props.children}
    </Masthead>
  );
}

function AskedThen(): ReactElement {
  return (
    <div className="replay-prompts">
      <h2 className="eyebrow">Being asked just then</h2>
      <Inbox decisions={useDecisions()}>
        <p className="muted">Nothing, of this viewer.</p>
      </Inbox>
    </div>
  );
}
