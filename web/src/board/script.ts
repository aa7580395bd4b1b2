/** Turns events into beats: what stands on the board, what moves over it, and for how long. */

import type { XY } from "./geometry";
import { countAt, facing, other, SIDES, withCheckers } from "./places";
import type { Sound } from "./sound";
import {
  BAR,
  type BoardEvent,
  type BoardView,
  type CubeView,
  type Dice,
  OFF,
  type Side,
  type Spot,
  type Step,
} from "./types";

export type Motion =
  /** A checker travels; `struck` when it has been hit, and `hand` where a finger let it go. */
  | { kind: "flight"; from: Spot; to: Spot; struck?: boolean; hand?: XY }
  | { kind: "tumble"; rolls: Dice[] }
  | { kind: "cube"; from: CubeView; to: CubeView };

export interface Beat {
  /** At normal speed. */
  ms: number;
  /** Everything that is not in motion. */
  still: BoardView;
  motion?: Motion;
  /** The board once the beat is over. */
  after: BoardView;
  /** Heard as the beat begins. */
  sound?: Sound;
}

/** A checker that was dragged along `steps` and let go at `at`. */
export interface Drop {
  steps: readonly Step[];
  at: XY;
}

const rollOf = (side: Side, values: readonly number[]): Dice => ({
  side,
  dice: values.map((value) => ({ value, used: false })),
});

export const firstDice = (first: Record<Side, number>): Dice[] =>
  SIDES.map((side) => rollOf(side, [first[side]]));

class Script {
  readonly beats: Beat[] = [];

  constructor(
    private view: BoardView,
    private readonly drop: Drop | null,
  ) {}

  add(event: BoardEvent, last: boolean): void {
    switch (event.type) {
      case "firstRoll": {
        this.view = { ...this.view, dice: null, firstRoll: null, turn: null, lastPlay: null };
        const motion: Motion = { kind: "tumble", rolls: firstDice(event) };
        this.beat(620, { motion, sound: "roll", after: { ...this.view, firstRoll: event } });
        this.beat(750);
        break;
      }
      case "rolled": {
        const [first, second] = event.dice;
        const dice = rollOf(event.side, first === second ? Array(4).fill(first) : event.dice);
        this.view = { ...this.view, dice: null, firstRoll: null, turn: event.side };
        const motion: Motion = { kind: "tumble", rolls: [dice] };
        this.beat(560, { motion, sound: "roll", after: { ...this.view, dice } });
        if (!last) this.beat(320);
        break;
      }
      case "moved":
        this.move(event.side, event);
        if (!last && !this.drop) this.beat(90);
        break;
      case "undone":
        this.undo(event.side, event);
        break;
      case "passed":
        this.beat(550);
        this.spend(() => true);
        this.beat(350);
        break;
      case "doubled":
        this.slideCube((cube) => ({ ...cube, offeredBy: event.side }));
        if (!last) this.beat(700);
        break;
      case "took":
        this.slideCube(({ value }) => ({ value: value * 2, owner: event.side }));
        break;
      case "dropped":
        this.slideCube((cube) => ({ ...cube, offeredBy: null }));
        break;
      case "won":
        this.beat(350, { sound: "win" });
        break;
    }
  }

  private beat(ms: number, parts: Partial<Beat> = {}): void {
    const beat = { ms, still: this.view, after: this.view, ...parts };
    this.beats.push(beat);
    this.view = beat.after;
  }

  private fly(ms: number, flight: Extract<Motion, { kind: "flight" }>): void {
    const still = withCheckers(this.view, flight.from, -1);
    this.beat(ms, { still, motion: flight, after: withCheckers(still, flight.to, 1) });
  }

  private move(side: Side, step: Step): void {
    const from = { side, place: step.source };
    const to = { side, place: step.target };
    const die = this.view.dice?.dice.findIndex(({ value, used }) => value === step.die && !used);
    this.view = { ...this.view, turn: side, lastPlay: null };
    this.spend((index) => index === die);

    // A dragged checker has made its journey already, and only settles into place.
    const dragged = this.drop?.steps.findIndex(({ source }) => source === step.source) ?? -1;
    if (!this.drop || dragged < 0) this.fly(300 + step.die * 18, { kind: "flight", from, to });
    else if (dragged < this.drop.steps.length - 1) {
      this.fly(0, { kind: "flight", from, to });
      return;
    } else this.fly(90, { kind: "flight", from, to, hand: this.drop.at });

    this.beat(0, { sound: step.hit ? "hit" : step.target === OFF ? "off" : "place" });
    if (step.hit && countAt(this.view, facing(to))) {
      const bar = { side: other(side), place: BAR };
      this.fly(460, { kind: "flight", from: facing(to), to: bar, struck: true });
      this.beat(0, { sound: "place" });
    }
  }

  private undo(side: Side, step: Step): void {
    const from = { side, place: step.target };
    this.fly(200, { kind: "flight", from, to: { side, place: step.source } });
    if (step.hit) {
      this.fly(200, { kind: "flight", from: { side: other(side), place: BAR }, to: facing(from) });
    }
    this.beat(0, { sound: "place" });
  }

  private spend(chosen: (index: number) => boolean): void {
    const roll = this.view.dice;
    if (!roll) return;
    const dice = roll.dice.map((die, index) => (chosen(index) ? { ...die, used: true } : die));
    this.view = { ...this.view, dice: { ...roll, dice } };
  }

  private slideCube(change: (cube: CubeView) => CubeView): void {
    const from = this.view.cube;
    if (!from) return;
    const to = change(from);
    this.view = { ...this.view, dice: null };
    this.beat(420, {
      still: { ...this.view, cube: null },
      motion: { kind: "cube", from, to },
      after: { ...this.view, cube: to },
      sound: "cube",
    });
  }
}

/** The beats that lead from `from` through `events`; the last one leaves `to` on the board. */
export function script(
  from: BoardView,
  events: readonly { type: string }[],
  to: BoardView,
  drop: Drop | null = null,
): Beat[] {
  // A hit on the way must be seen, so such a drag is shown again from its start.
  const hitOnTheWay = drop?.steps.slice(0, -1).some((step) => step.hit);
  const draft = new Script(from, hitOnTheWay ? null : drop);
  for (const [index, event] of events.entries()) {
    draft.add(event as BoardEvent, index === events.length - 1);
  }
  return [...draft.beats, { ms: 0, still: to, after: to }];
}
