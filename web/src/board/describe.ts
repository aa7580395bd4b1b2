/** The board in words, for people who cannot see the canvas. */

import type { messages } from "./messages";
import { countAt, facing, isPoint, POINTS, pointNumber, SIDES } from "./places";
import { BAR, type BoardOptions, type BoardView, type CubeView, type Dice, OFF, type Spot } from "./types";

type Words = typeof messages.en;

export function describeSpot(t: Words, view: BoardView, options: BoardOptions, spot: Spot): string {
  if (!isPoint(spot.place)) {
    return `${spot.place === BAR ? t.bar : t.off}: ${t.checkers(countAt(view, spot), spot.side)}`;
  }
  const owner = [spot, facing(spot)].find((each) => countAt(view, each));
  const contents = owner ? t.checkers(countAt(view, owner), owner.side) : t.empty;
  return `${t.point(pointNumber(options, spot))}: ${contents}`;
}

export function describeDice(t: Words, { dice }: Dice): string {
  return `${t.dice}: ${dice.map(({ value, used }) => (used ? `${value} (${t.used})` : value)).join(", ")}`;
}

export function describeCube(t: Words, { value, owner, offeredBy }: CubeView): string {
  return `${t.cube}: ${value}, ${offeredBy ? t.offered : owner ? t.owned[owner] : t.centred}`;
}

export function describeBoard(t: Words, view: BoardView, options: BoardOptions): string {
  const sides = SIDES.map((side) => {
    const stacks = [BAR, ...[...POINTS].reverse(), OFF]
      .map((place) => ({ side, place }))
      .filter((spot) => countAt(view, spot))
      .map((spot) =>
        isPoint(spot.place)
          ? t.stack(countAt(view, spot), pointNumber(options, spot))
          : `${spot.place === BAR ? t.bar : t.off} ${countAt(view, spot)}`,
      );
    return `${t.sides[side]}: ${stacks.join(", ") || 0}`;
  });
  const { dice, cube, firstRoll } = view;
  const first =
    firstRoll && `${t.dice}: ${SIDES.map((side) => `${t.sides[side]} ${firstRoll[side]}`).join(", ")}`;
  return [t.board, ...sides, first, dice && describeDice(t, dice), cube && describeCube(t, cube)]
    .filter(Boolean)
    .join(". ");
}
