import {
  applies,
  changedControls,
  controlsOf,
  standingIn,
  type Control,
} from "@riposte/shared/house-rules";
import { lazy, type ReactElement } from "react";
import { Controls, type Editing } from "../rules/Controls.tsx";
import { Button } from "../ui/Button.tsx";
import { useShow } from "../ui/Dialogs.tsx";
import { SetPicker } from "./SetPicker.tsx";

const DraftRulesDialog = lazy(() => import("./DraftRulesDialog.tsx"));

interface RuleOptionsProps extends Editing {
  /** Those that the form shows by itself. */
  except?: readonly Control[];
}

/** The few options that most tables choose between, and the way to all the others. */
export function OptionFields({ except = [], ...editing }: RuleOptionsProps): ReactElement {
  const { game, options } = editing;
  const show = useShow();
  const usual = controlsOf(game).filter(
    (control) => !control.rare && applies(game, control, options),
  );
  const others = changedControls(game, options).filter((control) => !usual.includes(control));
  const changed = others.length + standingIn(options).length;
  return (
    <div className="stack">
      <SetPicker {...editing} />
      <Controls {...editing} controls={usual.filter((control) => !except.includes(control))} />
      <div className="row">
        <Button small icon="book" onClick={() => show(DraftRulesDialog, editing)}>
          All rules and numbers{changed > 0 && ` (${changed} changed)`}
        </Button>
      </div>
    </div>
  );
}

export function RuleOptions(props: RuleOptionsProps): ReactElement {
  return (
    <details>
      <summary>Options and house rules</summary>
      <OptionFields {...props} />
    </details>
  );
}
