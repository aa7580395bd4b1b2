/** One online match at the table. Its records come from a connection, and its decisions go there. */

import { TavlaError } from "../app/errors";
import { Session } from "../game/session";
import type { Command, TableView } from "../game/types";
import { describeError } from "../i18n/errors";
import { readRecord } from "../store/matches";
import { toast } from "../ui";
import type { Connection, ConnectionState } from "./connection";
import { errors } from "./messages";
import type { RoomView } from "./types";

const logOf = (record: string): string => (record ? JSON.parse(record).log : "");

export class RoomSession extends Session {
  readonly #unsubscribe: () => void;
  #room: RoomView;
  /** The last record handed to the table, which may still be animating earlier ones. */
  #received = "";
  #count = 0;

  constructor(
    private readonly connection: Connection,
    room: RoomView,
  ) {
    super(readRecord(connection.state.value.record));
    this.#room = room;
    this.#unsubscribe = connection.state.subscribe((state) => this.#follow(state));
    this.#follow(connection.state.value);
  }

  override close(): void {
    super.close();
    this.#unsubscribe();
  }

  protected override commit(command: Command): Promise<void> {
    return this.connection.order({ type: "table", match: this.#room.match, count: this.#count, command });
  }

  /** A first roll needs no tap, and a roll made before a reload stays made: the buttons wait in both. */
  protected override onView(view: TableView): void {
    this.#count = view.count;
    const isDecided = this.#room.decided && this.#room.count === view.count;
    if (isDecided || view.phase === "opening") {
      void this.command({ type: view.phase === "game-over" ? "next-game" : "roll" }, view);
    }
  }

  protected override failed(error: unknown): void {
    if (error instanceof TavlaError && error.code !== "internal") toast(describeError(error, errors));
    else super.failed(error);
  }

  #follow({ view, record }: ConnectionState): void {
    if (view?.stage !== "room" || view.match !== this.#room.match) return;
    this.#room = view;
    if (record === this.#received) return;
    // Actions that crossed the end of the match are dropped, and there is no animating that.
    if (!logOf(record).startsWith(logOf(this.#received))) void this.enqueue(async () => this.forget());
    this.#received = record;
    void this.show(record);
  }
}
