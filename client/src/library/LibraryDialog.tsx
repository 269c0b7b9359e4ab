import type { KeptCharacter } from "@riposte/shared/protocol";
import { preparedFrom, recruitProblems, splitCount } from "@riposte/shared/roster";
import { useState, type ReactElement } from "react";
import { useCampaignLibrary } from "../connection/campaign-library.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { SheetValues } from "../sheet/SheetSummary.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Check, Field } from "../ui/Field.tsx";
import { Tag } from "../ui/Notice.tsx";
import { Portrait } from "../ui/Portrait.tsx";
import { toast } from "../ui/Toasts.tsx";
import { AbilityWords, Carried } from "./AbilityWords.tsx";
import { keptFrom, takenOut } from "./kept-characters.ts";
import {
  keepCharacters,
  keepEncounter,
  matchesSearch,
  removeFromLibrary,
  useLibrary,
} from "./library-storage.ts";
import { KeptWounds, LibraryTransfer, Remove } from "./LibraryControls.tsx";
import { KeepMap } from "./KeepMap.tsx";
import { MoveIn } from "./MoveIn.tsx";

export default function LibraryDialog({ onClose }: { onClose(): void }): ReactElement {
  const { view, ruleset } = useEncounter();
  const characters = useLibrary().characters.filter((kept) => kept.ruleset === view.ruleset);
  const inCampaign = useCampaignLibrary() !== undefined;
  const [search, setSearch] = useState("");
  const { name: words, count } = splitCount(search.trim());
  const shown = characters.filter(({ name, side }) => matchesSearch(words, [name, side]));

  return (
    <Dialog title="Library" onClose={onClose}>
      <div className="stack">
        <Field label={`Search your characters for ${ruleset.name}`}>
          <input
            type="search"
            data-autofocus
            placeholder={view.you.role === "gm" ? "Thug, or 6 x Thug" : undefined}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </Field>
        {shown.length === 0 && (
          <p className="muted">
            {characters.length > 0 ? "None has that name." : "None kept yet."}
          </p>
        )}
        <ul className="library-list" aria-label="Kept characters">
          {shown.map((character) => (
            <Kept key={character.name} character={character} count={count} />
          ))}
        </ul>
        <KeptAbilities search={words} />
        <KeepFromTable />
        <KeepMap />
        <MoveIn ruleset={view.ruleset} />
        <p className="muted small">
          {inCampaign
            ? "The library lives in the campaign. Only its GMs see it, on any device."
            : "The library lives in this browser. Export it for a backup, or to take it elsewhere."}
        </p>
        <div className="row">
          <LibraryTransfer />
        </div>
      </div>
    </Dialog>
  );
}

function Kept({ character, count }: { character: KeptCharacter; count?: number }): ReactElement {
  const gm = useEncounter().view.you.role === "gm";
  const command = useCommand();
  const [typed, setTyped] = useState<string>();
  const [wounded, setWounded] = useState(true);
  const {
    name,
    side,
    hidden,
    sheet = {},
    pools,
    traits,
    abilities,
    furtherPools,
    size,
    portrait,
  } = character;
  const howMany = typed ?? String(count ?? character.count ?? 1);
  const recruit = takenOut(character, { count: Number(howMany), wounded });

  async function add(): Promise<void> {
    const problem = recruitProblems(recruit).count;
    if (problem) return toast(problem, "bad");
    if (await command({ type: "add", combatants: [{ ...recruit, stored: true }] })) {
      toast(`Added ${recruit.count} × ${recruit.name}.`, "good");
    }
  }

  async function propose(): Promise<void> {
    const beside = { traits, abilities, furtherPools, size, portrait, pools: recruit.pools };
    if (await command({ type: "proposeCharacter", name, sheet, ...beside })) {
      toast("Sent to the GM to accept.", "good");
    }
  }

  return (
    <li className="library-character">
      <details>
        <summary>
          <Portrait src={portrait} /> {name} {side && <Tag>{side}</Tag>}{" "}
          {hidden && <Tag tone="secret">hidden</Tag>}
        </summary>
        <SheetValues sheet={sheet} traits={traits} />
        <Carried {...character} />
      </details>
      {gm && (
        <input
          aria-label={`How many of ${name}`}
          inputMode="numeric"
          value={howMany}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <Button small label={`${gm ? "Add" : "Bring"} ${name}`} onClick={gm ? add : propose}>
        {gm ? "Add" : "Bring"}
      </Button>
      <Remove name={name} onRemove={() => removeFromLibrary("characters", character)} />
      <KeptWounds pools={pools} checked={wounded} onChange={setWounded} />
    </li>
  );
}

function KeptAbilities({ search }: { search: string }): ReactElement | null {
  const { id, vocabulary } = useEncounter().ruleset;
  const shown = useLibrary().abilities.filter(
    ({ ruleset, name }) => ruleset === id && matchesSearch(search, [name]),
  );
  if (shown.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>Abilities</h3>
      <p className="muted small">They are offered wherever you add an ability.</p>
      <ul className="library-list" aria-label="Kept abilities">
        {shown.map((kept) => (
          <li key={kept.name} className="labelled">
            <AbilityWords ability={kept} words={vocabulary} />
            <Remove name={kept.name} onRemove={() => removeFromLibrary("abilities", kept)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function KeepFromTable(): ReactElement | null {
  const { view } = useEncounter();
  const [wounds, setWounds] = useState(false);
  const [chosen, setChosen] = useState("");
  const known = view.combatants.filter(({ numbers, withdrawn }) => numbers && !withdrawn);
  if (known.length === 0) return null;

  const keep = (): void =>
    keepCharacters(
      view.ruleset,
      known
        .filter(({ id }) => chosen === "" || id === chosen)
        .map((combatant) => keptFrom(combatant, wounds)),
    );

  return (
    <section className="stack tight">
      <h3>Keep from this encounter</h3>
      <Check
        label="With their wounds"
        hint={
          wounds
            ? "Spent points are kept too."
            : "Otherwise, any wounds that the library has for them stay as they are."
        }
        checked={wounds}
        onChange={setWounds}
      />
      <div className="row">
        <select
          aria-label="Whom to keep"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">Every character</option>
          {known.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Button onClick={keep}>Keep</Button>
        {view.you.role === "gm" && (
          <Button icon="map" onClick={() => keepEncounter(preparedFrom(view, wounds), view.board)}>
            Keep the whole encounter
          </Button>
        )}
      </div>
    </section>
  );
}
