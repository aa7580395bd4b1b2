/** The position on the analysis board. Python makes each change, so it is always one that can be. */

import { useEffect, useRef, useState } from "preact/hooks";
import { navigate, route } from "../../app/router";
import type { BoardView, Side } from "../../board/types";
import { positionErrors } from "../../coach/errors.messages";
import type { Position, Standing } from "../../coach/types";
import type { Roll } from "../../game/types";
import { describeError } from "../../i18n/errors";
import type { Format } from "../../store/matches";
import { toast } from "../../ui";
import { request } from "../../worker/client";
import { analysisPath } from "./address";

export interface Setup {
  checkers: BoardView["checkers"];
  side: Side;
  dice: Roll | null;
  cube: { value: number; owner: Side | null };
  score: Record<Side, number>;
  format: Format;
  jacoby: boolean;
  crawford: boolean;
  doubled: boolean;
}

export interface Edited {
  setup: Setup;
  standing: Standing;
  board: BoardView;
  /** Null while a side has no checker in play. */
  position: Position | null;
  gnuId: string | null;
  mayCrawford: boolean;
  mayDouble: boolean;
}

export interface CheckerMove {
  side: Side;
  source: number;
  target: number;
}

const load = request<{ text: string | null; style?: string }, Edited>("analysis.load");
const edit = request<{ setup: Setup; move?: CheckerMove }, Edited>("analysis.edit");

/** Safari allows only so many changes of address a minute. */
const ADDRESS_DELAY_MS = 400;

export type Editor = ReturnType<typeof useEditor>;

export function useEditor(query: URLSearchParams) {
  const [past, setPast] = useState<readonly Edited[]>([]);
  const [linkError, setLinkError] = useState<unknown>(null);
  const latest = useRef(past);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const written = useRef<string | null>(null);
  const edited = past.at(-1);

  function keep(states: readonly Edited[]): void {
    latest.current = states;
    setPast(states);
  }

  /** Changes wait their turn, so that each of several quick taps builds on the last. */
  function apply(make: (last: Edited) => Promise<Edited> | null): Promise<void> {
    const done = queue.current.then(async () => {
      const next = await make(latest.current[latest.current.length - 1]);
      if (next) keep([...latest.current, next]);
    });
    queue.current = done.catch(() => {});
    return done;
  }

  const complain = (error: unknown) => void toast(describeError(error, positionErrors), { tone: "warning" });

  // A query string turns the plus signs of a GNU ID into spaces.
  const linked = query.get("position")?.replaceAll(" ", "+") ?? null;
  const style = query.get("format") ?? "match";
  useEffect(() => {
    if (written.current === location.hash) return;
    written.current = null;
    setLinkError(null);
    const opening = () =>
      load({ text: linked, style }).catch((error) => {
        setLinkError(error);
        return load({ text: null });
      });
    apply(opening).catch(complain);
  }, [linked, style]);

  useEffect(() => {
    const position = edited?.position;
    if (!position || (past.length === 1 && written.current === null)) return;
    const timer = setTimeout(() => {
      if (route.value.screen !== "analysis") return;
      written.current = `#${analysisPath(position)}`;
      navigate(analysisPath(position), { replace: true });
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [edited]);

  return {
    edited,
    linkError,
    mayUndo: past.length > 1,
    undo: () => keep(latest.current.slice(0, Math.max(1, latest.current.length - 1))),
    change: (changes: Partial<Setup>) =>
      apply(({ setup }) => edit({ setup: { ...setup, ...changes } })).catch(complain),
    /** `choose` is given the board as it stands when this change's turn comes. */
    move: (choose: (board: BoardView) => CheckerMove | null) =>
      apply(({ setup, board }) => {
        const move = choose(board);
        return move && edit({ setup, move });
      }).catch(complain),
    /** Rejects if there is no sound ID in `text`, and then nothing has changed. */
    paste: (text: string) => apply(() => load({ text })).then(() => setLinkError(null)),
    complain,
  };
}
