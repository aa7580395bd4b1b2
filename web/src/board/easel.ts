/** Keeps a canvas up to date by painting again only where the picture has changed. */

import { type Box, overlap } from "./geometry";
import type { Pen } from "./pen";

/** One thing in the picture. Two figures with the same key must look the same, in the same place. */
export interface Figure {
  key: string;
  /** No stroke of `paint` may stray outside this. */
  box: Box;
  paint(): void;
}

export function figure(looks: readonly unknown[], box: Box, paint: () => void): Figure {
  return { key: looks.join(), box, paint };
}

export class Easel {
  private shown = new Map<string, Figure>();

  constructor(
    private readonly pen: Pen,
    private readonly ratio: number,
  ) {}

  /** Make the canvas show `figures`, given from the bottom up. */
  show(figures: readonly Figure[]): void {
    const { pen, ratio, shown } = this;
    const next = new Map(figures.map((each) => [each.key, each]));
    const gone = [...shown.values()].filter(({ key }) => !next.has(key));
    const come = figures.filter(({ key }) => !shown.has(key));
    const stale = [...gone, ...come].map(({ box }) => this.inPixels(box));
    this.shown = next;
    if (!stale.length) return;

    pen.save();
    pen.beginPath();
    for (const { x, y, width, height } of stale) {
      pen.clearRect(x, y, width, height);
      pen.rect(x, y, width, height);
    }
    pen.clip();
    pen.scale(ratio, ratio);
    for (const { box, paint } of figures) {
      const pixels = this.inPixels(box);
      if (stale.some((each) => overlap(each, pixels))) paint();
    }
    pen.restore();
  }

  /** Whole device pixels, or the edge of the clip would leave a seam; and one more, for soft edges. */
  private inPixels(box: Box): Box {
    const { ratio } = this;
    const x = Math.floor(box.x * ratio) - 1;
    const y = Math.floor(box.y * ratio) - 1;
    return { x, y, width: Math.ceil(box.width * ratio) + 3, height: Math.ceil(box.height * ratio) + 3 };
  }
}
