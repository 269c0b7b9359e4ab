import { type Encounter, type Projector, rewindOf } from "@riposte/shared/engine";
import { type Commit, LOG_VERSION, type Problem } from "@riposte/shared/protocol";
import { commandKey, DamagedLog, hashOf, seal, unseal } from "../log/chain.ts";
import { StoreUnavailable } from "../log/store.ts";
import { Refusal } from "../refusal.ts";
import { foldPage, type History, PAGE_COMMITS, type Point } from "./history.ts";
import { judge, type Order, pastNeeded } from "./judge.ts";
import type { Services } from "./services.ts";

const CONFLICTS_BORNE = 200;

/** Whoever keeps a replica, told of each change as it happens. */
export interface Keeper<Submitted extends Order> {
  readonly id: string;
  readonly projector: Projector;
  readonly history: History;
  /** Asked before each try at an order. It throws, or rejects, if the order no longer stands. */
  vet(order: Submitted): Promise<void> | undefined;
  /** Awaited before the replica moves past a reissue. */
  tokensChanged(): Promise<void>;
  /** `order` is present when the commit was made here. */
  advanced(commit: Commit, before: Encounter, order?: Submitted): void;
  startedOver(): void;
  reportFault(error: unknown): void;
}

export type Outcome =
  | { readonly is: "appended" | "duplicate"; readonly seq: number }
  | { readonly is: "refused"; readonly problem: Problem };

/**
 * This node's copy of an encounter's state. It moves only to what the store already holds, so an
 * append of unknown outcome needs no repair: if it landed, it is read like another node's commit.
 * Its methods must be called one at a time.
 */
export class Replica<Submitted extends Order> {
  readonly #keeper: Keeper<Submitted>;
  readonly #services: Services;
  #point: Point;
  #savedSeq: number;

  constructor(keeper: Keeper<Submitted>, services: Services, point: Point) {
    this.#keeper = keeper;
    this.#services = services;
    this.#point = point;
    this.#savedSeq = point.seq;
  }

  get state(): Encounter {
    return this.#point.state;
  }

  get unsaved(): boolean {
    return this.#savedSeq !== this.#point.seq;
  }

  async commit(order: Submitted): Promise<Outcome> {
    const { store, limits, tally } = this.#services;
    const { id, projector, history } = this.#keeper;
    const { command, by } = order;
    for (let tries = 0; tries < CONFLICTS_BORNE; tries++) {
      const vetting = this.#keeper.vet(order);
      if (vetting) await vetting;
      const point = this.#point;
      const pastSeq = pastNeeded(point.state, order);
      const past = pastSeq === undefined ? undefined : await history.stateAt(pastSeq);
      const decision = judge(projector, point.state, order, limits, past);

      if (!decision.ok) {
        // The refusal may only mean that this node is behind, or that the command has succeeded.
        if (tries === 0 && (await this.follow())) continue;
        const seq = await store.findCommand(id, commandKey(by, command.id));
        return seq === undefined ? { is: "refused", problem: decision.problem } : this.#repeat(seq);
      }

      const { events, next, faults } = decision;
      const seq = point.seq + 1;
      const at = Date.now();
      const commit: Commit = {
        v: LOG_VERSION,
        seq,
        id: command.id,
        by,
        at,
        command: command.type,
        events,
      };
      const entry = seal(commit, point.hash);
      const result = await store.append(id, point, entry);
      switch (result.outcome) {
        case "appended":
          for (const fault of faults) this.#keeper.reportFault(fault);
          this.#point = { seq, hash: entry.hash, state: next };
          this.#keeper.advanced(commit, point.state, order);
          this.#saveIfDue(commit);
          return { is: "appended", seq };
        case "duplicate":
          return this.#repeat(result.seq);
        case "conflict":
          tally.conflicts++;
          await this.catchUp();
          break;
        case "refused":
        case "unknown":
          throw new StoreUnavailable(result.reason);
      }
    }
    throw new Refusal("unavailable", "The table is too busy just now. Send the command again.");
  }

  /** A repeat is confirmed only once its sender can be shown the result. */
  async #repeat(seq: number): Promise<Outcome> {
    await this.follow();
    return { is: "duplicate", seq };
  }

  /** Catches up if the log's head is elsewhere, and says whether it was. */
  async follow(): Promise<boolean> {
    const { seq, hash } = await this.#services.store.head(this.#keeper.id);
    if (seq === this.#point.seq && hash === this.#point.hash) return false;
    await this.catchUp();
    return true;
  }

  /** Reads from its own last commit on, which shows whether the log still holds that commit. */
  async catchUp(): Promise<void> {
    for (let more = true; more;) {
      const page = await this.#services.store.read(this.#keeper.id, this.#point.seq, PAGE_COMMITS);
      const [own = "", ...newer] = page;
      if (hashOf(own) !== this.#point.hash) return this.#startOver();
      for (const line of newer) await this.#take(line);
      more = page.length === PAGE_COMMITS;
    }
  }

  async #take(line: string): Promise<void> {
    const commit = unseal(line, this.#point);
    if (commit.command === "reissue") await this.#keeper.tokensChanged();
    const earlier = new Map<number, Encounter>();
    const to = rewindOf(commit);
    if (to !== undefined) {
      if (to >= commit.seq) throw new DamagedLog(commit.seq, "goes back to a later commit");
      earlier.set(to, await this.#keeper.history.stateAt(to));
    }
    const before = this.state;
    this.#point = foldPage(this.#point, [commit], earlier);
    this.#keeper.advanced(commit, before);
  }

  async #startOver(): Promise<void> {
    const { log, tally } = this.#services;
    const point = await this.#keeper.history.latest();
    await this.#keeper.tokensChanged();
    log.warn(
      { encounter: this.#keeper.id, shown: this.#point.seq, stored: point.seq },
      "the store lost commits; starting again from its log",
    );
    tally.historiesLost++;
    this.#point = point;
    this.#savedSeq = 0;
    this.#keeper.startedOver();
  }

  /** One after an undo spares the next reader from folding its way to the undo's target. */
  #saveIfDue(commit: Commit): void {
    const due = commit.seq % this.#services.pace.commitsPerSnapshot === 0;
    if (due || commit.command === "undo") this.save().catch(() => {});
  }

  async save(): Promise<void> {
    const point = this.#point;
    await this.#keeper.history.save(point);
    this.#savedSeq = point.seq;
  }
}
