import { LIBRARY_KINDS } from "@riposte/shared/campaign";
import type { LibraryKind } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useCampaignLibrary } from "../connection/campaign-library.ts";
import { LibraryTransfer, Remove } from "../library/LibraryControls.tsx";
import { MoveIn } from "../library/MoveIn.tsx";
import { Button } from "../ui/Button.tsx";
import { Portrait } from "../ui/Portrait.tsx";
import { useCampaign } from "./context.ts";
import { usePlanning } from "./Fights.tsx";

const HEADINGS: Record<LibraryKind, string> = {
  characters: "Characters",
  encounters: "Prepared encounters",
  abilities: "Abilities",
  ruleSets: "House rules",
  maps: "Maps",
};

export function Library(): ReactElement | null {
  const { ruleset } = useCampaign().campaign;
  const open = useCampaignLibrary();
  const planNext = usePlanning();
  if (!open) return null;

  const remove = (kind: LibraryKind, gone: { name: string; ruleset: string }): void =>
    void open.source.change(
      (library) => ({
        [kind]: library[kind].filter(
          (item) => item.name !== gone.name || item.ruleset !== gone.ruleset,
        ),
      }),
      `Removed ${gone.name} from the library.`,
    );

  return (
    <section className="stack" aria-label="Library">
      <h2>Library</h2>
      <p className="muted">
        Only GMs see this. Add to it, and take from it, with <b>Menu › Library</b> in any of the
        fights.
      </p>
      <MoveIn ruleset={ruleset} />
      <div className="card">
        {LIBRARY_KINDS.map((kind) => (
          <details key={kind}>
            <summary>
              {HEADINGS[kind]} ({open.contents[kind].length})
            </summary>
            <ul className="campaign-list" aria-label={HEADINGS[kind]}>
              {open.contents[kind].map((item) => (
                <li key={`${item.ruleset} ${item.name}`} className="row">
                  {"portrait" in item && <Portrait src={item.portrait} />}
                  <span className="grow">
                    {item.name}{" "}
                    {item.ruleset !== ruleset && <span className="muted">for another game</span>}
                  </span>
                  {kind === "encounters" && item.ruleset === ruleset && (
                    <Button
                      small
                      label={`Play next: ${item.name}`}
                      onClick={() => planNext(item.name)}
                    >
                      Play next
                    </Button>
                  )}
                  <Remove name={item.name} onRemove={() => remove(kind, item)} />
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
      <div className="row">
        <LibraryTransfer />
      </div>
    </section>
  );
}
