import type { Ability, Intent } from "@riposte/shared/protocol";
import { callApi, promptIn, type TestTable } from "./test-table.ts";

export async function readyMadeAbility({ url }: { url: string }): Promise<Ability> {
  const { body } = await callApi<{ abilities: [Ability] }>(url, "GET /rulesets/freeform");
  return body.abilities[0];
}

/** One well-formed command of every type, about things that are not an ordinary player's. */
export async function everyCommand(table: TestTable): Promise<Intent[]> {
  const view = await table.view();
  const [combatant, prompt, slot] = [await table.idOf("Asha"), promptIn(view), view.order[1]!.id];
  const seat = view.seats[0]?.id ?? "nobody";
  const position = { q: 1, r: 1, facing: 0 };
  const ability = await readyMadeAbility(table);
  return [
    ...(["start", "pause", "resume", "abandon", "autoplay", "undo", "askUndo"] as const).map(
      (type) => ({ type }),
    ),
    ...(
      [
        "hide",
        "reveal",
        "insert",
        "stepIn",
        "claim",
        "release",
        "withdraw",
        "restore",
        "draft",
      ] as const
    ).map((type) => ({ type, combatant })),
    { type: "next", prompt },
    { type: "answer", prompt },
    { type: "reopenPrompt", prompt },
    { type: "askReopen", prompt },
    { type: "useAbility", combatant, ability },
    { type: "giveAbilities", combatants: [combatant], abilities: [ability] },
    { type: "add", combatants: [{ name: "Dara", count: 2, sheet: {} }] },
    { type: "edit", combatant, name: "Asha" },
    {
      type: "adjust",
      changes: [{ combatant, pool: view.combatants[0]!.numbers!.pools[0]!.key, by: -1 }],
    },
    { type: "addCondition", combatant, condition: "Wet" },
    { type: "removeCondition", combatant, condition: "Wet" },
    { type: "skip", slot },
    { type: "reorder", slot, before: null },
    { type: "freeAction", text: "The roof falls", dice: "2d6" },
    { type: "roll", dice: "d20" },
    { type: "ask", combatants: [combatant], text: "Duck?" },
    { type: "board", size: { width: 5, height: 5 } },
    { type: "paint", hexes: [{ q: 0, r: 0 }], terrain: "wall" },
    { type: "layout", board: { width: 5, height: 5, terrain: {}, picture: null } },
    { type: "walls", walls: [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 } }] },
    { type: "fog", on: true },
    { type: "paintFog", revealed: true },
    { type: "door", at: { x: 0, y: 0 }, state: "open" },
    { type: "picture", picture: null },
    { type: "place", combatant, position },
    { type: "arrange", placements: [{ combatant, position }] },
    { type: "options", options: {} },
    { type: "settings", settings: { typedDice: true } },
    { type: "rename", name: "Mine" },
    { type: "assign", combatant, seat: null },
    { type: "promote", seat, gm: false },
    { type: "removeSeat", seat: "nobody" },
    { type: "acceptCharacter", petition: "none" },
    { type: "dismiss", petition: "none" },
    { type: "anytime", combatant, option: "none" },
    { type: "orders", combatants: [combatant], typedDice: false },
    { type: "chat", text: "/r 2d6" },
    { type: "proposeCharacter", name: "Eve", sheet: {} },
    { type: "end" },
    { type: "reopen" },
  ];
}
