import { expect, test } from "vitest";
import { drilling } from "../../testing/index.ts";

function lending(...cast) {
  const fight = drilling(...cast);
  fight.recorded.send({ type: "join", seat: "co", name: "Co" }, { kind: "server" });
  return fight;
}

test("a foe that was lent to a seat is the GM's alone once it is handed back", () => {
  const fight = lending("A", "Ogre").gm({ type: "assign", combatant: "Ogre", seat: "co" });
  fight.gm({ type: "assign", combatant: "Ogre", seat: null });
  expect(fight.attempt({ type: "claim", combatant: "Ogre" }, "A").message).toBe("Ogre is the GM's");
});

test("a hidden figure that a player has sees no other, even after an undo", () => {
  const hidden = (name) => ({ name, hidden: true });
  const fight = lending("A", hidden("Scout"), hidden("Lurker")).act("A", "skip");
  const to = fight.recorded.encounter.seq;
  fight.gm({ type: "assign", combatant: "Scout", seat: "co" }).gm({ type: "undo", to });
  expect(fight.refusal("Scout", "strike", { target: "Lurker" })).toBe(
    "That target cannot be chosen",
  );
});

test("a figure's real dice do not pass to a player at a table that bars them", () => {
  const fight = lending("A", "B").gm({ type: "orders", combatants: ["B"], typedDice: true });
  fight.gm({ type: "assign", combatant: "B", seat: "co" });
  expect(fight.view().combatants[1].numbers.typedDice).toBe(false);
});

test("a change asked for by a former player is not made to another's character", () => {
  const fight = lending("A", "B");
  fight.attempt({ type: "proposeCharacter", name: "Eve", sheet: {}, replaces: "A" }, "A");
  fight.gm({ type: "assign", combatant: "A", seat: "co" });
  const [{ id: petition }] = fight.view().petitions;
  expect(fight.attempt({ type: "acceptCharacter", petition }).message).toMatch(/no longer plays/);
});
