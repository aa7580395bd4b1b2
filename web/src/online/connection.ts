/**
 * Runs one seat: hands Python the time, the messages and the player's orders, saves what it
 * answers, and only then sends and shows it. It goes on whatever the table is animating.
 */

import { TavlaError } from "../app/errors";
import { Observable } from "../app/observable";
import { newMatchId, saveMatch } from "../store/matches";
import { request } from "../worker/client";
import { keyOf, newSecret } from "./envelope";
import { deleteSeat, loadSeat, type Seat, saveSeat, setSeatAside, watchSeat } from "./seats";
import { Transport } from "./transport";
import type { Door, Order, Post, Received, RoomView, View } from "./types";

interface Step {
  saved: string;
  post: Post | null;
  topics: string[];
  onlyFrom: string | null;
  view: View;
  refusal: { code: string; message: string; details: Record<string, unknown> } | null;
}

const begin = request<{ me: object; door: Door; now: number }, string>("online.begin");
const step = request<
  { saved: string; now: number; relays: number; inbox: Received[]; command?: Order },
  Step
>("online.step");
const recordOf = request<{ saved: string; id: string; started: number; updated: number }, string>(
  "online.record",
);

const TICK_MS = 1000;
const MAX_INBOX = 200;

export type Stop = "elsewhere" | "bad-seat" | "newer-seat" | "failed";

export interface ConnectionState {
  /** Null until Python has answered. */
  view: View | null;
  /** The match so far, whenever `view` is of a room. */
  record: string;
  stopped: Stop | null;
}

/** Make and store a seat at a door, and return its id. Nothing is contacted yet. */
export async function newSeat(door: Door, name: string, rating: number): Promise<string> {
  const signingKey = newSecret();
  const me = { key: keyOf(signingKey), secret: newSecret(), name, rating };
  const client = await begin({ me, door, now: Date.now() / 1000 });
  const id = newSecret().slice(0, 8);
  saveSeat(id, { signingKey, client, tab: "", updated: Date.now(), match: null });
  return id;
}

export class Connection {
  readonly state = new Observable<ConnectionState>({ view: null, record: "", stopped: null });
  readonly #transport: Transport;
  readonly #cleanUp: () => void;
  #seat: Seat;
  #inbox: Received[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #isDue = false;
  #isClosed = false;
  /** What `record` was made from. */
  #revision = "";

  constructor(
    private readonly id: string,
    seat: Seat,
    private readonly relays: readonly string[],
  ) {
    this.#seat = { ...seat, tab: newSecret().slice(0, 8) };
    saveSeat(id, this.#seat);
    this.#transport = new Transport(relays, seat.signingKey, (message) => {
      if (this.#inbox.length < MAX_INBOX) this.#inbox.push(message);
      this.#wake();
    });
    const timer = setInterval(() => this.#wake(), TICK_MS);
    const unwatch = watchSeat(id, () => this.#isOvertaken());
    this.#cleanUp = () => {
      clearInterval(timer);
      unwatch();
    };
    this.#wake();
  }

  /** Rejects with a `TavlaError` if the order cannot be obeyed now. */
  async order(order: Order): Promise<void> {
    const refusal = await this.#enqueue(order);
    if (refusal) throw new TavlaError(refusal.code, refusal.message, refusal.details);
  }

  /** The player has gone to another screen. A seat with no match in it is given up. */
  leave(): void {
    if (!this.#isClosed && !this.#seat.match) deleteSeat(this.id);
    this.#close();
  }

  #close(): void {
    this.#isClosed = true;
    this.#cleanUp();
    this.#transport.close();
  }

  #stop(why: Stop): void {
    this.#close();
    if (why === "bad-seat") setSeatAside(this.id);
    this.state.set({ ...this.state.value, stopped: why });
  }

  #isOvertaken(): boolean {
    const stored = loadSeat(this.id);
    if (stored && stored.tab !== this.#seat.tab) this.#stop("elsewhere");
    return this.#isClosed;
  }

  /** However many messages come while Python is busy, they make one request. */
  #wake(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    void this.#enqueue();
  }

  #enqueue(order?: Order): Promise<Step["refusal"]> {
    const next = this.#queue
      .then(() => (this.#isClosed ? null : this.#step(order)))
      .catch((error) => {
        const code = error instanceof TavlaError ? error.code : null;
        if (code !== "bad-seat" && code !== "newer-seat") console.error(error);
        this.#stop(code === "bad-seat" || code === "newer-seat" ? code : "failed");
        return null;
      });
    this.#queue = next;
    return next;
  }

  async #step(command?: Order): Promise<Step["refusal"]> {
    if (!command) this.#isDue = false;
    const [inbox, now] = [this.#inbox.splice(0), Date.now()];
    const relays = this.relays.length;
    const { saved, post, topics, onlyFrom, view, refusal } = await step({
      ...{ inbox, command, relays },
      saved: this.#seat.client,
      now: now / 1000,
    });
    const before = this.#seat.match;
    const match = view.stage === "room" ? matchIn(view, before, now) : null;
    const revision = view.stage === "room" ? `${view.match} ${view.count} ${match?.outcome}` : "";
    const hasChanged = revision !== this.#revision;
    let { record } = this.state.value;
    if (match && hasChanged) {
      const times = { started: Math.floor(match.started / 1000), updated: Math.floor(now / 1000) };
      record = await recordOf({ saved, id: match.id, ...times });
    }
    if (this.#isClosed || this.#isOvertaken()) return null;

    this.#revision = revision;
    this.#seat = { ...this.#seat, client: saved, updated: now, match };
    const isNewResult = match?.outcome && match.outcome !== before?.outcome;
    if (match && isNewResult && view.stage === "room" && view.outcome?.how !== "void")
      saveMatch(match.id, record);
    if (post || hasChanged) saveSeat(this.id, this.#seat);
    this.#transport.listen(topics, onlyFrom);
    if (post) this.#transport.publish(post);
    if (hasChanged || JSON.stringify(view) !== JSON.stringify(this.state.value.view)) {
      this.state.set({ view, record, stopped: null });
    }
    return refusal;
  }
}

function matchIn(view: RoomView, before: Seat["match"], now: number): NonNullable<Seat["match"]> {
  const { id, started } = before?.digest === view.match ? before : { id: newMatchId(now), started: now };
  const outcome = view.outcome ? `${view.outcome.how} ${view.outcome.winner}` : "";
  return { digest: view.match, id, started, code: view.code, opponent: view.opponent, outcome };
}
