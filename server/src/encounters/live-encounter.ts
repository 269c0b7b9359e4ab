import {
  type Encounter,
  Projector,
  type Ruleset,
  timedPrompts,
  type Viewer,
} from "@riposte/shared/engine";
import { type Commit, diff, problem, type Problem, type View } from "@riposte/shared/protocol";
import { DamagedLog } from "../log/chain.ts";
import { reasonOf } from "../reason.ts";
import { StoreUnavailable } from "../log/store.ts";
import { isForeseen, problemOf, Refusal, STOPPING, STORE_DOWN } from "../refusal.ts";
import { type Ack, acknowledge, type Client } from "./audience.ts";
import { Gate } from "./gate.ts";
import type { History, Point } from "./history.ts";
import type { Order } from "./judge.ts";
import { secureLuck } from "./luck.ts";
import { readNews } from "./news.ts";
import { Poller } from "./poller.ts";
import { Queue } from "./queue.ts";
import { type Keeper, type Outcome, Replica } from "./replica.ts";
import { Room, type Stage } from "./room.ts";
import type { Services } from "./services.ts";
import type { Pass } from "./tokens.ts";

export interface Submission extends Order {
  readonly pass?: Pass;
  /** Whom to confirm it to, inside the update that it causes. */
  readonly ack?: Ack;
  readonly stillDue?: () => boolean;
}

/** An encounter in memory. All that touches its replica goes through its queue. */
export class LiveEncounter implements Keeper<Submission>, Stage {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly history: History;
  readonly projector: Projector;
  readonly room: Room;
  readonly #services: Services;
  readonly #replica: Replica<Submission>;
  readonly #gate: Gate;
  readonly #poller: Poller;
  readonly #queue = new Queue();
  readonly #waiting = new Map<string, number>();
  readonly #onClose: () => void;
  #closed: Problem | undefined;
  #storeFailures = 0;
  #nextRefresh: Promise<void> | undefined;
  #lastFault: string | undefined;

  constructor(
    found: { id: string; ruleset: Ruleset; history: History; point: Point },
    services: Services,
    onClose: () => void,
  ) {
    this.id = found.id;
    this.ruleset = found.ruleset;
    this.history = found.history;
    this.#services = services;
    this.#onClose = onClose;
    this.#replica = new Replica<Submission>(this, services, found.point);
    this.projector = new Projector(found.ruleset);
    this.room = new Room(this, services);
    this.#gate = new Gate(this.id, services.store, this.room);
    this.#poller = new Poller(
      { room: this.room, gate: this.#gate, replica: this.#replica, run: (job) => this.#run(job) },
      services.pace.pollMs,
    );
  }

  get state(): Encounter {
    return this.#replica.state;
  }

  get inUse(): boolean {
    return this.#queue.busy || !this.room.empty;
  }

  view(viewer: Viewer): View {
    const view = this.projector.view(this.state, viewer);
    for (const fault of this.projector.faults) this.reportFault(fault);
    return view;
  }

  submit(submission: Submission, settle: (outcome: Outcome) => void): void {
    const { by } = submission;
    const { limits, tally } = this.#services;
    const waiting = this.#waiting.get(by) ?? 0;
    if (waiting >= limits.waitingCommands && submission.pass) {
      const message = `${waiting} of your commands are still waiting. Let them finish first.`;
      return settle({ is: "refused", problem: problem("too-many", message) });
    }
    this.#waiting.set(by, waiting + 1);
    const failuresBefore = this.#storeFailures;
    this.#queue.push(async () => {
      let outcome: Outcome;
      try {
        // Those queued behind a failed append would each wait out the store's deadline in turn.
        if (this.#storeFailures !== failuresBefore) throw Refusal.of(STORE_DOWN);
        outcome = await this.#replica.commit(submission);
      } catch (error) {
        outcome = { is: "refused", problem: this.#failed(error) };
      }
      this.#waiting.set(by, (this.#waiting.get(by) ?? 1) - 1);
      if (outcome.is === "duplicate" && submission.ack) acknowledge(submission.ack);
      if (outcome.is === "appended") tally.commits++;
      else if (outcome.is === "duplicate") tally.duplicates++;
      else tally.refusals++;
      settle(outcome);
    });
  }

  /** Resolves with the commit's number once it is durable, or rejects with a Refusal. */
  commit(submission: Submission): Promise<number> {
    return new Promise((resolve, reject) =>
      this.submit(submission, (outcome) =>
        outcome.is === "refused" ? reject(Refusal.of(outcome.problem)) : resolve(outcome.seq),
      ),
    );
  }

  timeOut(prompt: string, stillDue: () => boolean): void {
    const command = { id: secureLuck.id(), type: "timeout", prompt } as const;
    this.submit({ command, sender: { kind: "server" }, by: "timer", stillDue }, () => {});
  }

  vet({ pass, stillDue }: Pick<Submission, "pass" | "stillDue">): Promise<void> | undefined {
    if (this.#closed) throw Refusal.of(this.#closed);
    if (stillDue?.() === false) throw new Refusal("stale", "The prompt was answered in time.");
    return pass && this.#gate.vet(pass, this.state);
  }

  /** Seats a client whose pass has been vetted. If much has changed since, it must come again. */
  enter(client: Client): void {
    if (!this.#closed && this.#gate.knows(client.pass, this.state)) this.room.enter(client);
    else client.drop();
  }

  tokensChanged(): Promise<void> {
    return this.#gate.tokensChanged();
  }

  advanced(commit: Commit, before: Encounter, submission?: Submission): void {
    for (const event of commit.events) {
      if (event.type !== "seat.removed") continue;
      this.room.dismissUnseated(submission?.ack);
      // The log already bars the seat, so a token that stays behind opens nothing.
      if (submission) this.#services.store.setToken(this.id, event.seat, undefined).catch(() => {});
    }
    const undone = commit.command === "undo";
    if (undone && this.#publiclyChanged(before)) this.room.resetTimers();
    this.room.show(submission?.ack, undone);
    if (submission) this.room.setStoreUp(true);
  }

  /** Fresh time after an undo that only the GM can see would give it away. */
  #publiclyChanged(before: Encounter): boolean {
    if (this.room.empty || timedPrompts(this.state).length === 0) return false;
    const watcher = { kind: "watcher" } as const;
    return diff(this.projector.view(before, watcher), this.view(watcher)) !== undefined;
  }

  startedOver(): void {
    this.room.startOver();
  }

  reportFault(error: unknown): void {
    this.#services.tally.faults++;
    // A broken rule throws again for every view of every command.
    if (reasonOf(error) === this.#lastFault) return;
    this.#lastFault = reasonOf(error);
    this.#services.log.error({ encounter: this.id, err: error }, "fault in an encounter");
  }

  /** Resolves once this node has all that was in the log at the call. */
  refresh(): Promise<void> {
    return (this.#nextRefresh ??= this.#run(async () => {
      this.#nextRefresh = undefined;
      await this.#replica.follow();
    }));
  }

  hear(message: string): void {
    const news = readNews(message);
    if (news?.kind === "head" && news.seq === this.state.seq) return;
    if (news?.kind === "head" || news?.kind === "deleted") this.refresh().catch(() => {});
    else if (news) this.room.hear(news);
  }

  tick(now: number, storeInDoubt: boolean): void {
    this.room.tick(now);
    this.#poller.tick(now, storeInDoubt);
  }

  #run(job: () => Promise<void>): Promise<void> {
    // Begun after the caller returns, so that the job can clear what the caller stores.
    return this.#queue.run(async () => {
      await Promise.resolve();
      try {
        await job();
      } catch (error) {
        throw Refusal.of(this.#failed(error));
      }
    });
  }

  #failed(error: unknown): Problem {
    const cause = problemOf(error);
    if (!isForeseen(error)) this.reportFault(error);
    if (error instanceof StoreUnavailable) {
      const { log, tally } = this.#services;
      if (this.room.storeUp)
        log.warn({ encounter: this.id, reason: error.message }, "store failed");
      this.#storeFailures++;
      tally.storeFailures++;
      this.room.setStoreUp(false);
    }
    if (error instanceof DamagedLog || cause.code === "not-found") this.close(cause);
    return cause;
  }

  /** Finishes what is queued, leaves a snapshot, and closes. */
  retire(): Promise<void> {
    return this.#queue.run(async () => {
      const wanted = !this.#closed && this.#replica.unsaved && this.room.storeUp;
      this.close(STOPPING);
      try {
        // Another node may have deleted the encounter, and a snapshot would outlive it.
        if (wanted && (await this.#services.store.head(this.id)).seq > 0)
          await this.#replica.save();
      } catch {
        // Without it, the next opening folds a little more.
      }
    });
  }

  close(cause: Problem): void {
    if (this.#closed) return;
    this.#closed = cause;
    this.room.close(cause.code === "not-found");
    this.#onClose();
  }
}
