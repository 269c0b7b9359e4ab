export const ROSTER_LIMITS = {
  bytes: 5 * 1024 * 1024,
  unpackedBytes: 40 * 1024 * 1024,
  rows: 1000,
  columns: 2000,
  /** How many filled rows may stand above the headings. */
  titleRows: 30,
} as const;

export const TOO_LARGE = "The file is over 5 MB. Keep only the characters in it, or split it.";
export const TOO_LONG = "The file holds over 1,000 characters or rows. Split it.";
