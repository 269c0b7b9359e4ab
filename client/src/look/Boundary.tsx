import { Component, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Page } from "./Page.tsx";

/** Catches a fault in drawing, or a part of the client that failed to load. */
export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  override render(): ReactNode {
    if (!this.state.fault) return this.props.children;
    return (
      <Page title="This screen has failed">
        <p>The fight is safe on the server. Reload to go back to it.</p>
        <p className="muted small">{this.state.fault}</p>
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Page>
    );
  }
}
