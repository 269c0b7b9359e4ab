import type { Problem } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { useEncounter } from "../encounter/context.ts";
import type { Closable } from "../ui/Dialogs.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Select } from "../ui/Select.tsx";
import { toast } from "../ui/Toasts.tsx";

const DEADLINES = [
  { id: "0", label: "No deadline" },
  { id: "43200", label: "12 hours" },
  { id: "86400", label: "1 day" },
  { id: "172800", label: "2 days" },
  { id: "259200", label: "3 days" },
  { id: "604800", label: "A week" },
];

export function PlayByPostDialog({ onClose }: Closable): ReactElement {
  const { view, send } = useEncounter();
  const [deadline, setDeadline] = useState(
    DEADLINES.find(({ id }) => Number(id) === view.settings.choiceSeconds)?.id ?? "0",
  );
  async function apply(): Promise<Problem | undefined> {
    const seconds = Number(deadline) || null;
    const settings = { choiceSeconds: seconds, reactionSeconds: seconds };
    const refusal = await send({ type: "settings", settings, byPost: true });
    if (!refusal) toast("This fight is set for play by post.");
    return refusal;
  }
  return (
    <FormDialog title="Play by post" verb="Play by post" onSubmit={apply} onClose={onClose}>
      <p>For a fight that is played over days, so that it waits for people less often.</p>
      <p>
        Notices are turned on. They also ask everyone to draft a declaration at once, in a game that
        has declarations. The fight moves on by itself, with no wait for you before the dice, and
        rulings take their default.
      </p>
      <p>
        Everyone now in the fight gets <b>standing orders</b> for defences and other reactions,
        unless they have their own. Players can change theirs. Do this again after you add foes.
      </p>
      <Select
        label="Time for each move"
        hint="When a player’s time is up, the default is taken, even with nobody connected."
        value={deadline}
        choices={DEADLINES}
        onChange={setDeadline}
      />
    </FormDialog>
  );
}
