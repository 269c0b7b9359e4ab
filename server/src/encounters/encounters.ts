import { create, type Ruleset } from "@riposte/shared/engine";
import {
  type EncounterKeys,
  LOG_VERSION,
  type NewEncounter,
  type SeatKey,
} from "@riposte/shared/protocol";
import { DamagedLog, seal } from "../log/chain.ts";
import { EncounterExists, type Entry } from "../log/store.ts";
import { isForeseen, NO_ENCOUNTER, problemOf, Refusal, STOPPING } from "../refusal.ts";
import { History } from "./history.ts";
import { LiveEncounter } from "./live-encounter.ts";
import { randomId, secureLuck } from "./luck.ts";
import { writeNews } from "./news.ts";
import { holdsPlace } from "./room.ts";
import type { Services } from "./services.ts";
import { isSeat, issueToken, type Pass } from "./tokens.ts";

const ID_LENGTH = 12;
const TICKS_PER_POLL = 25;
const TICKS_PER_PROBE = 5;

interface Resident {
  readonly opening: Promise<LiveEncounter>;
  live?: LiveEncounter;
  usedAt: number;
  /** Its log cannot be read. That is remembered for a while, as finding out can be slow. */
  damagedAt?: number;
}

/** A node's encounters: made, brought into memory on demand, and let go when idle. */
export class Encounters {
  readonly #services: Services;
  readonly #residents = new Map<string, Resident>();
  readonly #clock: NodeJS.Timeout;
  #ticks = 0;
  #probing = false;
  #storeUp = true;
  #stopping = false;

  constructor(services: Services) {
    this.#services = services;
    this.#clock = setInterval(() => this.#tick(), services.pace.pollMs / TICKS_PER_POLL).unref();
  }

  get inMemory(): number {
    return this.#residents.size;
  }

  /** As of the last probe. */
  get storeUp(): boolean {
    return this.#storeUp;
  }

  async ready(): Promise<boolean> {
    return !this.#stopping && (await this.#services.store.reachable());
  }

  ruleset(id: string, code: "malformed" | "not-found" = "malformed"): Ruleset {
    const { rulesets } = this.#services;
    const ruleset = rulesets.get(id);
    if (ruleset) return ruleset;
    const known = [...rulesets.keys()].join(", ");
    throw new Refusal(code, `There is no ruleset ${JSON.stringify(id)}. There are: ${known}.`);
  }

  create(request: NewEncounter): Promise<EncounterKeys> {
    const decision = create(this.ruleset(request.ruleset), request, secureLuck);
    if (!decision.ok) throw Refusal.of(decision.problem);
    const { events } = decision;
    const id = secureLuck.id();
    return this.establish([
      seal({ v: LOG_VERSION, seq: 1, id, by: "gm", at: Date.now(), command: "create", events }, ""),
    ]);
  }

  /** Stores a whole log as a new encounter, with its own tokens and whatever `furnish` adds, or nothing. */
  async establish(
    entries: readonly Entry[],
    furnish?: (id: string) => Promise<void>,
  ): Promise<EncounterKeys> {
    const { store, log } = this.#services;
    const id = randomId(ID_LENGTH);
    try {
      await store.create(id, entries);
      await furnish?.(id);
      const [gmToken, inviteToken, watchToken] = await Promise.all([
        issueToken(store, id, "gm"),
        issueToken(store, id, "invite"),
        issueToken(store, id, "watch"),
      ]);
      log.info({ encounter: id }, "encounter created");
      return { id, gmToken, inviteToken, watchToken };
    } catch (error) {
      if (!(error instanceof EncounterExists)) await store.remove(id).catch(() => {});
      throw error;
    }
  }

  history(id: string): History {
    return new History(this.#services.store, id);
  }

  /** The encounter as the log has it now, if the pass still opens it. */
  async openFor(pass: Pass): Promise<LiveEncounter> {
    const live = await this.open(pass.encounter);
    await live.refresh();
    await live.vet({ pass });
    return live;
  }

  open(id: string): Promise<LiveEncounter> {
    if (this.#stopping) return Promise.reject(Refusal.of(STOPPING));
    const resident = this.#residents.get(id) ?? this.#admit(id);
    resident.usedAt = performance.now();
    return resident.opening;
  }

  #admit(id: string): Resident {
    const resident: Resident = {
      usedAt: performance.now(),
      opening: this.#load(id).then(
        (live) => (resident.live = live),
        (error: unknown) => {
          if (isForeseen(error)) this.#residents.delete(id);
          else {
            resident.damagedAt = performance.now();
            this.#services.log.error({ encounter: id, err: error }, "cannot open an encounter");
          }
          throw Refusal.of(problemOf(error));
        },
      ),
    };
    this.#residents.set(id, resident);
    return resident;
  }

  async #load(id: string): Promise<LiveEncounter> {
    const { store, rulesets } = this.#services;
    const history = this.history(id);
    const point = await history.latest();
    const ruleset = rulesets.get(point.state.table.ruleset);
    if (!ruleset) throw new DamagedLog(1, "names a ruleset that this release lacks");
    let unsubscribe = (): void => {};
    const live = new LiveEncounter({ id, ruleset, history, point }, this.#services, () => {
      unsubscribe();
      this.#residents.delete(id);
    });
    unsubscribe = await store.subscribe(id, (message) => live.hear(message));
    store.publish(id, writeNews({ kind: "opened" }));
    return live;
  }

  /** The token is stored first, so that no seat in the log is left without one. */
  async seat(pass: Pass, name: string): Promise<SeatKey> {
    const { store } = this.#services;
    const live = await this.open(pass.encounter);
    const id = secureLuck.id();
    const token = await issueToken(store, live.id, id);
    try {
      const command = { id, type: "join", seat: id, name } as const;
      await live.commit({ command, sender: { kind: "server" }, by: "invite", pass });
      return { id, token };
    } catch (error) {
      store.setToken(live.id, id, undefined).catch(() => {});
      throw error;
    }
  }

  async reissue(id: string, holder: string): Promise<string> {
    const { store, log } = this.#services;
    if ((await store.head(id)).seq === 0) throw Refusal.of(NO_ENCOUNTER);
    if (isSeat(holder)) {
      const live = await this.open(id);
      await live.refresh();
      if (!holdsPlace(live.state, holder)) throw new Refusal("stale", "There is no such seat.");
    }
    const token = await issueToken(store, id, holder);
    log.info({ encounter: id, holder }, "token reissued");
    // The old token is gone, so the new one is handed over even if the log cannot be marked.
    // The nodes' polls then find the change.
    await this.#markReissue(id).catch(() => {});
    return token;
  }

  async #markReissue(id: string): Promise<void> {
    const live = await this.open(id);
    await live.tokensChanged();
    const command = { id: secureLuck.id(), type: "reissue" } as const;
    await live.commit({ command, sender: { kind: "server" }, by: "gm" });
  }

  async remove(id: string): Promise<void> {
    const { store, log } = this.#services;
    await store.remove(id);
    this.#residents.get(id)?.live?.close(NO_ENCOUNTER);
    store.publish(id, writeNews({ kind: "deleted" }));
    log.info({ encounter: id }, "encounter deleted");
  }

  #tick(): void {
    const { pollMs, idleMs } = this.#services.pace;
    const now = performance.now();
    if (++this.#ticks % TICKS_PER_PROBE === 0 && !this.#probing) void this.#probe();
    for (const [id, resident] of this.#residents) {
      const { live, damagedAt = Infinity } = resident;
      if (now - damagedAt > pollMs) this.#residents.delete(id);
      if (!live) continue;
      live.tick(now, !this.#storeUp);
      if (live.inUse) resident.usedAt = now;
      else if (now - resident.usedAt > idleMs) void live.retire();
    }
  }

  async #probe(): Promise<void> {
    const { store, log } = this.#services;
    this.#probing = true;
    const up = await store.reachable();
    this.#probing = false;
    if (up === this.#storeUp || this.#stopping) return;
    this.#storeUp = up;
    if (up) log.info("the store is back");
    else log.error("the store cannot be reached");
  }

  /** Lets every queued command finish, then closes every encounter and its connections. */
  async drain(): Promise<void> {
    this.#stopping = true;
    clearInterval(this.#clock);
    await Promise.allSettled(
      [...this.#residents.values()].map(async ({ opening }) => (await opening).retire()),
    );
  }
}
