import { expect, test } from "vitest";
import { initialTransition, transition } from "xstate";
import { drill, Monkey, stage } from "../../testing/index.ts";
import { EMPTY_ENCOUNTER, fold, fromSnapshot, toSnapshot } from "../index.ts";
import { machine } from "./machine.ts";

test("remembered transitions agree with xstate's own, event for event", () => {
  const cast = ["A", "B", "C", "D"].map((name, index) => ({ name, side: `Side ${index % 2}` }));
  const { recorded } = stage(drill, { cast });
  const monkey = new Monkey(recorded, 7);
  for (let count = 0; count < 400; count++) {
    const intent = monkey.next();
    if (intent.type !== "undo") recorded.send(intent);
  }

  let [snapshot] = initialTransition(machine);
  const values = new Set();
  recorded.log.forEach(({ events }, index) => {
    for (const event of events) [snapshot] = transition(machine, snapshot, event);
    expect(recorded.states[index + 1].battle.machine).toEqual({
      value: snapshot.value,
      context: snapshot.context,
    });
    values.add(JSON.stringify(snapshot.value));
  });
  expect(values.size).toBeGreaterThan(6);
});

test("an event that the machine cannot take is an error", () => {
  expect(() => fold(EMPTY_ENCOUNTER, { by: "gm", events: [{ type: "round.began" }] })).toThrow(
    '"round.began" cannot happen in "setup"',
  );
});

test("a snapshot that is damaged, or of another shape, is not there", () => {
  const text = toSnapshot(EMPTY_ENCOUNTER);
  expect(fromSnapshot(text)).toEqual(EMPTY_ENCOUNTER);
  for (const bad of [
    text.slice(0, 40),
    text.replace('"shape":1', '"shape":0'),
    text.replace('"setup"', '"lunch"'),
  ]) {
    expect(fromSnapshot(bad)).toBeUndefined();
  }
});
