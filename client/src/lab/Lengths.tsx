import { lengthAt, lengthInWords, percent, type Findings } from "@riposte/shared/lab";
import type { ReactElement } from "react";
import { fillOf, Swatch } from "./Bars.tsx";

const MOST_COLUMNS = 30;
const MOST_LABELS = 8;

/** A histogram. The longest hundredth of the fights share its last column. */
export function Lengths({
  sets,
  roundWord,
}: {
  sets: readonly Findings[];
  roundWord: string;
}): ReactElement {
  const reach = Math.max(...sets.map((set) => lengthAt(set, 0.99)));
  const longest = Math.max(...sets.map(({ lengths }) => lengths.length));
  const span = Math.max(1, Math.ceil(reach / MOST_COLUMNS));
  const count = Math.ceil(reach / span);
  const columns = Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * span, index === count - 1 ? longest : (index + 1) * span];
    const shares = sets.map(
      ({ lengths, fights }) => lengths.slice(from, to).reduce((sum, n) => sum + n, 0) / fights,
    );
    return { first: from + 1, last: to, shares };
  });
  const tallest = Math.max(...columns.flatMap(({ shares }) => shares));
  const labelEvery = Math.ceil(count / MOST_LABELS);

  return (
    <>
      {count > 0 && (
        <div
          className="lab-histogram"
          role="img"
          aria-label={`Fights by their length in ${roundWord}s`}
        >
          <span className="lab-peak">{percent(tallest)}</span>
          {columns.map(({ first, last, shares }, index) => (
            <div
              key={first}
              title={`${first}${last > first ? ` to ${last}` : ""}: ${shares.map(percent).join(" and ")}`}
            >
              {shares.map((share, set) => (
                <span
                  key={set}
                  className={fillOf(set)}
                  style={{ height: percent(share / tallest) }}
                />
              ))}
              {(count - 1 - index) % labelEvery === 0 && (
                <small>{last - first >= span ? `${first}+` : first}</small>
              )}
            </div>
          ))}
        </div>
      )}
      <div>
        {sets.map((set, index) => (
          <p key={index}>
            {sets.length > 1 && <Swatch set={index} />} {lengthInWords(set, roundWord)}
          </p>
        ))}
      </div>
    </>
  );
}
