import type { ForecastView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { Terms } from "../story/Terms.tsx";
import { percent } from "./answers.ts";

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
          {forecast.label} <Odds forecast={forecast} />
        </span>
      ))}
    </span>
  );
}

export function ForecastTerms({
  forecasts,
}: {
  forecasts: readonly ForecastView[];
}): ReactElement | null {
  const explained = forecasts.filter(({ terms }) => terms.length > 0);
  if (explained.length === 0) return null;
  return (
    <details>
      <summary>Why this number?</summary>
      {explained.map(({ label, terms, number }, index) => (
        <Terms key={index} sum={{ label, terms, value: number }} />
      ))}
    </details>
  );
}
