import { beforeEach } from "vitest";
import { restartDice } from "./seeded-dice.js";

beforeEach(restartDice);
