import type { Recruit } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { useEncounter } from "../encounter/context.ts";
import { Button } from "../ui/Button.tsx";
import { Check } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { hasWounds, poolsInWords } from "./kept-characters.ts";
import { downloadLibrary, useLibrary } from "./library-storage.ts";
import "./library.css";

export function isEmpty(library: ReturnType<typeof useLibrary>): boolean {
  return !Object.values(library).some((list) => Array.isArray(list) && list.length > 0);
}

export function LibraryTransfer(): ReactElement {
  const library = useLibrary();
  return (
    <>
      <FileButton
        // The file's schema brings zod with it, which the first load does without.
        onFile={async (file) => (await import("./library-file.ts")).importLibrary(file)}
      >
        Import a library
      </FileButton>
      {!isEmpty(library) && (
        <Button icon="download" onClick={() => downloadLibrary(library, "riposte-library")}>
          Export the library
        </Button>
      )}
    </>
  );
}

interface RemoveProps {
  name: string;
  onRemove(): void;
}

/** Asks twice, since the library has no undo. */
export function Remove({ name, onRemove }: RemoveProps): ReactElement {
  const [armed, setArmed] = useState(false);
  return (
    <Button
      small
      icon="trash"
      tone={armed ? "danger" : "quiet"}
      label={armed ? `Really remove ${name}` : `Remove ${name}`}
      onClick={armed ? onRemove : () => setArmed(true)}
      onBlur={() => setArmed(false)}
    >
      {armed && "Really remove"}
    </Button>
  );
}

interface KeptWoundsProps {
  pools: Recruit["pools"];
  checked: boolean;
  onChange(checked: boolean): void;
}

export function KeptWounds({ pools = {}, ...tick }: KeptWoundsProps): ReactElement | null {
  const { view } = useEncounter();
  return hasWounds({ pools }) ? (
    <Check label="Carry its wounds in" hint={poolsInWords(view, pools)} {...tick} />
  ) : null;
}
