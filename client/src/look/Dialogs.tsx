import {
  createContext,
  Suspense,
  use,
  useCallback,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from "react";
import { Boundary } from "./Boundary.tsx";
import { Dialog } from "./Dialog.tsx";

export interface Closable {
  onClose(): void;
}

type Show = <Props extends Closable>(
  Shown: ComponentType<Props>,
  props: Omit<Props, "onClose">,
) => void;

const ShowContext = createContext<Show>(() => {});

/** Opens a dialog over any that are open already. */
export function useShow(): Show {
  return use(ShowContext);
}

let dialogsShown = 0;

/** Holds the open dialogs, so that each outlives the button that opened it. */
export function Dialogs({ children }: { children: ReactNode }): ReactElement {
  const [open, setOpen] = useState<ReactElement[]>([]);

  const show = useCallback(
    <Props extends Closable>(Shown: ComponentType<Props>, props: Omit<Props, "onClose">): void => {
      const onClose = (): void => setOpen((all) => all.filter((other) => other !== dialog));
      const dialog = (
        <Boundary
          key={dialogsShown++}
          frame={(apology) => (
            <Dialog title="Something went wrong" onClose={onClose}>
              {apology}
            </Dialog>
          )}
        >
          <Suspense>
            <Shown {...({ ...props, onClose } as Props)} />
          </Suspense>
        </Boundary>
      );
      setOpen((all) => [...all, dialog]);
    },
    [],
  );

  return (
    <ShowContext value={show}>
      {children}
      {open}
    </ShowContext>
  );
}
