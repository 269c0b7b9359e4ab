import type { ForecastView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { Terms } from "../story/Terms.tsx";
import { hasFigures, percent } from "./answers.ts";

/** The number and the odds, small enough for a button. */
export function Odds({ forecast }: { forecast: ForecastView | undefined }): ReactElement | null {
  if (!forecast) return null;
  return (
    <span className="odds">
      {forecast.number !== undefined && <b title={forecast.label}>{forecast.number}</b>}{" "}
      {forecast.chance !== undefined && <span>{percent(forecast.chance)}</span>}
    </span>
  );
}

export function Forecasts({ forecasts }: { forecasts: readonly ForecastView[] }): ReactElement {
  return (
    <span className="forecasts">
      {forecasts.map((forecast, index) => (
        <span key={index}>
          {forecast.label}:{" "}
          {hasFigures(forecast) ? (
            <Odds forecast={forecast} />
          ) : (
            <span className="muted">odds unknown</span>
          )}
        </span>
      ))}
    </span>
  );
}

export function ForecastTerms({ forecasts }: { forecasts: readonly ForecastView[] }): ReactElement {
  const explained = forecasts.filter(({ terms }) => terms.length > 0);

  return (
    <details>
      <summary>What is counted</summary>
      {explained.length === 0 && <p className="muted small">Nothing that you can see.</p>}
      {explained.map(({ label, terms, number }, index) => (
        <Terms key={index} sum={{ label, terms, value: number }} />
      ))}
    </details>
  );
}
