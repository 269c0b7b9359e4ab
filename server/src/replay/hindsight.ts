import { type Encounter, Projector, type Step } from "@riposte/shared/engine";
import type { View } from "@riposte/shared/protocol";
import type { LiveEncounter } from "../encounters/live-encounter.ts";
import { Refusal } from "../refusal.ts";
import { type Eyes, viewThen } from "./eyes.ts";
import { type Course, Timeline } from "./timeline.ts";
import { START, walk } from "./walk.ts";

const TIMELINES_OF_AN_ENCOUNTER = 16;

/** They leave memory with their encounter, and the least lately used goes first. */
const timelines = new WeakMap<LiveEncounter, Map<string, Timeline>>();

function timelineOf(live: LiveEncounter, eyes: Eyes): Timeline {
  const kept = timelines.get(live) ?? new Map<string, Timeline>();
  const key = eyes.gm ? "gm" : JSON.stringify(eyes.viewer);
  const timeline = kept.get(key) ?? new Timeline(live, eyes);
  kept.delete(key);
  timelines.set(live, kept.set(key, timeline));
  const [stalest = ""] = kept.keys();
  if (kept.size > TIMELINES_OF_AN_ENCOUNTER) kept.delete(stalest);
  return timeline;
}

/** An encounter's past through one pair of eyes. `charge` is told of commits about to be read. */
export class Hindsight {
  constructor(
    readonly live: LiveEncounter,
    readonly eyes: Eyes,
    readonly charge: (commits: number) => void,
  ) {}

  course(): Promise<Course> {
    const timeline = timelineOf(this.live, this.eyes);
    this.charge(Math.max(this.live.state.seq - timeline.indexed, 0));
    return timeline.course(() => this.live.state.seq);
  }

  async stateAt(at: number): Promise<Encounter> {
    const { live, eyes } = this;
    // The GM has a moment for each commit, and so needs no index.
    const seq = eyes.gm ? at + 1 : (await this.course()).moments[at];
    if (seq === undefined || seq > live.state.seq) {
      throw new Refusal("not-found", `This history has no moment ${at}.`);
    }
    return seq === live.state.seq ? live.state : live.history.stateAt(seq);
  }

  async viewAt(at: number): Promise<View> {
    return viewThen(new Projector(this.live.ruleset), await this.stateAt(at), this.eyes);
  }

  /** The steps of these commits, which are in order. */
  steps(seqs: readonly number[]): AsyncGenerator<Step> {
    this.charge(seqs.at(-1) ?? 0);
    return this.#steps(seqs);
  }

  async *#steps(seqs: readonly number[]): AsyncGenerator<Step> {
    let next = 0;
    for await (const step of walk(this.live.history, START, seqs.at(-1) ?? 0)) {
      if (step.after.seq !== seqs[next]) continue;
      next++;
      yield step;
    }
  }
}
