import type { Problem, View } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { TableContext, useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { Dialogs } from "../look/Dialogs.tsx";
import { Icon } from "../look/Icon.tsx";
import { Page } from "../look/Page.tsx";
import { Dock } from "../table/Dock.tsx";
import { Screen } from "../table/Screen.tsx";
import { useFetched } from "../table/useFetched.ts";
import "../table/masthead.css";

const ONLY_LOOKING: Problem = {
  code: "forbidden",
  message: "You are only looking. Go back to your desk to act.",
};

/** The server's own view for a seat, or for "watcher", fetched again whenever the GM's changes. */
export function ViewAs({ viewer, onLeave }: { viewer: string; onLeave(): void }): ReactElement {
  const table = useTable();
  const { view } = table;
  const theirs = useFetched<View>(`/view?as=${viewer}`, view);

  const leave = (
    <Button tone="primary" onClick={onLeave}>
      Back to my desk
    </Button>
  );
  if (!theirs?.ok)
    return <Page title={theirs?.problem.message ?? "Borrowing their eyes…"}>{leave}</Page>;

  const header = (
    <header className="masthead">
      <h1 className="grow one-line">
        <Icon name="eye" /> Viewing as{" "}
        {view.seats.find(({ id }) => id === viewer)?.name ?? "a spectator"}
      </h1>
      {leave}
    </header>
  );
  return (
    <TableContext
      value={{
        ...table,
        view: theirs.value,
        readOnly: true,
        send: () => Promise.resolve(ONLY_LOOKING),
      }}
    >
      <Dialogs>
        <Screen header={header} dock={<Dock />} />
      </Dialogs>
    </TableContext>
  );
}
