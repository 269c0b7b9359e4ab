import { useState, type ReactElement } from "react";
import { readReply, UNREACHABLE } from "../connection/api.ts";
import { useTable, type Table } from "../connection/table-context.ts";
import { Dialog } from "../look/Dialog.tsx";
import type { Closable } from "../look/Dialogs.tsx";
import { Bench } from "./Bench.tsx";

async function logOf(request: Table["request"]): Promise<string> {
  const response = await request("/log").catch(() => undefined);
  if (response?.ok) return response.text();
  const reply = response && (await readReply(Promise.resolve(response)));
  throw new Error((reply?.ok === false ? reply.problem : UNREACHABLE).message);
}

export default function LabDialog({ onClose }: Closable): ReactElement {
  const { request, ruleset } = useTable();
  const [source] = useState(() => (): Promise<string> => logOf(request));
  return (
    <Dialog title="How deadly is this fight?" wide onClose={onClose}>
      <div className="stack">
        <p className="muted">
          Play a copy of this fight many times, on this device. The table sees nothing, and nothing
          at it changes.
        </p>
        <Bench source={source} games={[ruleset]} />
      </div>
    </Dialog>
  );
}
