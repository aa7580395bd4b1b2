/** Wood grain: one seamless sheet of light and dark, laid over a colour like a stain. */

import { blankPen, type Pen } from "./pen";

// Grain changes quickly across a plank and slowly along it, so the sheet is stretched in use.
export const ACROSS = 768;
export const ALONG = 256;

const LATTICE = new Float32Array(256 * 256);
let sheet: Pen | undefined;
let pixels: ImageData | undefined;
let rows = 0;

/** Smooth noise from -1 to 1 over the unit square, with that many cells each way; it tiles. */
function noise(x: number, y: number, columns: number, lines: number): number {
  const u = x * columns;
  const v = y * lines;
  const left = Math.floor(u);
  const top = Math.floor(v);
  const s = (u - left) ** 2 * (3 - 2 * (u - left));
  const t = (v - top) ** 2 * (3 - 2 * (v - top));
  const x0 = (left % columns) + columns;
  const x1 = ((left + 1) % columns) + columns;
  const y0 = (top % lines) * 256;
  const y1 = ((top + 1) % lines) * 256;
  const upper = (LATTICE[y0 + x0] ?? 0) * (1 - s) + (LATTICE[y0 + x1] ?? 0) * s;
  const lower = (LATTICE[y1 + x0] ?? 0) * (1 - s) + (LATTICE[y1 + x1] ?? 0) * s;
  return upper * (1 - t) + lower * t;
}

/** How much darker than its colour the wood is here; negative where it is lighter. */
function shade(x: number, y: number): number {
  const sway = noise(x, y, 4, 2) * 3.6 + noise(x, y, 11, 4) * 0.9 + noise(x, y, 60, 24) * 0.1;
  const years = x * 34 + sway + 16;
  // Each year's ring darkens slowly through the summer and ends sharply.
  const season = years % 1;
  const ring = season < 0.82 ? (season / 0.82) ** 3 : (1 - season) / 0.18;
  const drifted = x + sway * 0.004 + 1;
  const streak = noise(drifted, y, 22, 2);
  const fibre = noise(drifted * 3, y, 127, 14);
  const pore = Math.max(0, noise(drifted * 4, y, 113, 90) - 0.5);
  return (ring - 0.3) * (0.27 + 0.12 * streak) + streak * 0.11 + fibre * 0.1 + pore * 0.5;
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
    for (let column = 0; column < ACROSS; column++) {
      const dark = shade(column / ACROSS, rows / ALONG);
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
