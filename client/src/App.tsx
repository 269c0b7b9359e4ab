import { lazy, Suspense, type ReactElement } from "react";
import { Route, Switch } from "wouter";
import { EncounterPage } from "./joining/EncounterPage.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { Boundary } from "./look/Boundary.tsx";
import { DeadEnd, Page } from "./look/Page.tsx";
import { Toasts } from "./look/Toasts.tsx";

const LabPage = lazy(() => import("./lab/LabPage.tsx"));
const ReplayPage = lazy(() => import("./replay/ReplayPage.tsx"));
const ReplayFilePage = lazy(() => import("./replay/ReplayFilePage.tsx"));

export function App(): ReactElement {
  return (
    <Boundary frame={(apology) => <Page title="Something went wrong">{apology}</Page>}>
      <Suspense fallback={<Page title="Loading…" />}>
        <Switch>
          <Route path="/" component={Lobby} />
          <Route path="/lab" component={LabPage} />
          <Route path="/replay" component={ReplayFilePage} />
          <Route path="/e/:id/replay">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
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
