import { Key } from "@riposte/shared/protocol";
import type { FastifyRequest } from "fastify";
import type { Context } from "../context.ts";
import { viewerOf } from "../encounters/tokens.ts";
import { eyesFor } from "../replay/eyes.ts";
import { Hindsight } from "../replay/hindsight.ts";

const COMMITS_WORTH_A_REQUEST = 10;
/** Were the longest logs to cost a whole allowance, they could never be paid for. */
const MOST_OF_AN_ALLOWANCE = 1 / 4;

export const As = Key.optional().describe('Look as "gm", "watcher" or a seat, if you may.');

/** The history that a request may read, with the work of reading it counted against its address. */
export async function lookBack(
  { encounters, throttles, limits }: Context,
  { pass, address }: Pick<FastifyRequest, "pass" | "address">,
  as: string | undefined,
): Promise<Hindsight> {
  const live = await encounters.openFor(pass);
  const most = limits.addressRate * MOST_OF_AN_ALLOWANCE;
  return new Hindsight(live, eyesFor(live.state, viewerOf(pass), as), (commits) =>
    throttles.address.require(address, Math.min(commits / COMMITS_WORTH_A_REQUEST, most)),
  );
}
