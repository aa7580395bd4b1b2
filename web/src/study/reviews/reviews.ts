/** Reviews run in the background, in slices on every core, and go on when the player leaves the screen. */

import { isAbort } from "../../lib/errors";
import { Observable } from "../../lib/observable";
import type { Review } from "../../model";
import { ask } from "../../python/client";
import { askInOrder, hire } from "../../python/pool";
import type { StoredMatch } from "../../store/record";
import { headStart, isWhole, keepFindings, readCached, writeCached } from "../../store/reviews";

/** How often a review is shown and saved as it grows. Drawing it after each slice would slow it down. */
const KEEP_EVERY_MS = 700;
/** So many slices, some three games, are sure to repay the start of more workers. */
const MANY_SLICES = 20;

export interface ReviewState {
  review: Review | null;
  /** "looking" is for the cache. */
  phase: "looking" | "running" | "still";
  /** Whether older nets made it. It stands until the player asks for another. */
  dated?: boolean;
  error?: unknown;
}

export { isWhole };

const running = new Map<string, Reviewer>();

export class Reviewer {
  readonly state = new Observable<ReviewState>({ review: null, phase: "looking" });
  readonly #net: Promise<string>;
  #work: Promise<void> = Promise.resolve();
  #stop: AbortController | null = null;

  /** The reviewer that is at work on `match`, or else a new one. */
  static of(match: StoredMatch): Reviewer {
    return running.get(match.record) ?? new Reviewer(match);
  }

  private constructor(private readonly match: StoredMatch) {
    this.#net = this.#look();
    this.#net.catch((error) => this.#set({ phase: "still", error }));
  }

  /** Review what is left. Resolves when that is done, cancelled or has failed. */
  start(): Promise<void> {
    if (this.#stop) return this.#work;
    const stop = new AbortController();
    this.#stop = stop;
    running.set(this.match.record, this);
    // One that was cancelled a moment ago may still be saving.
    this.#work = this.#work.then(async () => {
      await this.#run(stop.signal);
      if (this.#stop === stop) this.#stop = null;
      if (!this.#stop) running.delete(this.match.record);
    });
    return this.#work;
  }

  /** Let go of a dated review, so that `start` makes a new one. */
  async forget(): Promise<void> {
    await this.#work;
    this.#set({ review: null, dated: false, phase: "running" });
  }

  /** What is done is kept, and `start` goes on from there. */
  cancel(): void {
    this.#stop?.abort();
    this.#stop = null;
  }

  #set(changes: Partial<ReviewState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }

  async #look(): Promise<string> {
    const net = await ask("review.version", { record: this.match.record });
    const cached = await readCached(this.match);
    // Two nets' work is never mixed in one review.
    const review = cached && (cached.net === net || isWhole(cached.review)) ? cached.review : null;
    const dated = !!review && cached?.net !== net;
    this.#set({ review, dated, phase: this.#stop && !isWhole(review) ? "running" : "still" });
    return net;
  }

  async #run(signal: AbortSignal): Promise<void> {
    try {
      const net = await this.#net;
      if (!isWhole(this.state.value.review)) await this.#advance(net, signal);
      const { review } = this.state.value;
      if (review && isWhole(review)) await keepFindings(this.match, review);
      this.#set({ phase: "still" });
    } catch (error) {
      this.#set({ phase: "still", error: isAbort(error) ? undefined : error });
    }
  }

  async #advance(net: string, signal: AbortSignal): Promise<void> {
    const { id, log, record } = this.match;
    this.#set({ phase: "running", error: undefined });
    let review = this.state.value.review ?? (await headStart(this.match, ask));
    const starts = await ask("review.slices", { record, start: review?.moments.length ?? 0 }, { signal });
    if (starts.length >= MANY_SLICES) hire();
    const requests = starts.map((start) => ({ record, start, totals: null }));
    if (review && !starts.length) this.#set({ review });
    const slices: Review[] = [];
    let due = 0;
    const keep = async () => {
      if (!slices.length) return;
      due = performance.now() + KEEP_EVERY_MS;
      review = await joined([...(review ? [review] : []), ...slices.splice(0)]);
      this.#set({ review });
      await writeCached(id, { log, net, review });
    };
    try {
      for await (const [, slice] of askInOrder("review.advance", requests, signal)) {
        slices.push(slice);
        if (performance.now() >= due) await keep();
      }
    } finally {
      await keep();
    }
  }
}

async function joined(parts: readonly Review[]): Promise<Review> {
  const totals = await ask("review.add", { parts: parts.map((part) => part.totals) });
  return { ...parts[parts.length - 1], totals, moments: parts.flatMap((part) => part.moments) };
}
