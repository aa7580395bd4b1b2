/** A match on this device: against the computer, or between two people at one screen. */

import { TavlaError } from "../app/errors";
import { other, SIDES } from "../board/places";
import type { Side, Speed } from "../board/types";
import {
  type Format,
  loadMatch,
  newMatchId,
  type Seat,
  type StoredMatch,
  saveMatch,
  setMatchAside,
  watchMatches,
} from "../store/matches";
import { settings } from "../store/settings";
import { request } from "../worker/client";
import { Session, type TableState } from "./session";
import { DEFAULT_MATCH, formatOf, type MatchOptions, starting } from "./start";
import type { Command, Hint, TableView } from "./types";

type Player = { name: string; seat: Seat; level: string | null };

const start = request<{ id: string; format: Format; players: Player[]; position?: string }, string>(
  "play.start",
);
const act = request<{ record: string; command: Command }, string>("play.act");
const computerActs = request<{ record: string }, string>("play.computer");
const warmUp = request<{ record?: string }, null>("play.warm_up", { background: true });
export const assist = request<{ record: string }, string>("play.assist");
const advise = request<{ record: string }, Hint>("hint.advise");

/** The computer needs no time, but a person needs a moment to see what it is doing. */
const PAUSE_MS: Record<Speed, number> = { slow: 600, normal: 280, fast: 100, instant: 0 };

function summaryOf(id: string, options: MatchOptions): TableState["match"] {
  const { opponent, colour, level } = options;
  const bySide = <T>(mine: T, theirs: T) => ({ [colour]: mine, [other(colour)]: theirs }) as Record<Side, T>;
  const alone = opponent === "computer";
  return {
    id,
    kind: alone ? "computer" : "hotseat",
    format: formatOf(options),
    names: bySide(options.name.trim(), alone ? "" : options.friend.trim()),
    seats: bySide<Seat>("human", alone ? "computer" : "human"),
    me: alone ? colour : null,
    level: alone ? level : null,
    score: { coral: 0, green: 0 },
    rated: false,
  };
}

export class LocalSession extends Session {
  /** The record as this tab last saw it in storage; null before the first action. */
  #saved: string | null;
  readonly #begin: () => Promise<string>;
  readonly #unwatch: () => void;

  /** A new match. Its summary is shown at once, and play begins when Python is ready. */
  static start(given: Partial<MatchOptions>, id = newMatchId()): LocalSession {
    const options = { ...DEFAULT_MATCH, ...given };
    const match = summaryOf(id, options);
    const players = SIDES.map((side) => {
      const seat = match.seats[side];
      return { name: match.names[side], seat, level: seat === "computer" ? match.level : null };
    });
    return new LocalSession(match, null, () =>
      start({ id, format: match.format, players, position: options.position }),
    );
  }

  static resume(match: StoredMatch): LocalSession {
    return new LocalSession(match, match.record, async () => match.record);
  }

  private constructor(match: TableState["match"], saved: string | null, begin: () => Promise<string>) {
    super(match);
    this.#saved = saved;
    this.#begin = begin;
    this.#unwatch = watchMatches((id, elsewhere) => {
      if (elsewhere && id === match.id) this.#isOvertaken();
    });
    this.#open();
  }

  /** The options for another match on the same terms. */
  get rematch(): Partial<MatchOptions> {
    const { format, names, me, level } = this.state.value.match;
    const colour = me ?? "coral";
    const players = { colour, name: names[colour], friend: names[other(colour)] };
    return { ...format, ...players, ...(level ? { opponent: "computer", level } : { opponent: "person" }) };
  }

  /** The match is marked first, so that no advice is ever seen in a rated one. */
  async hint(): Promise<Hint> {
    await this.markAssisted();
    return advise({ record: this.record });
  }

  markAssisted(): Promise<void> {
    return this.enqueue(async () => {
      const record = await assist({ record: this.record });
      if (record === this.record || !this.#save(record)) return;
      this.record = record;
      this.update({ match: { ...this.state.value.match, rated: false } });
    });
  }

  override resume(): void {
    this.update({ halted: null, busy: true });
    this.forget();
    this.#saved = loadMatch(this.#id)?.record ?? null;
    const record = this.#saved ?? this.record;
    if (record) void this.show(record);
    else this.#open();
  }

  override close(): void {
    super.close();
    this.#unwatch();
  }

  protected override async commit(command: Command): Promise<void> {
    this.#advance(await act({ record: this.record, command }));
  }

  protected override onView(view: TableView): void {
    const { seats, level } = this.state.value.match;
    const { record } = this;
    // In two parts, so that a quick first move waits for only one. A real turn will report any failure.
    if (level && !this.state.value.view) void Promise.allSettled([warmUp({}), warmUp({ record })]);
    if (!view.actor || seats[view.actor] !== "computer") return;
    const answer = computerActs({ record });
    answer.catch(() => {}); // It is awaited below, once the board has caught up.
    void this.enqueue(async () => {
      const pause = new Promise((done) =>
        setTimeout(done, document.hidden ? 0 : PAUSE_MS[settings.value.speed]),
      );
      const [next] = await Promise.all([answer, pause]);
      if (this.record === record && (this.#saved ?? record) === record) this.#advance(next);
    });
  }

  protected override failed(error: unknown): void {
    const damaged = error instanceof TavlaError && error.code === "bad-record";
    if (!damaged) super.failed(error);
    else if (loadMatch(this.#id)) setMatchAside(this.#id);
    this.update({ halted: damaged ? "damaged" : "failed" });
  }

  get #id(): string {
    return this.state.value.match.id;
  }

  #open(): void {
    void this.enqueue(async () => void this.show(await this.#begin()));
  }

  /** Saving comes first, so a roll that has been seen can never be thrown again. */
  #advance(record: string): void {
    if (this.#save(record)) void this.show(record);
  }

  #save(record: string): boolean {
    if (this.closed || this.#isOvertaken()) return false;
    saveMatch(this.#id, record);
    if (this.#saved === null && starting.value.id === this.#id) starting.update({ id: "" });
    this.#saved = record;
    return true;
  }

  /** If another tab has played on in this match, this one stands back and overwrites nothing. */
  #isOvertaken(): boolean {
    const stored = loadMatch(this.#id)?.record;
    if (stored !== undefined && stored !== this.#saved) this.update({ halted: "elsewhere" });
    return this.state.value.halted === "elsewhere";
  }
}
