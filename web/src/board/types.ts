/**
 * What the board is handed and what it hands back. It knows no rule and no worker.
 *
 * A place is always in its side's own numbering, as in Python's `Position`: OFF, 1 to 24, BAR.
 * Everything in a view or an event is plain JSON, so the bridge can send it as it is.
 */

export type Side = "coral" | "green";

export const OFF = 0;
export const BAR = 25;

export interface Step {
  source: number;
  target: number;
  die: number;
  hit: boolean;
}

/** The steps by which one checker reaches a lit destination: one die, or several in a row. */
export type Route = readonly Step[];

export interface Die {
  value: number;
  /** Played, or impossible to play: drawn faded. */
  used: boolean;
}

export interface Dice {
  side: Side;
  /** Two dice, or four for doubles. */
  dice: readonly Die[];
}

export interface CubeView {
  /** 1 is drawn as 64. While a double is on offer, this is still the value before it. */
  value: number;
  owner: Side | null;
  /** The side whose double awaits an answer. */
  offeredBy?: Side | null;
}

export interface BoardView {
  /** 26 counts a side. */
  checkers: Record<Side, readonly number[]>;
  /** Whose turn it is; null before the first roll, after the game and in plain diagrams. */
  turn: Side | null;
  dice: Dice | null;
  /** One die a side, left lying after the throw for the start. */
  firstRoll?: Record<Side, number> | null;
  /** Null when the game has no cube. */
  cube: CubeView | null;
  /**
   * Every route open to `turn`, in one flat list: the board groups them by source and destination.
   * An empty list means that a person is on turn but cannot move now, so attempts are "refused".
   * Null or absent means that the checkers are not to be touched.
   */
  routes?: readonly Route[] | null;
  /** The play to keep marked, usually the opponent's last. */
  lastPlay?: { side: Side; steps: readonly Pick<Step, "source" | "target">[] } | null;
}

/** What the board animates, in order. It skips other types, so a caller need not filter its list. */
export type BoardEvent =
  | { type: "firstRoll"; coral: number; green: number }
  | { type: "rolled"; side: Side; dice: readonly [number, number] }
  /** One step: a hit when `hit`, a bearing off when `target` is OFF. */
  | ({ type: "moved"; side: Side } & Step)
  /** The step as it was played; the board runs it backwards. */
  | ({ type: "undone"; side: Side } & Step)
  /** The roll could not be played: the dice stay a moment, then fade. */
  | { type: "passed"; side: Side }
  | { type: "doubled"; side: Side }
  /** `side` is the one who answers. */
  | { type: "took" | "dropped"; side: Side }
  | { type: "won"; side: Side };

export interface Arrow {
  side: Side;
  source: number;
  target: number;
  /** "best" unless given. */
  tone?: "best" | "played" | "error";
}

/** A place on the board, as `side` numbers it. */
export interface Spot {
  side: Side;
  place: number;
}

/** What hints, reviews and lessons draw over the position. */
export interface Marks {
  arrows?: readonly Arrow[];
  highlights?: readonly Spot[];
  /** Draw this side's whole way home as one long arrow. */
  path?: Side | null;
}

export type ThemeName = "walnut" | "aegean" | "contrast";
export type Speed = "slow" | "normal" | "fast" | "instant";

export interface BoardOptions {
  theme: ThemeName;
  /** The side whose home is on the near edge. */
  bottom: Side;
  home: "left" | "right";
  /** "fixed" is coral's numbering; "mine" is that of `numbersFor`. */
  numbers: "fixed" | "mine" | "off";
  /** Whose numbering "mine" is: `bottom` unless given. Hot-seat passes the side on turn. */
  numbersFor: Side | null;
  /** A tap on a checker moves it by the first die that it can play. */
  oneTap: boolean;
  /** The system's reduced-motion preference is respected at every speed. */
  speed: Speed;
  sound: boolean;
  /** "auto" turns the board when its container is taller than wide. */
  orientation: "auto" | "landscape";
}

export const DEFAULT_OPTIONS: BoardOptions = {
  theme: "walnut",
  bottom: "coral",
  home: "right",
  numbers: "fixed",
  numbersFor: null,
  oneTap: false,
  speed: "normal",
  sound: false,
  orientation: "auto",
};

export type Intent =
  /** Play these steps: always one of the view's routes. */
  | { type: "move"; steps: Route }
  /** The routes to one destination differ in what they hit: ask which is meant, then play it. */
  | { type: "choose"; routes: readonly Route[] }
  /** An attempt that no route allows; `target` is null when the checker cannot move at all. */
  | { type: "refused"; source: number; target: number | null }
  /** A tap or a drag on the checkers while there are no dice to play. */
  | { type: "early" }
  /** A tap on the dice, or on the strip where they land, with nothing to move: roll or end the turn. */
  | { type: "dice" }
  /** A tap squarely on the cube. */
  | { type: "cube" }
  /** Only when `editing`. Points come in coral's numbering; a bar or a tray names its own side. */
  | ({ type: "tap"; secondary: boolean } & Spot);

export interface BoardHandle {
  /**
   * Animate `events` from what is on screen, then show `view`; resolves when that is done.
   * Calls queue up. Taps count against `view` at once, so nobody waits for their own checker.
   * Call it no later than the render that passes the same `view` as a prop.
   */
  play(events: readonly { type: string }[], view: BoardView): Promise<void>;
  /** Cut every queued animation short. */
  finish(): void;
  /** Jump back to `from`, animate `events`, and return to the present view. The next call cuts it short. */
  replay(from: BoardView, events: readonly { type: string }[]): Promise<void>;
  /** Put the keyboard's focus on a checker that can move. */
  focus(): void;
}

export interface BoardProps {
  /** Shown whenever it is a new object: at once, or after the animations now playing. */
  view: BoardView;
  options?: Partial<BoardOptions>;
  marks?: Marks;
  /**
   * Without it the board is a picture: no buttons, and touches scroll the page.
   * Return a promise that settles once the answer has been handed to `play` (do not wait for the
   * animation). Taps made meanwhile are held and then applied to the new view, so none is lost.
   */
  onIntent?: (intent: Intent) => unknown;
  /** Report raw taps and move nothing, for a position editor. */
  editing?: boolean;
  handle?: { current: BoardHandle | null };
  /** What a screen reader calls this board. A picture without one is described by its checkers. */
  label?: string;
  /** The board fills its element, which fills its parent: give the parent a size. */
  class?: string;
}
