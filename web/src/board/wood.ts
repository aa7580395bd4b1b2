/** Wood grain: one seamless sheet of light and dark, laid over a colour like a stain. */

import { glide } from "./geometry";
import { blankPen, type Pen } from "./pen";

// Grain changes quickly across a plank and slowly along it, so the sheet is stretched in use.
export const ACROSS = 768;
export const ALONG = 256;

const LATTICE = new Float32Array(256 * 256);
let sheet: Pen | undefined;
let pixels: ImageData | undefined;
let rows = 0;

/** One row of smooth noise from -1 to 1 over the unit square, with that many cells each way; it tiles. */
function noise(y: number, columns: number, lines: number): (x: number) => number {
  const top = Math.floor(y * lines);
  const t = glide(y * lines - top);
  const [upper, lower] = [top, top + 1].map((line) => (line % lines) * 256 + columns);
  const knots = new Float32Array(columns + 1);
  for (let knot = 0; knot <= columns; knot++) {
    knots[knot] = LATTICE[upper + (knot % columns)] * (1 - t) + LATTICE[lower + (knot % columns)] * t;
  }
  return (x) => {
    const u = x * columns;
    const left = (u | 0) % columns;
    return knots[left] + (knots[left + 1] - knots[left]) * glide(u - (u | 0));
  };
}

/** How much darker than its colour the wood is along one row; negative where it is lighter. */
function shades(y: number): (x: number) => number {
  const [bends, waves, ripples] = [noise(y, 4, 2), noise(y, 11, 4), noise(y, 60, 24)];
  const [streaks, fibres, pores] = [noise(y, 22, 2), noise(y, 127, 14), noise(y, 113, 90)];
  return (x) => {
    const sway = bends(x) * 3.6 + waves(x) * 0.9 + ripples(x) * 0.1;
    const years = x * 34 + sway + 16;
    // Each year's ring darkens slowly through the summer and ends sharply.
    const season = years - Math.floor(years);
    const summer = season / 0.82;
    const ring = summer < 1 ? summer * summer * summer : (1 - season) / 0.18;
    const drifted = x + sway * 0.004 + 1;
    const streak = streaks(drifted);
    const pore = Math.max(0, pores(drifted * 4) - 0.5);
    return (ring - 0.3) * (0.27 + 0.12 * streak) + streak * 0.11 + fibres(drifted * 3) * 0.1 + pore * 0.5;
  };
}

/** Grow the sheet a row at a time. Every board shares it, so each carries on from the last. */
export function* growGrain(): Generator<void, HTMLCanvasElement> {
  if (!sheet) {
    // A fixed seed: the player's board is the same piece of wood on every visit.
    let seed = 1923;
    for (let index = 0; index < LATTICE.length; index++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      LATTICE[index] = seed / 2 ** 31;
    }
    sheet = blankPen(ACROSS, ALONG);
  }
  pixels ??= sheet.createImageData(ACROSS, ALONG);
  const { data } = pixels;
  while (rows < ALONG) {
    const shade = shades(rows / ALONG);
    for (let column = 0; column < ACROSS; column++) {
      const dark = shade(column / ACROSS);
      const at = (rows * ACROSS + column) * 4;
      data[at] = dark > 0 ? 58 : 255;
      data[at + 1] = dark > 0 ? 20 : 214;
      data[at + 2] = dark > 0 ? 0 : 160;
      data[at + 3] = dark > 0 ? dark * 360 : dark * -140;
    }
    if (++rows === ALONG) sheet.putImageData(pixels, 0, 0);
    yield;
  }
  return sheet.canvas;
}
