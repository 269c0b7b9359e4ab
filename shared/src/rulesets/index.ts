import type { Ruleset } from "../engine/index.ts";
import { dragonquest } from "./dragonquest/index.ts";
import { aif } from "./aif/index.ts";
import { freeform } from "./freeform/index.ts";
import { gurps3 } from "./gurps3/index.ts";
import { storyteller } from "./storyteller/index.ts";
import { vv } from "./vv/index.ts";

const games: Ruleset[] = [vv, storyteller, gurps3, dragonquest, aif, freeform];

export const rulesets: ReadonlyMap<string, Ruleset> = new Map(games.map((game) => [game.id, game]));
