/** Where a replay stands, and the animation that takes it one step on. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardHandle, BoardView } from "../board/types";
import type { Frame } from "./types";

const PAUSE_MS = 700;

/** The board to rest on at a frame: its own, or the one on which a decision in it was taken. */
export type Picture = (index: number) => BoardView;

export type Playback = ReturnType<typeof usePlayback>;

/** A frame's events, split where `picture` lies among them. */
function splitAt(frame: Frame, picture: BoardView) {
  const play = frame.events.findIndex(({ type }) => type === "moved");
  const cut = picture === frame.rolledAt ? 0 : picture === frame.decided && play >= 0 ? play : Infinity;
  return { before: frame.events.slice(0, cut), after: frame.events.slice(cut) };
}

export function usePlayback(frames: readonly Frame[], pictureAt: Picture, initial = 0) {
  const last = frames.length - 1;
  const within = (index: number) => Math.max(0, Math.min(last, index));
  const handle = useRef<BoardHandle>(null);
  const [place, setPlace] = useState({ index: within(initial), moving: false });
  const [playing, setPlaying] = useState(false);
  const { index, moving } = place;
  // Keys repeat faster than the page is drawn.
  const latest = useRef(place);

  function show(next: typeof place): void {
    handle.current?.finish();
    latest.current = next;
    setPlace(next);
  }

  function advance(): void {
    const from = latest.current.index;
    if (from === last) return;
    const next = { index: from + 1, moving: true };
    const picture = pictureAt(next.index);
    const events = [
      ...splitAt(frames[from], pictureAt(from)).after,
      ...splitAt(frames[next.index], picture).before,
    ];
    show(next);
    void handle.current?.play(events, picture).then(() => {
      if (latest.current === next) show({ ...next, moving: false });
    });
  }

  function go(to: number): void {
    setPlaying(false);
    show({ index: within(to), moving: false });
  }

  useEffect(() => {
    if (!playing || moving) return;
    if (index === last) return setPlaying(false);
    const timer = setTimeout(advance, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, place]);

  return {
    index,
    last,
    /** Whether the board is still on its way to this frame. */
    moving,
    playing,
    handle,
    picture: pictureAt(index),
    go,
    back: () => go(latest.current.index - 1),
    forward() {
      setPlaying(false);
      advance();
    },
    toggle() {
      if (!playing && index === last) go(0);
      else if (!playing) advance();
      setPlaying(!playing);
    },
  };
}
