import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import { classes } from "./classes.ts";
import { Toasts } from "./Toasts.tsx";
import "./Dialog.css";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Whether closing would lose work. If left out: once a field in a form has been changed. */
  unsaved?: boolean;
  /** Buttons that stay in view while the body scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/**
 * Open for as long as it is mounted. A control marked `data-autofocus` gets the focus. The dialog
 * starts below the page's element that is marked `data-stays-in-view`.
 */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, wide, footer, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [typed, setTyped] = useState(false);
  const [asking, setAsking] = useState(false);
  const lastField = useRef<HTMLElement>(null);
  const unsaved = props.unsaved ?? typed;

  useEffect(() => {
    const opener = document.activeElement;
    // Not as that element grows, since no button may move under a finger.
    function place(): void {
      const above = document.querySelector("[data-stays-in-view]")?.getBoundingClientRect();
      dialog.current?.style.setProperty("--uncovered", `${above?.bottom ?? 0}px`);
    }
    // The page lays itself out for its new width only after this event.
    const placeAgain = (): unknown => requestAnimationFrame(place);
    place();
    addEventListener("resize", placeAgain);
    if (dialog.current?.open === false) dialog.current.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      removeEventListener("resize", placeAgain);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function keepEditing(): void {
    setAsking(false);
    lastField.current?.focus();
  }

  function leave(): void {
    if (!unsaved) onClose();
    else if (asking) keepEditing();
    else setAsking(true);
  }

  return (
    <dialog
      ref={dialog}
      className={classes("dialog", wide && "wide")}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        if (event.cancelable) leave();
      }}
      onClose={(event) => {
        if (event.target !== dialog.current) return;
        // A browser does not let a page refuse Esc, or a phone's Back, twice running.
        if (unsaved) dialog.current.showModal();
        leave();
      }}
    >
      <header>
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <Button tone="quiet" icon="close" label="Close" onClick={leave} />
      </header>
      {asking && unsaved && (
        <div className="notice brass dialog-question" role="alert">
          <span className="grow">Discard what you have entered?</span>
          <Button small autoFocus onClick={keepEditing}>
            Keep editing
          </Button>
          <Button small tone="danger" onClick={onClose}>
            Discard
          </Button>
        </div>
      )}
      <div
        className="dialog-body"
        tabIndex={0}
        onFocus={({ target }) => (lastField.current = target)}
        onChange={({ target }) => target.closest("form") && setTyped(true)}
      >
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
      <Toasts />
    </dialog>
  );
}
