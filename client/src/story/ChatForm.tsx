import { BOUNDS } from "@riposte/shared/protocol";
import { useId, useState, type ReactElement } from "react";
import { readingOf } from "../dice/reading.ts";
import { RollField } from "../dice/RollField.tsx";
import { isGm } from "../encounter/combatants.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { Button } from "../ui/Button.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { useKept } from "../ui/useKept.ts";

const ROLL = /^\s*\/(?:r|roll|gmroll)\s/i;

export function ChatForm(): ReactElement {
  const { id, view, ruleset } = useEncounter();
  const show = useShow();
  const readingId = useId();
  const command = useCommand();
  const [text = "", setText] = useKept<string>(`message.${id}`);
  const [to, setTo] = useKept<string>(`reader.${id}`);
  const [begun, setBegun] = useState(false);
  const readers = [
    { id: "gm", name: isGm(view) ? "GMs" : "the GM" },
    ...view.seats.filter((seat) => seat.id !== view.you.seat),
  ];
  // The choice stays and is refused, since falling back to everyone would give a secret away.
  if (to && !readers.some((reader) => reader.id === to))
    readers.push({ id: to, name: "someone who has left" });

  const { hint, problem } = ROLL.test(text)
    ? readingOf(text.replace(ROLL, ""), ruleset.handRoll)
    : {};

  async function say(): Promise<void> {
    if (!text.trim()) return;
    setText("");
    if (!(await command({ type: "chat", text, to }))) setText((since) => since || text);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void say();
      }}
    >
      <p id={readingId} className={problem ? "field-problem" : "muted small"}>
        {problem ?? hint}
      </p>
      {(begun || to) && (
        <div className="chat-tools">
          <select
            aria-label="Who reads it"
            className={to && "whisper"}
            value={to ?? ""}
            onChange={({ target }) => setTo(target.value || undefined)}
          >
            <option value="">To everyone</option>
            {readers.map((reader) => (
              <option key={reader.id} value={reader.id}>
                Only to {reader.name}
              </option>
            ))}
          </select>
          <Button
            small
            icon="dice"
            label="Pick dice"
            onClick={() => show(ChatRollDialog, { to })}
          />
        </div>
      )}
      <input
        className="grow"
        aria-label="Message"
        aria-describedby={readingId}
        placeholder={to ? "Whisper" : "Say something"}
        autoComplete="off"
        maxLength={BOUNDS.textLength}
        value={text}
        onFocus={() => setBegun(true)}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" icon="forward" label="Send" />
    </form>
  );
}

function ChatRollDialog({ to, onClose }: Closable & { to: string | undefined }): ReactElement {
  const { send } = useEncounter();
  const [dice, setDice] = useState("");
  return (
    <FormDialog
      title={to ? "Roll in secret" : "Roll for all to see"}
      verb="Roll"
      onSubmit={() => send({ type: "chat", text: `/r ${dice}`, to })}
      onClose={onClose}
    >
      <RollField label="Dice" required data-autofocus value={dice} onChange={setDice} />
    </FormDialog>
  );
}
