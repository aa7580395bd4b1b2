/**
 * A match at the table. The session shows a record, lets a person draft a turn, and hands each
 * finished decision to `commit`. A subclass says where records come from: this device, or a room.
 */

import { Observable } from "../app/observable";
import { stillView } from "../board/places";
import type { BoardHandle, BoardView, Route, Step } from "../board/types";
import { describeError } from "../i18n/errors";
import { type MatchSummary, readRecord } from "../store/matches";
import { settings } from "../store/settings";
import { toast } from "../ui";
import { request } from "../worker/client";
import { bookmarkOf, setBookmark } from "./bookmark";
import type { Command, TableEvent, TableView } from "./types";

/** Steps of the turn that comes after `count` actions. */
type Draft = Pick<TableView, "count" | "steps">;

const viewOf = request<
  { record: string; draft: Draft | null; shown: Draft | null; auto: string[] },
  { view: TableView; events: TableEvent[] }
>("table.view");
const explain = request<
  { record: string; steps: readonly Step[]; source: number; target: number | null },
  null
>("table.explain");

export interface TableState {
  match: Pick<
    MatchSummary,
    "id" | "kind" | "format" | "names" | "seats" | "me" | "level" | "score" | "rated"
  >;
  /** Null until Python has answered. It changes once the board has caught up, so it spoils nothing. */
  view: TableView | null;
  board: BoardView;
  /** Whether a command or an animation is under way, so that the buttons must wait. */
  busy: boolean;
  /** Why play has stopped until `resume` is called. */
  halted: "elsewhere" | "failed" | "damaged" | null;
}

function automaticOptions(): string[] {
  const { autoRoll, autoPass, autoForced, autoBearOff } = settings.value;
  const options = { roll: autoRoll, pass: autoPass, forced: autoForced, "bear-off": autoBearOff };
  return Object.entries(options).flatMap(([option, on]) => (on ? [option] : []));
}

/** Lets the browser draw between two renders. A timer would be held back in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

export abstract class Session {
  readonly state: Observable<TableState>;
  /** The table lends its board to this. With none, nothing waits for an animation. */
  readonly board: { current: BoardHandle | null } = { current: null };
  /** The record being shown; empty before the first. */
  record = "";
  protected closed = false;
  #latest: TableView | null = null;
  /** The view whose decision has been made. */
  #committed: TableView | null = null;
  /** How long the draft was before each of the player's gestures, for Undo. */
  #gestures: number[] = [];
  #queue: Promise<void> = Promise.resolve();
  #pending = 0;
  readonly #listeners = new Set<(event: TableEvent) => void>();

  constructor(match: TableState["match"]) {
    const checkers = bookmarkOf(match.id)?.checkers;
    const board = checkers ? { ...stillView(), checkers } : stillView();
    this.state = new Observable<TableState>({ match, view: null, board, busy: false, halted: null });
  }

  /**
   * Carry out a person's decision, and `show` the record that results, now or when it comes.
   * This runs in the session's queue: call `show` from it, but do not wait for that.
   */
  protected abstract commit(command: Command): Promise<void>;

  /** Called with each new view while the board is still animating it, so the computer can think meanwhile. */
  protected onView(_view: TableView): void {}

  /** Animate the actions by which `record` is longer than the last one, in turn with all else. */
  show(record: string): Promise<void> {
    return this.enqueue(() => {
      this.record = record;
      this.update({ match: readRecord(record) });
      return this.#present(this.#latest ?? bookmarkOf(this.state.value.match.id));
    });
  }

  /** A tap that comes after the moment it was meant for, as a second tap does, is dropped. */
  command(command: Command, meantFor = this.state.value.view): Promise<void> {
    return this.enqueue(async () => {
      const { halted, busy } = this.state.value;
      if (halted || !meantFor || this.#latest !== meantFor || this.#committed === meantFor) return;
      if (!busy) this.update({ busy: true });
      await this.commit(command);
      this.#committed = meantFor;
    });
  }

  /** Add one checker's journey to the turn. */
  move(route: Route): Promise<void> {
    return this.#redraft((steps) => {
      this.#gestures.push(steps.length);
      return [...steps, ...route];
    });
  }

  /** Put a whole play in place of the steps made so far. */
  draft(play: readonly Step[]): Promise<void> {
    return this.#redraft(() => {
      this.#gestures = [0];
      return play;
    });
  }

  undo(): Promise<void> {
    return this.#redraft((steps) => steps.slice(0, this.#gestures.pop() ?? -1));
  }

  /** Why an attempt is not allowed, in the player's language. */
  async whyNot(source: number, target: number | null): Promise<string | null> {
    const attempt = { record: this.record, steps: this.#latest?.steps ?? [], source, target };
    return explain(attempt).then(() => null, describeError);
  }

  /** Ask for the view again, as after a change of settings. */
  refresh(): void {
    if (this.record) void this.enqueue(() => this.#present(this.#latest));
  }

  /** Go on after a halt. */
  resume(): void {
    this.update({ halted: null, busy: true });
    this.refresh();
  }

  /** Hear each event once the board has shown it. Returns the function that stops that. */
  onEvent(listener: (event: TableEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.closed = true;
  }

  protected update(changes: Partial<TableState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }

  /** Show the next record as it stands, with no animation: it may not follow from the last. */
  protected forget(): void {
    this.#latest = null;
  }

  protected failed(error: unknown): void {
    toast(describeError(error), { tone: "warning" });
    this.update({ halted: "failed" });
  }

  /** Tasks run one at a time, in order, so that each sees what the last one left. */
  protected enqueue(task: () => Promise<void>): Promise<void> {
    this.#pending++;
    this.#queue = this.#queue
      .then(() => (this.closed ? undefined : task()))
      .catch((error) => this.failed(error))
      .then(breathe)
      .then(() => {
        const awaited = this.#committed !== null && this.#committed === this.#latest;
        if (--this.#pending === 0 && this.state.value.busy !== awaited) this.update({ busy: awaited });
      });
    return this.#queue;
  }

  #redraft(change: (steps: readonly Step[]) => readonly Step[]): Promise<void> {
    return this.enqueue(async () => {
      const view = this.#latest;
      if (!view?.allowed.includes("move") || view === this.#committed || this.state.value.halted) return;
      await this.#present({ count: view.count, steps: change(view.steps) });
    });
  }

  async #present(wanted: Draft | null): Promise<void> {
    const draft = wanted && { count: wanted.count, steps: wanted.steps };
    const before = this.#latest;
    const shown = before && { count: before.count, steps: before.steps };
    const { view, events } = await viewOf({ record: this.record, draft, shown, auto: automaticOptions() });
    if (this.closed) return;
    if (view.count !== before?.count) this.#gestures = [];
    // A decision that is on its way to the other side stays made, however often it is shown.
    if (before && before === this.#committed && view.count === before.count) this.#committed = view;
    this.#latest = view;
    setBookmark(this.state.value.match, view);
    this.onView(view);

    const board = view.automatic ? { ...view.board, routes: null } : view.board;
    const animation = this.board.current?.play(events, board);
    await breathe();
    // People are never made to wait for their own checkers or dice.
    if (!board.routes || events.some((event) => event.type === "firstRoll" || event.type === "played")) {
      this.update({ board, busy: true });
      await animation;
      await breathe();
    }
    this.update({ board, view });
    for (const event of events) for (const listener of [...this.#listeners]) listener(event);
    if (view.automatic) void this.command(view.automatic, view);
  }
}
