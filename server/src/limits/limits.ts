const KB = 1024;
const MB = 1024 * KB;

/** Each limit's default, and what it bounds. Its flag and variable are made from its name. */
export const LIMITS = {
  encounters: [20_000, "encounters and campaigns in the store"],
  combatants: [1000, "combatants in an encounter"],
  seats: [200, "seats in an encounter"],
  spectators: [1000, "spectators of an encounter, on one node"],
  commits: [1_000_000, "commits in an encounter"],
  commitBytes: [8 * MB, "bytes in one commit"],
  encounterBytes: [256 * MB, "bytes in an encounter's log"],
  campaignFights: [2000, "fights in a campaign"],
  campaignBytes: [64 * MB, "bytes in a campaign's own log"],
  devices: [10, "devices to which one person's notices go"],
  messageBytes: [2 * MB, "bytes in a GM's command or request"],
  playerMessageBytes: [64 * KB, "bytes in a player's command"],
  nesting: [32, "levels of nesting in a message"],
  pictureBytes: [20 * MB, "bytes in a picture"],
  picturePixels: [100_000_000, "pixels in a picture"],
  mapBytes: [40 * MB, "bytes in a Universal VTT file"],
  tileBytes: [2048 * MB, "bytes of pictures' tiles in a node's temporary folder"],
  logBytes: [64 * MB, "bytes in an uploaded or branched log"],
  encounterPictureBytes: [200 * MB, "bytes in all of an encounter's pictures"],
  backlogBytes: [4 * MB, "bytes waiting for a socket that does not read"],
  addressBacklogBytes: [128 * MB, "bytes of large requests and replies under way for one address"],
  waitingCommands: [256, "unanswered commands from one sender"],
  seatSockets: [32, "sockets of one seat, or of the GM, on one node"],
  addressSockets: [2000, "sockets from one address"],
  playerRate: [1200, "commands a minute from a player"],
  gmRate: [60_000, "commands a minute from a GM"],
  previewMs: [6000, "milliseconds a minute spent on one sender's previews"],
  addressRate: [120_000, "requests and messages a minute from one address"],
  createRate: [2000, "new encounters an hour from one address"],
  branchRate: [60, "branches an hour from one address, if there is a create key"],
  uploadRate: [120, "pictures an hour from one address"],
  noticeRate: [120, "addresses for notices entered or tested, an hour from one address"],
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, [value]]) => [name, value]),
) as Limits;
