import type { Ruleset } from "../engine/index.ts";
import { freeform } from "./freeform/index.ts";

const games: Ruleset[] = [freeform];

export const rulesets: ReadonlyMap<string, Ruleset> = new Map(games.map((game) => [game.id, game]));
