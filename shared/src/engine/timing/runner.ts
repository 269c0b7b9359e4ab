import type { Call, Id } from "../../protocol/index.ts";
import { useQueued } from "../abilities/acting.ts";
import { actionQuestion, perform } from "../prompts/actions.ts";
import { pose } from "../prompts/posing.ts";
import { endConditionsAt } from "../prompts/slots.ts";
import type { Choice } from "../rules/choice.ts";
import { sceneOf } from "../rules/fight.ts";
import { isProblem } from "../rules/menu.ts";
import { turnOf } from "../rules/order.ts";
import { Play } from "../rules/play.ts";
import type { Given, Procedure } from "../rules/recorder.ts";
import { markOf } from "../state/fight-state.ts";
import type { Referee } from "./referee.ts";
import { ReplayingRecorder } from "./replaying-recorder.ts";

function* called(play: Play, call: Call, known?: Choice): Procedure {
  const { ruleset, state } = sceneOf(play);
  if (call.kind === "open-round") return yield* ruleset.openRound?.(play) ?? nothing();
  if (call.kind === "close-round") return yield* ruleset.closeRound?.(play) ?? nothing();

  if (call.kind === "free-use") return yield* useQueued(play, call.use);
  if (!state.active) throw new Error("no slot is under way");
  const turn = turnOf(play, state.active);
  if (call.kind === "upkeep") {
    return yield* play.during(
      "Start of turn",
      turn.who,
      undefined,
      ruleset.upkeep?.(play, turn) ?? nothing(),
    );
  }
  const asked = { kind: actionQuestion.kind, who: turn.who.id, args: state.active };
  const choice = known ?? pose(sceneOf(play), asked).menu.reread(call.answer, call.forced);
  if (isProblem(choice)) throw new Error(choice.message);
  yield* perform(play, turn, choice);
}

function* nothing(): Procedure {}

/** Starts a procedure, and runs it until it ends or asks. `choice` saves reading the answer again. */
export function begin(referee: Referee, call: Call, choice?: Choice): void {
  referee.record({ type: "procedure.began", call });
  const play = new Play(referee.scene, new ReplayingRecorder(referee, []));
  guarded(referee, () => runOn(referee, called(play, call, choice), []));
}

/** Carries on the procedure under way, now that all its prompts are answered. */
export function resume(referee: Referee): void {
  guarded(referee, () => {
    const { procedure, awaits } = referee.stoppedAt ?? rebuilt(referee);
    runOn(referee, procedure, answersTo(referee, awaits));
  });
}

/** Gives the procedure up. Its facts stand, its prompts close and its slot ends. */
export function abandon(referee: Referee, why: string): void {
  const { prompts } = referee.state;
  const isAction = referee.folding.underway?.call.kind === "action";
  for (const { id, stack } of prompts) if (stack) referee.record({ type: "prompt.dropped", id });
  while (referee.state.interrupted.length > 0) {
    const { active: holder } = referee.state;
    referee.record({
      type: "slot.ended",
      as: holder && markOf(referee.state, holder.slot) === "done" ? "done" : "put-back",
    });
  }
  const { active } = referee.state;
  if (active && isAction) referee.play.spend(active.slot);
  finish(referee, why);
}

function guarded(referee: Referee, run: () => void): void {
  try {
    run();
  } catch (error) {
    referee.scene.state = referee.state;
    referee.fault(error, "The action was abandoned because a rule failed");
    abandon(referee, "A rule failed");
  }
}

function runOn(referee: Referee, procedure: Procedure, answers: readonly Given[]): void {
  const step = procedure.next(answers);
  if (step.done) finish(referee);
  else referee.stoppedAt = { procedure, awaits: step.value };
}

/** Runs the procedure again from the state at its start, up to the question that was just answered. */
function rebuilt(referee: Referee): { procedure: Procedure; awaits: readonly Id[] } {
  const { underway } = referee.folding;
  if (!underway) throw new Error("no procedure is under way");
  const recorder = new ReplayingRecorder(referee, [...underway.journal]);
  referee.scene.state = underway.start;
  const procedure = called(new Play(referee.scene, recorder), underway.call);

  for (
    let step = procedure.next([]);
    !step.done;
    step = procedure.next(answersTo(referee, step.value))
  ) {
    recorder.passAnswers(step.value);
    if (!recorder.replaying) return { procedure, awaits: step.value };
  }
  throw new Error("it now ends sooner than the log has it");
}

function answersTo(referee: Referee, prompts: readonly Id[]): Given[] {
  const journal = referee.folding.underway?.journal ?? [];
  return prompts.map((id) => {
    const event = journal.findLast((event) => event.type === "prompt.answered" && event.id === id);
    if (event?.type !== "prompt.answered")
      throw new Error("it now asks more than the log has answers for");
    return { answer: event.answer, forced: event.forced ?? false };
  });
}

function finish(referee: Referee, abandoned?: string): void {
  const call = referee.folding.underway?.call;
  referee.stoppedAt = undefined;
  referee.record({ type: "procedure.ended", ...(abandoned && { abandoned }) });
  referee.settle();
  if (call?.kind === "open-round") referee.record({ type: "declaring.began" });
  if (call?.kind === "upkeep") referee.chosen = call.chosen;
  if (call?.kind === "close-round") nextRound(referee);
}

export function startRound(referee: Referee): void {
  referee.roundsBegun++;
  referee.play.tell([`${referee.ruleset.words.round} ${referee.state.round}`], "all", "round");
  endConditionsAt(referee.play, "round-start");
}

function nextRound(referee: Referee): void {
  endConditionsAt(referee.play, "round-end");
  referee.record({ type: "round.began" });
  startRound(referee);
  referee.settle();
}
