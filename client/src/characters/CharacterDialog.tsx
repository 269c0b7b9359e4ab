import type { CombatantView } from "@riposte/shared/protocol";
import { recruitProblems, splitCount } from "@riposte/shared/roster";
import { useEffect, useId, useRef, useState, type ReactElement } from "react";
import AbilitiesField from "../abilities/AbilitiesField.tsx";
import type { Missing } from "../abilities/keys.ts";
import { useEncounter } from "../encounter/context.ts";
import { KeptWounds } from "../library/LibraryControls.tsx";
import { keepCharacters } from "../library/library-storage.ts";
import { SchemaForm } from "../sheet/SchemaForm.tsx";
import { Stats } from "../sheet/SheetSummary.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Check, Field } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { toast } from "../ui/Toasts.tsx";
import {
  draftOf,
  intentFor,
  picked,
  poolProblems,
  recruitFrom,
  supplied,
  type Draft,
} from "./character-draft.ts";
import { PoolFields } from "./PoolFields.tsx";
import { StartFrom } from "./StartFrom.tsx";
import { TokenFields } from "./TokenFields.tsx";
import { TraitFields } from "./TraitFields.tsx";
import { useSheetCheck } from "./useSheetCheck.ts";

interface CharacterDialogProps {
  combatant?: CombatantView;
  /** It opens on a new row for this trait or pool. */
  missing?: Missing;
  atAbilities?: boolean;
  onClose(): void;
}

export default function CharacterDialog({
  combatant,
  missing,
  atAbilities,
  onClose,
}: CharacterDialogProps): ReactElement {
  const { view, ruleset, send } = useEncounter();
  const [began, setBegan] = useState(() => draftOf(combatant));
  const [draft, setDraft] = useState(missing ? supplied(began, missing) : began);
  const [tried, setTried] = useState(missing !== undefined);
  const [unfolded, setUnfolded] = useState(atAbilities ?? false);
  const [refusal, setRefusal] = useState<string>();
  const { check, confirm } = useSheetCheck(draft.sheet);
  const form = useRef<HTMLFormElement>(null);
  const formId = useId();
  const gm = view.you.role === "gm";
  const adding = gm && !combatant;
  const recruit = recruitFrom(draft, adding);
  const problems = recruitProblems(recruit);
  const change = (part: Partial<Draft>): void => setDraft((old) => ({ ...old, ...part }));

  const isSound = Object.keys(problems).length + poolProblems(draft.furtherPools).length === 0;
  const { abilities, traits, furtherPools, portrait, size } = draft;
  const hasExtras =
    abilities.length + traits.length + furtherPools.length > 0 || !!portrait || size > 1;
  const owner = {
    id: combatant?.id,
    name: recruit.name || "This character",
    traits: [
      ...((check?.ok ? check : combatant?.numbers)?.namedTraits ?? []),
      ...draft.traits.map(({ name }) => name.trim()),
    ].filter(Boolean),
    pools: [
      ...(check?.ok ? check.pools : ruleset.vocabulary.pools),
      ...draft.furtherPools.map(({ name }) => ({ key: name.trim(), label: name.trim() })),
    ].filter(({ key }) => key),
  };

  useEffect(() => {
    if (missing) focusOn(form.current, "[aria-invalid]");
    if (atAbilities) focusOn(form.current, ".character-abilities .row:last-child > button");
  }, [missing, atAbilities]);

  function supply(lacking: Missing): void {
    setDraft((old) => supplied(old, lacking));
    setTried(true);
    requestAnimationFrame(() => focusOn(form.current, "[aria-invalid]"));
  }

  async function sound(): Promise<boolean> {
    setTried(true);
    if ((await confirm()) && isSound && recruit.traits) return true;
    requestAnimationFrame(() => focusOn(form.current, "[aria-invalid]"));
    return false;
  }

  async function submit(again: boolean): Promise<void> {
    if (!(await sound())) return;
    const refused = await send(intentFor(recruit, view, began, combatant));
    setRefusal(refused?.message);
    if (refused) return;
    if (!gm) toast("Sent to the GM to accept.", "good");
    if (!again) return onClose();
    toast(`Added ${recruit.name}.`, "good");
    const { side, hidden, playable } = draft;
    const next = { ...draftOf(undefined), side, hidden, playable };
    setBegan(next);
    setDraft(next);
    setTried(false);
    focusOn(form.current, "[data-autofocus]");
  }

  async function keep(): Promise<void> {
    const {
      count: _count,
      hidden: _hidden,
      playable: _playable,
      automatic: _automatic,
      ...kept
    } = recruit;
    if (await sound()) keepCharacters(view.ruleset, [kept]);
  }

  const footer = (
    <>
      {refusal && (
        <div className="sheet-line">
          <Notice tone="bad">{refusal}</Notice>
        </div>
      )}

      {adding && <Button onClick={() => submit(true)}>Add, then another</Button>}
      <Button
        type="submit"
        form={formId}
        tone="primary"
        // Enter in a field clicks this button too, which takes one click at a time.
        onClick={() => submit(false)}
      >
        {gm ? (combatant ? "Save" : "Add") : "Send to the GM"}
      </Button>
    </>
  );

  const title = combatant ? `Edit ${combatant.name}` : gm ? "Add a combatant" : "Bring a character";
  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      unsaved={JSON.stringify(draft) !== JSON.stringify(began)}
      footer={footer}
    >
      <form ref={form} id={formId} className="stack" onSubmit={(event) => event.preventDefault()}>
        <StartFrom onPick={(chosen) => change(picked(chosen, draft, combatant !== undefined))}>
          <Button icon="book" onClick={keep}>
            Keep in library
          </Button>
        </StartFrom>
        <Identity draft={draft} adding={adding} problems={tried ? problems : {}} change={change} />
        <KeptWounds
          pools={draft.pools}
          checked={draft.wounded}
          onChange={(wounded) => change({ wounded })}
        />
        <p className="muted small">
          A name is enough. Whatever you leave blank takes its default, shown in <i>grey italics</i>
          .
        </p>
        <SchemaForm
          schema={ruleset.sheet}
          value={draft.sheet}
          onChange={(sheet) => change({ sheet })}
          problems={check?.ok === false ? check.problems : []}
        />
        <details
          open={unfolded || hasExtras}
          onToggle={(event) => setUnfolded(event.currentTarget.open)}
        >
          <summary className="sheet-more">
            Abilities, portrait, size, further traits and pools
          </summary>
          <div className="stack">
            <TokenFields draft={draft} onChange={change} />
            <TraitFields
              traits={draft.traits}
              showProblems={tried}
              onChange={(traits) => change({ traits })}
            />
            <PoolFields
              pools={draft.furtherPools}
              showProblems={tried}
              onChange={(furtherPools) => change({ furtherPools })}
            />
            <fieldset className="sheet-part character-abilities">
              <legend>Abilities</legend>
              <AbilitiesField
                ruleset={ruleset}
                owner={owner}
                abilities={draft.abilities}
                onChange={(abilities) => change({ abilities })}
                onSupply={supply}
              />
            </fieldset>
          </div>
        </details>
        <section className="sheet-derived" aria-label="Worked out from the sheet" tabIndex={0}>
          {check?.ok === false && <p className="field-problem">Mend the marked fields.</p>}
          {check?.ok && (
            <Stats
              stats={[
                ...check.pools
                  .filter(({ spare }) => !spare)
                  .map(({ label, max }) => ({ label, value: max })),
                ...check.derived,
              ]}
            />
          )}
        </section>
      </form>
    </Dialog>
  );
}

function focusOn(form: HTMLFormElement | null, selector: string): void {
  form?.querySelector<HTMLElement>(selector)?.focus();
}

interface IdentityProps {
  draft: Draft;
  adding: boolean;
  problems: ReturnType<typeof recruitProblems>;
  change(part: Partial<Draft>): void;
}

function Identity({ draft, adding, problems, change }: IdentityProps): ReactElement {
  const { view } = useEncounter();
  const sidesId = useId();
  const gm = view.you.role === "gm";
  const input = (key: "name" | "side" | "count", extra: object): ReactElement<object> => (
    <input
      autoComplete="off"
      value={draft[key]}
      onChange={({ target }) => change({ [key]: target.value })}
      {...extra}
    />
  );
  return (
    <div className="sheet-fields">
      <Field label="Name" className="sheet-wide" problem={problems.name}>
        {input("name", { "data-autofocus": true })}
      </Field>
      {adding && (
        <Field label="How many" problem={problems.count}>
          {input("count", {
            inputMode: "numeric",
            placeholder: String(splitCount(draft.name).count ?? 1),
          })}
        </Field>
      )}
      {gm && (
        <>
          <Field label="Side" className="sheet-wide" problem={problems.side}>
            {input("side", { list: sidesId })}
          </Field>
          <datalist id={sidesId}>
            {[...new Set(view.combatants.map(({ side }) => side))].map((side) => (
              <option key={side} value={side} />
            ))}
          </datalist>
          <div className="row sheet-line">
            <Check
              label="A player may take it"
              checked={draft.playable}
              onChange={(playable) => change({ playable })}
            />
            {adding && (
              <Check
                label="Hidden from the players"
                checked={draft.hidden}
                onChange={(hidden) => change({ hidden })}
              />
            )}
          </div>
        </>
      )}
    </div>
  );
}
