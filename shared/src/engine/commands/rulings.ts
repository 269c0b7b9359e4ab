import { z } from "zod";
import {
  explainIssues,
  problem,
  type ConditionEdit,
  type Fields,
  type PoolEdit,
  type Problem,
} from "../../protocol/index.ts";
import { changeProblems } from "../abilities/check-record.ts";
import { bear, untilTurnOf } from "../abilities/lasting.ts";
import { readOptions } from "../abilities/rule-options.ts";
import { vocabularyOf } from "../abilities/vocabulary.ts";
import type { RequestArgs } from "../prompts/engine-questions.ts";
import type { ConditionKind, Expiry } from "../rules/conditions.ts";
import { recordPoolChange } from "../rules/facts.ts";
import type { Fight } from "../rules/fight.ts";
import { poolsOf, recordOf, type Figure } from "../rules/figure.ts";
import { labelled, readTypedRoll } from "../rules/hand-roll.ts";
import { isProblem } from "../rules/menu.ts";
import { whyNotValue, withinBounds } from "../rules/sheets.ts";
import { listed, text } from "../rules/text.ts";
import { directionOf } from "../rules/worked.ts";
import type { Referee } from "../timing/referee.ts";
import { tellEdit } from "./cast.ts";
import { untimely } from "./legality.ts";
import { NO_SUCH_COMBATANT, type Handlers } from "./sender.ts";

/** A loss comes off temporary points first. */
function absorbed({ ruleset, scene }: Referee, edit: PoolEdit): PoolEdit[] {
  const { by = 0, combatant } = edit;
  const who = by < 0 ? scene.find(combatant) : undefined;
  const first =
    who && ruleset.pools(who.sheet, scene.options).find(({ absorbs }) => absorbs === edit.pool);
  const taken = first ? Math.min(-by, Math.max(0, who.pool(first.key))) : 0;
  return first && taken > 0
    ? [
        { combatant, pool: first.key, by: -taken },
        { ...edit, by: by + taken },
      ]
    : [edit];
}

/** One line for each combatant, however many of its pools changed. */
function editPools(
  referee: Referee,
  edits: readonly PoolEdit[],
  from?: Figure,
  secret = false,
): Problem | void {
  const changed = new Map<Figure, string[]>();
  for (const { combatant, pool: key, by, to } of edits.flatMap((edit) => absorbed(referee, edit))) {
    const who = referee.scene.find(combatant);
    if (!who) return NO_SUCH_COMBATANT;
    const pool = poolsOf(who).find((pool) => pool.key === key);
    if (!pool) return problem("illegal", `${who.name} has no pool "${key}"`);
    const wrong =
      to === undefined ? whyNotValue({ ...pool, min: undefined }, by ?? 0) : whyNotValue(pool, to);
    if (wrong) return problem("illegal", `${who.name}: ${wrong}`);
    const difference = to === undefined ? withinBounds(pool, by ?? 0) : to - pool.value;
    const dealt = from &&
      from !== who &&
      difference * directionOf(referee.scene, who.sheet, key) < 0 && { harm: true, from: from.id };
    recordPoolChange(referee.play, who, { pool: key, by: difference, ...dealt });
    changed.set(who, [...(changed.get(who) ?? []), `${pool.label} ${who.pool(key)}`]);
  }
  for (const [who, pools] of changed)
    tellEdit(referee, text`${who}: ${pools.join(", ")} (GM)`, secret ? "gm" : "allies");
}

/** A rule would throw on a condition that names nobody. */
function danglingField(referee: Referee, schema: z.ZodType, data: Fields): string | undefined {
  const shape = schema instanceof z.ZodObject ? (schema.shape as Record<string, z.ZodType>) : {};
  const namesSomeone = (key: string): boolean =>
    JSON.stringify(z.toJSONSchema(shape[key] ?? z.null(), { io: "input" })).includes(
      '"combatant":true',
    );
  const dangles = (id: unknown): boolean => typeof id === "string" && !referee.scene.find(id);
  return Object.keys(shape).find((key) => namesSomeone(key) && [data[key]].flat().some(dangles));
}

function expiryOf(fight: Fight, { until, rounds }: ConditionEdit, of: Figure): Expiry | undefined {
  if (rounds === undefined) return until && { at: until, of, next: true };
  const at = until ?? "slot-start";
  if (at === "slot-start" || at === "slot-end")
    return { at, of, round: untilTurnOf(fight, of, at, rounds).round };
  return { at, round: Math.max(1, fight.round) + rounds - (at === "round-end" ? 1 : 0) };
}

function editCondition(referee: Referee, edit: ConditionEdit): Problem | void {
  const { combatant, condition, data = {}, secret, replaces, changes } = edit;
  const who = referee.scene.find(combatant);
  if (!who) return NO_SUCH_COMBATANT;
  const known = referee.ruleset.conditions.find(({ key }) => key === condition);
  const own = {
    key: condition.replace(/^(gm:)?/, "gm:"),
    label: condition.replace(/^gm:/, ""),
    rule: "",
  };
  const kind: ConditionKind<unknown> = { ...(known ?? own), ...(secret && { seenBy: "gm" }) };
  const read = kind.data?.safeParse(data);
  if (read?.error)
    return problem("malformed", `${kind.label}: ${explainIssues(read.error.issues)}`);
  const dangling = kind.data && danglingField(referee, kind.data, read?.data as Fields);
  if (dangling) return problem("illegal", `${kind.label}: ${dangling} must name a combatant`);

  const [wrong] = changeProblems(changes ?? [], vocabularyOf(referee.ruleset));
  if (wrong) return problem("malformed", `${kind.label}: changes.${explainIssues([wrong])}`);
  const clock = optionalFigure(referee, edit.of);
  if (isProblem(clock)) return clock;

  if (replaces && replaces !== kind.key) referee.play.end(who, { key: replaces });
  referee.atOnce((play) => {
    play.apply(who, kind, read?.data, expiryOf(play, edit, clock ?? who));
    const begun = recordOf(who).conditions.find(({ key }) => key === kind.key);
    if (begun && changes?.length) bear(play, who, { ...begun, effect: { changes } });
  });
  tellEdit(referee, text`${who}: ${kind.label} (GM)`, kind.seenBy ?? "all");
}

function roll(
  referee: Referee,
  typed: string,
  who: Figure | undefined,
  secret = false,
): Problem | void {
  const dice = readTypedRoll(referee.scene, typed);
  if (typeof dice === "string") return problem("malformed", dice);
  const spec = { ...labelled(dice, dice.comment), who: who ?? null };
  referee.atOnce(function* (play) {
    yield* play.roll({ ...spec, secret: secret || referee.timing.status === "setup" });
  });
}

export function optionalFigure(
  { scene }: Referee,
  id: string | undefined,
): Figure | Problem | undefined {
  return id === undefined ? undefined : (scene.find(id) ?? NO_SUCH_COMBATANT);
}

/** Players do not get a hidden figure's own line, and would read of an effect with no cause. */
function tellVictims(referee: Referee, who: Figure, edits: readonly { combatant: string }[]): void {
  const affected = new Set(edits.map(({ combatant }) => referee.scene.find(combatant)));
  const seen = [...affected].filter((figure): figure is Figure => figure?.hidden === false);
  if (seen.length > 0 && referee.timing.status !== "setup")
    referee.play.announce`${who} does something to ${listed(seen)}.`;
}

export function spendTurn(referee: Referee, who: Figure): Problem | void {
  const { active } = referee.state;
  const choosing = active?.slot.who === who.id && !referee.folding.underway;
  const slot = choosing ? active.slot : referee.play.nextSlot(who);
  if (!slot) return problem("illegal", `${who.name} has no turn left to spend`);
  return untimely(referee, { type: "slot.aborted" }) ?? referee.play.spend(slot);
}

export function changeOptions(referee: Referee, options: Fields, replace = false): Problem | void {
  const read = readOptions(referee.ruleset, { ...(!replace && referee.scene.options), ...options });
  if (isProblem(read)) return read;
  referee.record({ type: "options.changed", options: read.options });
  tellEdit(referee, ["The GM changes the house rules."], "all");
  referee.settle();
}

export const rulingCommands: Handlers<
  "adjust" | "addCondition" | "removeCondition" | "freeAction" | "roll" | "ask" | "options"
> = {
  adjust: (referee, { changes }) => editPools(referee, changes) ?? referee.settle(),

  addCondition: (referee, edit) => editCondition(referee, edit) ?? referee.settle(),

  removeCondition(referee, { combatant, condition }) {
    const who = referee.scene.find(combatant);
    if (!who) return NO_SUCH_COMBATANT;
    const found = recordOf(who).conditions.find(
      ({ key }) => key === condition || key === `gm:${condition}`,
    );
    if (!found) return problem("stale", `${who.name} has no such condition`);
    referee.play.end(who, found);
    tellEdit(referee, text`${who}: ${found.label} ends (GM)`, found.seenBy);
    referee.settle();
  },

  freeAction(
    referee,
    { combatant, text: words, dice, changes = [], conditions = [], spendsSlot, secret },
  ) {
    const who = optionalFigure(referee, combatant);
    if (isProblem(who)) return who;
    tellEdit(referee, who ? text`${who}: ${words}` : [words], secret ? "gm" : "all");
    if (who?.hidden && !secret) tellVictims(referee, who, [...changes, ...conditions]);
    let refusal =
      (dice ? roll(referee, dice, who, secret) : undefined) ??
      editPools(referee, changes, who, secret);
    for (const condition of conditions)
      refusal ??= editCondition(referee, secret ? { ...condition, secret } : condition);
    if (who && spendsSlot) refusal ??= spendTurn(referee, who);
    return refusal ?? referee.settle();
  },

  roll(referee, { dice, combatant, secret }) {
    const who = optionalFigure(referee, combatant);
    return isProblem(who) ? who : roll(referee, dice, who, secret);
  },

  ask(referee, { combatants, text: words, dice: typed, secret }) {
    const dice = typed === undefined ? undefined : readTypedRoll(referee.scene, typed);
    if (typeof dice === "string") return problem("malformed", dice);
    const args: RequestArgs = {
      text: words,
      ...(dice && { dice: dice.spelling }),
      ...(secret && { secret }),
    };
    for (const id of new Set(combatants)) {
      if (!referee.scene.find(id)?.present) return NO_SUCH_COMBATANT;
      const waiting = referee.state.prompts.filter(
        ({ who, role }) => who === id && role === "aside",
      );
      if (waiting.length >= 5)
        return problem("too-many", "A combatant already has five requests to answer");
      referee.open({ kind: "request", role: "aside", who: id, args });
    }
  },

  options: (referee, { options, replace }) => changeOptions(referee, options, replace),
};
