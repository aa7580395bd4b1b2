/** One frame: everything that stands on the board or moves over it, from the bottom up. */

import { Checkers } from "./checkers";
import { paintCube, paintDice } from "./dice";
import { around, between, centre, grow, type Layout, square, tallest, type XY } from "./geometry";
import type { Hand } from "./hand";
import { Marker } from "./marks";
import { circle, faded, halo, type Pen, stroke } from "./pen";
import { countAt, withCheckers } from "./places";
import { destinations, ordered, sources } from "./routes";
import { firstDice, type Motion } from "./script";
import type { Theme } from "./themes";
import type { Moment } from "./timeline";
import { type BoardOptions, type BoardView, type Marks, OFF, type Spot } from "./types";

const glide = (t: number): number => t * t * (3 - 2 * t);
const recoil = (t: number): number => 1 - (1 - t) ** 3;

export interface Frame extends Moment {
  /** The view that taps count against, once the picture has caught up with it. */
  live: BoardView | null;
  hand: Hand;
  marks: Marks | undefined;
  options: BoardOptions;
}

export class Scene {
  private readonly checkers: Checkers;
  private readonly marker: Marker;
  private last: { still: unknown[]; moving: XY[] } | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly layout: Layout,
    private readonly theme: Theme,
    private readonly ratio: number,
  ) {
    this.checkers = new Checkers(pen, layout, theme, ratio);
    this.marker = new Marker(pen, layout, theme);
  }

  /** While only a moving thing changes, only the pixels that it can reach are painted again. */
  paint(frame: Frame): void {
    const { pen, ratio, layout } = this;
    const { view, motion, live, hand, marks, options } = frame;
    const still = [view, motion, live, marks, options, hand.source, hand.swapped, !hand.carried];
    const moving = [...this.travels(frame), ...(hand.carried ? [hand.carried.at] : [])];
    const same = still.every((part, index) => part === this.last?.still[index]);
    if (same && !moving.length) return;
    const { x, y, width, height } = same
      ? grow(around(...moving, ...(this.last?.moving ?? [])), layout.checker * 1.6)
      : { x: 0, y: 0, width: layout.width, height: layout.height };
    this.last = { still, moving };

    // Whole device pixels, or the edge of the clip would leave a seam.
    const area = [x * ratio, y * ratio, width * ratio, height * ratio].map(Math.round);
    pen.save();
    pen.beginPath();
    pen.rect(area[0], area[1], area[2], area[3]);
    pen.clip();
    pen.clearRect(area[0], area[1], area[2], area[3]);
    pen.scale(ratio, ratio);
    this.paintLayers(frame);
    pen.restore();
  }

  /** The places between which the frame's motion stays. */
  private travels({ view, motion }: Frame): XY[] {
    const { layout } = this;
    switch (motion?.kind) {
      case "flight": {
        const { from, to, hand } = motion;
        return [hand ?? layout.slot(from, countAt(view, from)), layout.slot(to, countAt(view, to))];
      }
      case "cube":
        return [motion.from, motion.to].map((cube) => centre(layout.cubeArea(cube)));
      case "tumble":
        return motion.rolls.flatMap(({ side }) =>
          [0, 1].flatMap((die) => [layout.throwFrom(side, die), layout.dieAt(side, 3 * die, 4)]),
        );
      default:
        return [];
    }
  }

  private paintLayers(frame: Frame): void {
    const { pen, layout, theme, marker } = this;
    const { view, motion, progress, live, hand, marks, options } = frame;
    const side = live?.turn;
    const source = side ? hand.source : null;
    const lit = live && side ? [...destinations(live, source)] : [];
    const held = side && source !== null ? { side, place: source } : null;
    const standing = held && hand.carried ? withCheckers(view, held, -1) : view;

    if (options.numbers !== "off") marker.numbers(options);
    if (view.turn) marker.turn(view.turn);
    for (const spot of marks?.highlights ?? []) marker.light(spot);
    if (side) {
      for (const [place, [route]] of lit)
        marker.light({ side, place }, route?.[1] ? theme.litFar : theme.lit);
    }
    this.checkers.paintAll(standing);
    marker.lastPlay(standing);
    if (view.cube) paintCube(pen, layout.cubeArea(view.cube), view.cube, theme);
    if (view.dice) paintDice(pen, layout, theme, ordered(view.dice, hand.swapped));
    for (const die of view.firstRoll ? firstDice(view.firstRoll) : []) paintDice(pen, layout, theme, die);

    if (live && side) {
      for (const [place] of lit) marker.landing(view, { side, place });
      if (!held && !motion) {
        for (const place of sources(live)) marker.ring(marker.top(view, { side, place }), 0.6);
      }
    }
    if (held && !hand.carried) this.paintPicked(view, held);
    if (marks?.path) marker.path(marks.path);
    if (motion) this.paintMotion(motion, this.travels(frame), progress);
    else marker.arrows(view, marks?.arrows ?? []);
    if (held && hand.carried) this.checkers.paint(held.side, hand.carried.at, 1);
  }

  private paintPicked(view: BoardView, spot: Spot): void {
    const count = countAt(view, spot);
    if (!count) return;
    const at = this.marker.top(view, spot);
    this.checkers.paint(spot.side, at, 0.4);
    if (count > tallest(spot.place)) this.checkers.paintCount(spot.side, at, count);
    this.marker.ring(at, 1.2);
  }

  private paintMotion(motion: Motion, [start, end]: XY[], progress: number): void {
    const { pen, layout, theme } = this;
    if (motion.kind === "flight") this.paintFlight(motion, start, end, progress);
    else if (motion.kind === "cube") {
      const [from, to] = [layout.cubeArea(motion.from), layout.cubeArea(motion.to)];
      const share = glide(progress);
      const size = from.width + (to.width - from.width) * share;
      paintCube(pen, square(between(start, end, share), size), motion.to, theme);
    } else {
      for (const roll of motion.rolls) paintDice(pen, layout, theme, ordered(roll, false), progress);
    }
  }

  private paintFlight(
    { from, to, struck, hand }: Extract<Motion, { kind: "flight" }>,
    start: XY,
    end: XY,
    progress: number,
  ): void {
    const { pen, layout } = this;
    if (struck) {
      // A flash, and a ring that spreads from the blow.
      const radius = layout.checker * (0.55 + recoil(progress) * 0.75);
      faded(pen, 1 - progress, () => {
        halo(pen, start, layout.checker * 0.45, radius, "#fff3c4e0", "#ff5a3c00");
        stroke(pen, circle(start, radius), "#e8392b", layout.checker * 0.1 * (1 - progress));
      });
    }
    const at = between(start, end, struck ? recoil(progress) : glide(progress));
    const lift = hand ? 1 - progress : Math.sin(progress * Math.PI);
    const opacity = to.place === OFF ? Math.min(1, (1 - progress) * 5) : 1;
    faded(pen, opacity, () => this.checkers.paint(from.side, at, lift));
  }
}
