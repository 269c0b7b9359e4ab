import { createContext } from "react";
import type { Picking } from "../board/picking.ts";

/** An open form lends its target and its move to the map and to the cast. */
export const OfferPicking = createContext<(picking: Picking | undefined) => void>(() => {});
