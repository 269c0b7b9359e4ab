import { whole } from "@riposte/shared/lab";

const BAR_CELLS = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

type Terminal = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

/** A bar on one line of a terminal. Into a pipe or a file it writes nothing. */
export class ProgressBar {
  readonly #startedMs: number;
  #drawnMs = -Infinity;

  constructor(
    private readonly total: number,
    private readonly terminal: Terminal,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.#startedMs = nowMs();
  }

  show(done: number): void {
    const now = this.nowMs();
    if (!this.terminal.isTTY || now - this.#drawnMs < REDRAW_MS) return;
    this.#drawnMs = now;
    const bar = "#".repeat(Math.floor((BAR_CELLS * done) / this.total)).padEnd(BAR_CELLS, "-");
    const secondsLeft = Math.ceil(((now - this.#startedMs) * (this.total - done)) / done / 1000);
    const left = done > 0 ? `, ${whole(secondsLeft)} s left` : "";
    const line = `[${bar}] ${whole(done)} of ${whole(this.total)} fights${left}`;
    // A line that wraps cannot be drawn over.
    this.terminal.write(CLEAR_LINE + line.slice(0, (this.terminal.columns || 80) - 1));
  }

  clear(): void {
    if (this.terminal.isTTY) this.terminal.write(CLEAR_LINE);
  }
}
