import type { Answer, Text } from "../../engine/index.ts";
import type { Pool } from "./dice.ts";
import type { Action, Choice, Option } from "./sheet.ts";

/** Something that is declared early in the turn, and done when its place comes. */
export interface Deed {
  readonly id: string;
  /** As part of a split, it leaves the gun's rounds to the check of the whole. */
  declaration(inSplit: boolean): Option;
  words(choice: Choice): Text | string;
  /** What it will roll, if anything, with `lost` dice gone to other actions. */
  pool?(choice: Choice, lost: number): Pool;
  /** The ways to do it now. With nothing `declared`, every input is still open. */
  actions(lost: number, declared?: Answer): Action[];
}
