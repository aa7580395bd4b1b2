/** Naming places on the board, whose numbers depend on who is counting. */

import { BAR, type BoardOptions, type BoardView, OFF, type Side, type Spot } from "./types";

export const SIDES: readonly Side[] = ["coral", "green"];
export const POINTS: readonly number[] = Array.from({ length: 24 }, (_, index) => index + 1);

export const other = (side: Side): Side => (side === "coral" ? "green" : "coral");

export const isPoint = (place: number): boolean => place !== OFF && place !== BAR;

/** What `side` calls `spot`. A bar or a tray keeps its name, whoever owns it. */
export function placeFor(side: Side, spot: Spot): number {
  return spot.side === side || !isPoint(spot.place) ? spot.place : 25 - spot.place;
}

/** The number that the board prints beside a point; with numbers off, the fixed one. */
export function pointNumber(options: BoardOptions, spot: Spot): number {
  const counter = options.numbers === "mine" ? (options.numbersFor ?? options.bottom) : "coral";
  return placeFor(counter, spot);
}

export function countAt(view: BoardView, { side, place }: Spot): number {
  return view.checkers[side][place] ?? 0;
}

/** The same point as the other side numbers it. */
export function facing({ side, place }: Spot): Spot {
  return { side: other(side), place: 25 - place };
}

/** `view` with `change` checkers more on `spot`. */
export function withCheckers(view: BoardView, spot: Spot, change: number): BoardView {
  const counts = view.checkers[spot.side].map((count, place) =>
    place === spot.place ? Math.max(0, count + change) : count,
  );
  return { ...view, checkers: { ...view.checkers, [spot.side]: counts } };
}

/** Counts by place, leaving out the empty ones: `{ 6: 5, [BAR]: 1 }`. */
export type Stacks = Readonly<Record<number, number>>;

const START: Stacks = { 24: 2, 13: 5, 8: 3, 6: 5 };

/** A view of checkers alone, for a picture drawn without Python. By default, the set-up. */
export function stillView(coral: Stacks = START, green: Stacks = START): BoardView {
  const counts = (stacks: Stacks) => Array.from({ length: 26 }, (_, place) => stacks[place] ?? 0);
  return {
    checkers: { coral: counts(coral), green: counts(green) },
    turn: null,
    dice: null,
    cube: null,
  };
}
