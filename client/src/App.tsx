import { Suspense, type ReactElement } from "react";
import { Route, Switch } from "wouter";
import { EncounterPage } from "./joining/EncounterPage.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { Boundary } from "./look/Boundary.tsx";
import { DeadEnd, Page } from "./look/Page.tsx";
import { Toasts } from "./look/Toasts.tsx";

export function App(): ReactElement {
  return (
    <Boundary frame={(apology) => <Page title="Something went wrong">{apology}</Page>}>
      <Suspense fallback={<Page title="Loading…" />}>
        <Switch>
          <Route path="/" component={Lobby} />
          <Route path="/e/:id">{({ id }) => <EncounterPage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd title="No such page">Check that the whole link was copied.</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
      <Toasts />
    </Boundary>
  );
}
