/** What `tavla.bridge.table` says of a match in play, and what a player may ask of it. */

import type { BoardEvent, BoardView, Side, Step } from "../board/types";

export type Phase = "opening" | "roll" | "move" | "doubled" | "resigning" | "game-over" | "match-over";
export type Win = "single" | "gammon" | "backgammon";
export type Roll = readonly [number, number];

export type Command =
  | { type: "roll" | "double" | "take" | "drop" | "beaver" | "accept" | "refuse" | "next-game" }
  | { type: "move"; steps: readonly Step[] }
  | { type: "resign"; win: Win };

export interface Result {
  winner: Side;
  ending: "borne-off" | "dropped" | "resigned" | "cut-short" | "forfeited";
  win: Win;
  /** `value` times `cube` makes `points`. */
  value: number;
  cube: number;
  points: number;
}

export interface Played {
  type: "played";
  side: Side;
  dice: Roll;
  steps: readonly Step[];
  /** Such as "24/18* 13/11", in the mover's own numbering; empty for a pass. */
  text: string;
}

export type TableEvent =
  | Exclude<BoardEvent, { type: "doubled" | "took" | "dropped" | "won" }>
  /** A turn has been ended. It follows that turn's "moved" events. */
  | Played
  | { type: "doubled" | "took"; side: Side; value: number }
  | { type: "dropped" | "refused"; side: Side }
  | { type: "resigned"; side: Side; win: Win }
  | ({ type: "won"; side: Side; score: Record<Side, number>; matchOver: boolean } & Result)
  | { type: "newGame"; game: number };

export interface Resignation {
  win: Win;
  points: number;
}

export interface TableView {
  /** How many actions the log holds. */
  count: number;
  board: BoardView;
  game: number;
  crawford: boolean;
  score: Record<Side, number>;
  pips: Record<Side, number>;
  phase: Phase;
  actor: Side | null;
  /** What a person at this screen may do now; nothing while the other seat is to act. */
  allowed: readonly Command["type"][];
  roll: Roll | null;
  /** The part-played turn. */
  steps: readonly Step[];
  diceLeft: readonly number[];
  /** The cube's value. */
  stake: number;
  /** The resignation that awaits its answer. */
  offer: Resignation | null;
  /** What the actor may offer, least first. The last needs no consent. */
  resignations: readonly Resignation[];
  result: Result | null;
  winner: Side | null;
  last: (Played & { from: BoardView }) | null;
  /** What is about to be done for the player, by the rules or by their settings. */
  automatic: Command | null;
}

export interface HintedPlay {
  steps: readonly Step[];
  text: string;
  /** Of winning this game. */
  chance: number;
  /** The equity given up against the best play. */
  loss: number;
}

export type Hint =
  | { plays: readonly HintedPlay[] }
  | { cube: "double" | "no-double" | "too-good" | "take" | "drop"; chance: number };

/** What the tutor says of a command that would be a blunder. */
export interface Warning {
  /** In the language of the moment, which may change while it is shown. */
  describe(): string;
}
