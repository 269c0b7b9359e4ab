import type { ReactElement, ReactNode } from "react";
import { Brand } from "../look/Page.tsx";
import "./masthead.css";

interface MastheadProps {
  title: string;
  subtitle: string;
  children: ReactNode;
}

export function Masthead({ title, subtitle, children }: MastheadProps): ReactElement {
  return (
    <header className="masthead">
      <Brand />
      <div className="grow">
        <h1 className="one-line">{title}</h1>
        <p className="muted small one-line">{subtitle}</p>
      </div>
      {children}
    </header>
  );
}
