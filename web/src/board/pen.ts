/** Small strokes of the pen that every painter shares. */

import type { Box, XY } from "./geometry";

export type Pen = CanvasRenderingContext2D;
type Ink = string | CanvasGradient | CanvasPattern;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function blankPen(width: number, height: number): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function circle({ x, y }: XY, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function line(corners: readonly XY[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  return path;
}

export function polygon(corners: readonly XY[]): Path2D {
  const path = line(corners);
  path.closePath();
  return path;
}

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = "round";
  pen.stroke(path);
}

function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

export function blend(pen: Pen, from: XY, to: XY, ...colours: string[]): CanvasGradient {
  return spread(pen.createLinearGradient(from.x, from.y, to.x, to.y), colours);
}

/** A round gradient. It stands in for `shadowBlur`, which is too slow to use on every frame. */
export function halo(pen: Pen, at: XY, inner: number, outer: number, ...colours: string[]): void {
  const gradient = pen.createRadialGradient(at.x, at.y, inner, at.x, at.y, outer);
  fill(pen, circle(at, outer), spread(gradient, colours));
}

/** All text is one font, scaled: the browser is slow to find each new size, and a moving cube has many. */
export function write(pen: Pen, text: string | number, at: XY, size: number, ink: string): void {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, at.x, at.y);
  pen.font = "700 100px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillStyle = ink;
  // Digits are about 0.71 em tall; the "middle" baseline differs from browser to browser.
  pen.fillText(String(text), 0, 35.5);
  pen.restore();
}

/** Run `paint` at the given opacity, and undo whatever it does to the pen. */
export function faded(pen: Pen, opacity: number, paint: () => void): void {
  pen.save();
  pen.globalAlpha *= opacity;
  paint();
  pen.restore();
}
