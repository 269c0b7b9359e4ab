const LETTERING_PX = 12;
/** From further off, words of a readable size would bury the map. */
const SMALLEST_LABELLED = 0.35;

/** In the map's own pixels, which shrink with it. */
export interface Sizes {
  /** How much a token is enlarged. From afar it fills its hex. */
  readonly bulk: number;
  readonly lettering: number;
  readonly labelled: boolean;
}

export function sizesAt(zoom: number): Sizes {
  return {
    bulk: Math.min(1.3, Math.max(1, 0.9 / zoom)),
    lettering: Math.max(8, LETTERING_PX / Math.max(zoom, SMALLEST_LABELLED)),
    labelled: zoom >= SMALLEST_LABELLED,
  };
}
