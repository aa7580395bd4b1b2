/**
 * Reviews a match while it is played, so that its card and its Review are ready when a game ends. One decision can
 * take a second to judge, so this has a worker of its own, and the one that plays is never kept waiting.
 */

import { onAbort } from "../../lib/lifetime";
import { Observable } from "../../lib/observable";
import type { Review, SummingUp, TableView } from "../../model";
import { type Channel, openChannel } from "../../python/channel";
import { ask } from "../../python/client";
import { readRecord, type StoredMatch } from "../../store/record";
import {
  headStart,
  isWhole,
  type KeptReview,
  keepFindings,
  readCached,
  writeCached,
} from "../../store/reviews";
import type { Session, TableState } from "../session/session";

/** Each round replays the record and saves the review, so it waits for about three turns a side. */
const ACTIONS_A_ROUND = 12;

export interface Ended {
  /** The match's, when the game ended. */
  log: string;
  /** Null if it could not be worked out. */
  summingUp: SummingUp | null;
}

/** It tells nothing until a game is over, and changes no record, so the match stays rated. */
export class IdleReview extends Observable<Ended | null> {
  #helper: Channel | null = null;
  #kept: KeptReview | undefined;
  #wake = () => {};

  constructor(
    private readonly session: Session,
    private readonly signal: AbortSignal,
  ) {
    super(null);
    const wake = () => this.#wake();
    onAbort(signal, session.subscribe(wake));
    document.addEventListener("visibilitychange", wake, { signal });
    onAbort(signal, () => this.#dismiss());
    void this.#follow();
  }

  async #follow(): Promise<void> {
    let last = { record: "", count: 0 };
    const isDue = (view: TableView, record: string) =>
      view.result ? record !== last.record : Math.abs(view.count - last.count) >= ACTIONS_A_ROUND;
    for (;;) {
      const { view, record } = await this.#idle(isDue);
      last = { record, count: view.count };
      const match = readRecord(record);
      // Nobody asked for this, so a failure is not reported. Review does the same work, and says what is wrong.
      await this.#round(match, view).catch(() => {
        this.#dismiss();
        if (view.result && this.value?.log !== match.log) this.set({ log: match.log, summingUp: null });
      });
    }
  }

  async #round(match: StoredMatch, { result, winner }: TableView): Promise<void> {
    const cached = result && (await readCached(match));
    const review = cached && isWhole(cached.review) ? cached.review : await this.#catchUp(match, !result);
    if (!result) return;
    const params = { record: match.record, moments: review.moments };
    const python = this.#helper ? this.#ask : ask;
    const sumUp = async () => {
      this.set({ log: match.log, summingUp: await python("game_over.sum_up", params, { background: true }) });
      if (winner) this.#dismiss();
    };
    // Each has a worker of its own. Findings that are not kept now are kept by Review.
    const isNew = winner && review !== cached?.review;
    await Promise.all([sumUp(), isNew && keepFindings(match, review).catch(() => {})]);
  }

  async #catchUp(match: StoredMatch, inPlay: boolean): Promise<Review> {
    const { id, log, record } = match;
    const net = await this.#ask("review.version", { record });
    let review = await headStart(match, this.#ask, this.#kept);
    do {
      await this.#idle();
      const moments = review?.moments ?? [];
      const request = { record, start: moments.length, totals: review?.totals ?? null };
      const slice: Review = await this.#ask("review.ahead", request);
      review = { ...slice, moments: [...moments, ...slice.moments] };
    } while (!isWhole(review));
    this.#kept = { log, net, review };
    await this.#idle();
    await writeCached(id, this.#kept, { unseen: inPlay });
    return review;
  }

  /** The table, once it is in view and waits for a person, and `isDue`. Never, if it is left first. */
  async #idle(
    isDue = (_view: TableView, _record: string) => true,
  ): Promise<TableState & { view: TableView }> {
    for (;;) {
      const state = this.session.value;
      const { view, record, busy, halted } = state;
      const waits = view && (view.result || !busy) && !halted && !document.hidden && !this.signal.aborted;
      if (waits && isDue(view, record)) return { ...state, view };
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** A worker that cannot start would hold its requests for ever. */
  readonly #ask: typeof ask = (name, params) =>
    new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#helper ??= openChannel();
      const stop = this.#helper.runtime.subscribe((runtime) => runtime.phase === "failed" && reject(runtime));
      void this.#helper.ask(name, params).then(resolve, reject).finally(stop);
    });

  #dismiss(): void {
    this.#helper?.close();
    this.#helper = null;
  }
}
