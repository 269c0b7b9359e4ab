import type { Routes } from "../api.ts";
import { catalogueRoutes } from "./catalogue.ts";
import { encounterRoutes } from "./encounters.ts";
import { logRoutes } from "./log.ts";
import { pictureRoutes } from "./pictures.ts";
import { playRoutes } from "./play.ts";
import { branchRoutes, historyRoutes } from "./replay.ts";
import { rosterRoutes } from "./roster.ts";
import { seatRoutes } from "./seats.ts";
import { viewRoutes } from "./view.ts";

/** Each group has a scope of its own, so a body parser that it adds is its alone. */
export const ROUTES: readonly Routes[] = [
  catalogueRoutes,
  encounterRoutes,
  seatRoutes,
  viewRoutes,
  playRoutes,
  logRoutes,
  historyRoutes,
  branchRoutes,
  pictureRoutes,
  rosterRoutes,
];
