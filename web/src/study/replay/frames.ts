/** A match's frames. A long session has too many to hold, so they come from Python a game at a time. */

import { later } from "../../lib/lifetime";
import type { Frame, Glance } from "../../model";
import { ask } from "../../python/client";

/** So many games are held on each side of the one shown, which is the whole of most matches. */
const NEARBY = 12;
const DRAWN_MS = 300;

/** Where to begin, given a glance at every frame. */
export type Opening = (glances: readonly Glance[]) => number;

export type MatchFrames = Awaited<ReturnType<typeof openMatchFrames>>;

export async function openMatchFrames(record: string, opening: Opening, signal: AbortSignal) {
  const { glances, inPlay } = await ask("replay.outline", { record }, { signal });
  const held = new Map<number, Frame>();
  const within = (index: number) => Math.max(0, Math.min(glances.length - 1, index));

  async function fetchGame(game: number, background = false): Promise<void> {
    const first = glances.findIndex((glance) => glance.game === game);
    if (first < 0 || held.has(first)) return;
    const frames = await ask("replay.frames", { record, game }, { signal, background });
    for (const [offset, frame] of frames.entries()) held.set(first + offset, frame);
  }

  async function fetchAround(game: number): Promise<void> {
    for (let away = 1; away <= NEARBY; away++) {
      await fetchGame(game + away, true);
      await fetchGame(game - away, true);
    }
  }

  const start = within(opening(glances));
  await fetchGame(glances[start].game);
  // The screen comes first. A game that fails to come is asked for again when it is wanted.
  later(DRAWN_MS, signal, () => fetchAround(glances[start].game).catch(() => {}));

  return {
    glances,
    inPlay,
    start,
    within,
    has: (index: number) => held.has(index),
    /** Only for an index that it `has`. */
    frame: (index: number) => held.get(index) as Frame,
    /** Get the frame at `index`, and let go of those far from the one `shown`. */
    fetch(index: number, shown: number): Promise<void> {
      for (const [at, { game }] of held) if (Math.abs(game - glances[shown].game) > NEARBY) held.delete(at);
      return fetchGame(glances[index].game);
    },
  };
}
