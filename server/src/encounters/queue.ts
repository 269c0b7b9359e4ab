/** Runs jobs one at a time, in order. A job given to `push` deals with its own errors. */
export class Queue {
  readonly #jobs: (() => Promise<void>)[] = [];
  #running = false;

  get busy(): boolean {
    return this.#running;
  }

  push(job: () => Promise<void>): void {
    this.#jobs.push(job);
    if (!this.#running) void this.#drain();
  }

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => this.push(() => job().then(resolve, reject)));
  }

  async #drain(): Promise<void> {
    this.#running = true;
    for (let job = this.#jobs.shift(); job; job = this.#jobs.shift()) await job();
    this.#running = false;
  }
}
