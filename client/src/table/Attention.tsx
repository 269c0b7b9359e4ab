import { useEffect, useRef, type ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { usePreferences } from "../look/preferences.ts";
import { useTitle } from "../look/useTitle.ts";
import { chime } from "./chime.ts";
import { actingNow, outcome, roundLabel, someNames } from "./moment.ts";
import { isGm, isMine, nameOf } from "./who.ts";

/** Says that it is the viewer's moment: by a sound, in the tab's title and to a screen reader. */
export function Attention(): ReactElement {
  const { view, ruleset } = useTable();
  const { sound } = usePreferences();
  const mine = view.prompts.find(({ combatant }) => isMine(view, combatant));
  const calls = Number(mine !== undefined) + (isGm(view) ? view.petitions.length : 0);
  const heard = useRef(calls);

  useTitle(calls > 0 ? `● Your move · ${view.name}` : `${view.name} · Riposte`);
  useEffect(() => {
    if (sound && calls > heard.current) chime();
    heard.current = calls;
  }, [calls, sound]);

  const acting = actingNow(view);
  const news = [
    roundLabel(view, ruleset.words.round),
    view.status === "ended" && outcome(view),
    view.paused && "Paused",
    acting.length > 0 && `${someNames(view, acting)} ${acting.length > 1 ? "are" : "is"} acting`,
    mine && `Your move, ${nameOf(view, mine.combatant)}: ${mine.title}`,
  ];
  return (
    <p className="visually-hidden" aria-live="polite" aria-atomic="true">
      {news.filter(Boolean).join(". ")}
    </p>
  );
}
