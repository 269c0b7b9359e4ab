import { expect, test } from "vitest";
import { fightOf, seededRandomness, timingIn } from "../engine/host.ts";
import type { Ruleset } from "../engine/index.ts";
import { RecordedEncounter, sweep } from "../testing/index.ts";
import { rulesets } from "./index.ts";

/** `SWEEP=40` gives the figures in docs/play-by-post.md. */
const SEEDS = sweep(1);

/**
 * How often a sample comes to wait for somebody else. Each playable character has a player, and the
 * GM has the rest. Everyone chooses as the automatic player would, and does all that they can before
 * they leave. By post, a player comes once a round to draft, and the GM does not wait for that.
 */
function passes(ruleset: Ruleset, seed: number, byPost: boolean): number {
  const game = new RecordedEncounter(
    ruleset,
    { name: "Sample", sample: true },
    seededRandomness(seed),
  );
  for (const { id } of fightOf(game.encounter).combatants.filter(({ playable }) => playable)) {
    game.send({ type: "join", seat: id, name: id }, { kind: "server" });
    game.send({ type: "assign", combatant: id, seat: id });
  }
  expect(game.send({ type: "settings", settings: {}, byPost })).toBeUndefined();
  game.send({ type: "start" });

  const drafted = new Set();
  let [count, here] = [0, "gm"];
  while (timingIn(game.encounter).status !== "ended" && fightOf(game.encounter).round <= 30) {
    const { prompts } = fightOf(game.encounter);
    const personOf = ({ who }: { who: string | null }) =>
      game.encounter.table.players[who ?? ""] ?? "gm";
    const prompt = prompts.find((one) => personOf(one) === here) ?? prompts[0]!;
    const person = personOf(prompt);
    if (byPost && prompt.kind === "declare" && person !== "gm") {
      drafted.add(`${person} ${fightOf(game.encounter).round}`);
    } else if (person !== here) [count, here] = [count + 1, person];
    expect(game.send({ type: "autoplay", prompt: prompt.id })).toBeUndefined();
  }
  return count + drafted.size;
}

test("with the preset, the samples pass between people less often", () => {
  const totals = { usual: 0, byPost: 0 };
  for (const ruleset of rulesets.values()) {
    const means = { usual: 0, byPost: 0 };
    for (let seed = 0; seed < SEEDS; seed++) {
      means.usual += passes(ruleset, seed, false) / SEEDS;
      means.byPost += passes(ruleset, seed, true) / SEEDS;
    }
    if (SEEDS > 1) console.log(ruleset.id, means);
    totals.usual += means.usual;
    totals.byPost += means.byPost;
  }
  expect(totals.byPost).toBeLessThan(totals.usual);
});

test("the preset keeps the orders that people have given, and an ability still asks", () => {
  const game = new RecordedEncounter(
    rulesets.get("gurps3")!,
    { name: "Sample", sample: true },
    seededRandomness(1),
  );
  const ids = fightOf(game.encounter).combatants.map(({ id }) => id);
  game.send({ type: "orders", combatants: [ids[0]!], orders: { defence: "dodge" } });
  game.send({ type: "settings", settings: { rulings: "ask" }, byPost: true });
  const [first, second] = fightOf(game.encounter).combatants.map(({ orders }) => orders);
  expect([first!.defence, second!.defence, second!.ability]).toEqual(["dodge", "best", undefined]);
  expect(game.encounter.table.settings).toMatchObject({ notices: true, rulings: "ask" });
});
