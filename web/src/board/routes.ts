/** Picking among the routes that a view offers. Which routes exist is Python's affair. */

import type { BoardView, Dice, Intent, Route } from "./types";

const sourceOf = (route: Route): number => route[0]?.source ?? -1;
const targetOf = (route: Route): number => route.at(-1)?.target ?? -1;

export function sources(view: BoardView): number[] {
  return [...new Set(view.routes?.map(sourceOf))];
}

/** The lit destinations of `source`, each with its shortest routes. */
export function destinations(view: BoardView, source: number | null): Map<number, Route[]> {
  const lit = new Map<number, Route[]>();
  const routes = view.routes?.filter((route) => sourceOf(route) === source) ?? [];
  for (const route of routes.sort((a, b) => a.length - b.length)) {
    const known = lit.get(targetOf(route)) ?? [];
    if ((known[0] ?? route).length === route.length) lit.set(targetOf(route), [...known, route]);
  }
  return lit;
}

/** Play one of `routes` to a destination, asking only if they differ in what they hit. */
export function travel(routes: readonly Route[]): Intent {
  const byHits = new Map<string, Route>();
  // When either die bears a checker off, spending the lower never costs anything.
  for (const route of [...routes].sort((a, b) => (a[0]?.die ?? 0) - (b[0]?.die ?? 0))) {
    const hits = String(route.filter((step) => step.hit).map((step) => step.target));
    if (!byHits.has(hits)) byHits.set(hits, route);
  }
  const [steps = [], ...others] = byHits.values();
  return others.length ? { type: "choose", routes: [steps, ...others] } : { type: "move", steps };
}

/** The dice as they lie and as one tap plays them: the higher first, unless swapped. */
export function ordered(roll: Dice, swapped: boolean): Dice {
  const dice = [...roll.dice].sort((a, b) => (swapped ? a.value - b.value : b.value - a.value));
  return { ...roll, dice };
}

/** The single step that one tap on `source` plays. */
export function firstStep(view: BoardView, source: number, swapped: boolean): Route | undefined {
  const steps = view.routes?.filter((route) => route.length === 1 && sourceOf(route) === source);
  const die = (route: Route) => (route[0]?.die ?? 0) * (swapped ? 1 : -1);
  return steps?.sort((a, b) => die(a) - die(b))[0];
}
