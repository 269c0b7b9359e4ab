import { sentenceOf } from "@riposte/shared/abilities";
import {
  applies,
  changedControls,
  controlsOf,
  standingIn,
  standingInWords,
} from "@riposte/shared/house-rules";
import type { Fields, RuleInfo, RulesetInfo } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { matchesSearch } from "../library/library-storage.ts";
import { Controls } from "../rules/Controls.tsx";
import { Changes, summaryOf, TablesRule } from "../rules/summary.tsx";
import { Check, Field } from "../ui/Field.tsx";
import { Tag } from "../ui/Notice.tsx";
import { StandingAbilities } from "./StandingAbilities.tsx";
import "./house-rules.css";

const ORIGINS: Record<RuleInfo["origin"], string> = {
  source: "from the source",
  base: "from the base game",
  house: "house default",
};

interface RuleListProps {
  game: RulesetInfo;
  options: Fields;
  /** Without it, the rules can only be read. */
  onChange?(options: Fields): void;
}

/** Every rule of a game, as it is under these options. */
export function RuleList({ game, options, onChange }: RuleListProps): ReactElement {
  const changed = changedControls(game, options);
  const standing = standingIn(options);
  const [search, setSearch] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(!onChange && changed.length + standing.length > 0);
  // A rule must not leave the list while it is being edited, as its text and its values change.
  const [editedRule, setEditedRule] = useState<string>();

  const controls = controlsOf(game).filter(
    (control) => applies(game, control, options) || changed.includes(control),
  );
  const loose = controls.filter(({ rule }) => !game.rules.some(({ id }) => id === rule));
  const rows = [
    ...(loose.length > 0 ? [{ id: "Options", rule: undefined, summary: "", own: loose }] : []),
    ...game.rules.map((rule) => ({
      id: rule.id,
      rule,
      summary: summaryOf(game, rule, options),
      own: controls.filter((control) => control.rule === rule.id),
    })),
  ]
    .map((row) => ({ ...row, changed: row.own.filter((control) => changed.includes(control)) }))
    .filter(
      ({ id, summary, own, changed }) =>
        id === editedRule ||
        ((!onlyChanged || changed.length > 0) &&
          matchesSearch(search, [id, summary, ...own.flatMap(({ key, title }) => [key, title])])),
    )
    // The rule that is named comes ahead of those that only mention it.
    .sort((a, b) => Number(matchesSearch(search, [b.id])) - Number(matchesSearch(search, [a.id])));
  const showsStanding =
    (standing.length > 0 || (onChange && !onlyChanged)) &&
    matchesSearch(search, [
      "standing abilities ability everyone side",
      ...standing.map(standingInWords),
    ]);

  return (
    <>
      <div className="row bottom rule-search">
        <Field label="Search the rules" className="grow">
          <input
            type="search"
            data-autofocus={onChange && true}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setEditedRule(undefined);
            }}
          />
        </Field>
        <Check
          label={`Only what was changed (${changed.length + standing.length})`}
          checked={onlyChanged}
          onChange={(only) => {
            setOnlyChanged(only);
            setEditedRule(undefined);
          }}
        />
      </div>
      <ul className="rule-list" aria-label="Rules">
        {showsStanding && (
          <li aria-label="Standing abilities" className="stack tight">
            {onChange ? (
              <details>
                <summary>
                  Standing abilities, for everyone or a side ({standing.length}){" "}
                  {standing.length > 0 && <TablesRule />}
                </summary>
                <StandingAbilities game={game} options={options} onChange={onChange} />
              </details>
            ) : (
              standing.map((each, index) => (
                <p key={index}>
                  <b>{standingInWords(each)}</b> <TablesRule />{" "}
                  {sentenceOf(each.ability, game.vocabulary)}
                </p>
              ))
            )}
          </li>
        )}
        {rows.map(({ id, rule, summary, own, changed }) => (
          <li key={id} aria-label={id} className="stack tight" onFocus={() => setEditedRule(id)}>
            <div>
              <code>{id}</code> {rule && <Tag>{ORIGINS[rule.origin]}</Tag>}{" "}
              {changed.length > 0 && <TablesRule />}
              <p>{summary}</p>
              {!onChange && <Changes controls={changed} options={options} />}
            </div>
            {onChange && own.length > 0 && (
              <Controls game={game} controls={own} options={options} onChange={onChange} />
            )}
          </li>
        ))}
      </ul>
      {rows.length === 0 && !showsStanding && (
        <p className="muted" role="status">
          {search
            ? `No ${onlyChanged ? "changed " : ""}rule has those words.`
            : "No rule was changed."}
        </p>
      )}
    </>
  );
}
