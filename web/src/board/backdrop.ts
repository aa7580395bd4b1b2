/**
 * Keeps the empty board on a canvas of its own, so that no frame of play repaints it.
 *
 * Graining a large board takes too long for one task on a slow phone. So it appears at once in
 * plain colours, and the grain follows in bands, one band a frame among all the page's boards.
 */

import type { Layout } from "./geometry";
import { type Pen, penOf } from "./pen";
import { paintTable } from "./table";
import type { Theme } from "./themes";
import { growGrain } from "./wood";

const FIRST_BAND_PIXELS = 200_000;
/** While frames come this quickly, the device can take a larger band. */
const SMOOTH_MS = 20;
const GROWING_MS = 10;

/** What a job waits for before its next step. Only painting need wait for a frame. */
type Job = Generator<"frame" | "task">;

const jobs = new Map<HTMLCanvasElement, Job>();
let working = false;

function work(): void {
  const [first] = jobs;
  working = !!first;
  if (!first) return;
  const { done, value } = first[1].next();
  if (done) jobs.delete(first[0]);
  if (value === "frame") requestAnimationFrame(work);
  else setTimeout(work);
}

function* addGrain(pen: Pen, layout: Layout, theme: Theme, ratio: number): Job {
  const growing = growGrain();
  let grown = growing.next();
  while (!grown.done) {
    const deadline = performance.now() + GROWING_MS;
    while (!grown.done && performance.now() < deadline) grown = growing.next();
    yield "task";
  }
  const { width, height } = pen.canvas;
  let band = Math.ceil(FIRST_BAND_PIXELS / width);
  for (let top = 0; top < height; ) {
    const began = performance.now();
    pen.save();
    pen.beginPath();
    pen.rect(0, top, width, band);
    pen.clip();
    pen.clearRect(0, top, width, band);
    pen.scale(ratio, ratio);
    paintTable(pen, layout, theme, grown.value);
    pen.restore();
    yield "frame";
    top += band;
    if (performance.now() - began < SMOOTH_MS) band = Math.ceil(band * 1.5);
  }
}

export function paintBackdrop(canvas: HTMLCanvasElement, layout: Layout, theme: Theme, ratio: number): void {
  const pen = penOf(canvas);
  pen.save();
  pen.scale(ratio, ratio);
  paintTable(pen, layout, theme, null);
  pen.restore();
  jobs.delete(canvas);
  if (theme.frame.grain) jobs.set(canvas, addGrain(pen, layout, theme, ratio));
  if (!working) requestAnimationFrame(work);
  working = true;
}

export function dropBackdrop(canvas: HTMLCanvasElement): void {
  jobs.delete(canvas);
}
