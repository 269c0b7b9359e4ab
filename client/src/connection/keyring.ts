import type { EncounterKeys } from "@riposte/shared/protocol";
import { recall, remember } from "./stored.ts";

const HOLDERS = ["gm", "seat", "invite", "watch"] as const;
export type Holder = (typeof HOLDERS)[number];

export interface Pass {
  holder: Holder;
  token: string;
}

/** An encounter that this browser has been to, and the tokens that it holds there. */
export interface Known {
  id: string;
  name?: string;
  ruleset?: string;
  visitedMs: number;
  tokens: Partial<Record<Holder, string>>;
}

export function knownEncounters(): Known[] {
  return recall<Known[]>("encounters") ?? [];
}

export function tokensOf(id: string): Known["tokens"] {
  return knownEncounters().find((known) => known.id === id)?.tokens ?? {};
}

export function keep(id: string, news: Partial<Omit<Known, "id">>): void {
  const all = knownEncounters();
  const old = all.find((known) => known.id === id);
  const tokens = { ...old?.tokens, ...news.tokens };
  const updated = { ...old, ...news, id, tokens, visitedMs: Date.now() };
  remember("encounters", [updated, ...all.filter((known) => known !== old)]);
}

export function keepCreated(keys: EncounterKeys, name: string, ruleset?: string): void {
  const tokens = { gm: keys.gmToken, invite: keys.inviteToken, watch: keys.watchToken };
  keep(keys.id, { name, ruleset, tokens });
}

export function forget(id: string): void {
  remember(
    "encounters",
    knownEncounters().filter((known) => known.id !== id),
  );
}

/** A tab keeps its own pass, so that two tabs of one browser can be the GM and a player. */
export function holdInTab(id: string, pass: Pass | undefined): void {
  remember(`pass.${id}`, pass, "sessionStorage");
}

/**
 * The link's pass, else this tab's, else the best that the browser holds. The token then leaves
 * the address bar, where a shared screen would show it.
 */
export function takePass(id: string): Pass | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const linked = firstPass((holder) => fragment.get(holder));
  if (linked) {
    holdInTab(id, linked);
    history.replaceState(null, "", location.pathname + location.search);
  }
  return linked ?? recall<Pass>(`pass.${id}`, "sessionStorage") ?? bestPass(id);
}

export function bestPass(id: string): Pass | undefined {
  const tokens = tokensOf(id);
  return firstPass((holder) => tokens[holder]);
}

function firstPass(tokenOf: (holder: Holder) => string | null | undefined): Pass | undefined {
  for (const holder of HOLDERS) {
    const token = tokenOf(holder);
    if (token) return { holder, token };
  }
  return undefined;
}

export function linkPath(id: string, { holder, token }: Pass): string {
  return `/e/${id}#${holder}=${token}`;
}

/** What a server that wants one is sent as the bearer token of whatever creates an encounter. */
export function createKey(): string | undefined {
  return recall<string>("createKey");
}

export function keepCreateKey(key: string): void {
  remember("createKey", key);
}
