/**
 * Where the player left off: the match last on the table, its part-played turn, and its checkers,
 * so that the right board shows before Python has loaded. The record alone is the truth.
 */

import type { BoardView, Step } from "../board/types";
import { isObject, StoredDocument } from "../store/documents";
import { loadMatch, type MatchSummary, matchIds, type StoredMatch } from "../store/matches";
import type { TableView } from "./types";

interface Bookmark {
  id: string;
  count: number;
  steps: readonly Step[];
  checkers: BoardView["checkers"] | null;
}

const isCounts = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length === 26 &&
  value.every((count) => Number.isInteger(count) && count >= 0 && count <= 15);

const storedBookmark = (key: string) =>
  new StoredDocument<Bookmark>(key, {
    version: 1,
    initial: { id: "", count: 0, steps: [], checkers: null },
    parse({ id, count, steps, checkers }) {
      if (
        typeof id !== "string" ||
        typeof count !== "number" ||
        !Array.isArray(steps) ||
        !isObject(checkers)
      ) {
        throw new Error("not a bookmark");
      }
      const { coral, green } = checkers;
      return { id, count, steps, checkers: isCounts(coral) && isCounts(green) ? { coral, green } : null };
    },
  });

const bookmark = storedBookmark("bookmark");
/** Kept apart, so that a game online does not change what Continue opens. */
const onlineBookmark = storedBookmark("local.bookmark");

export function bookmarkOf(id: string): Bookmark | null {
  return [bookmark.value, onlineBookmark.value].find((each) => each.id === id) ?? null;
}

export function setBookmark({ id, kind }: Pick<MatchSummary, "id" | "kind">, view: TableView): void {
  const { count, steps, board } = view;
  if (count > 0)
    (kind === "online" ? onlineBookmark : bookmark).update({ id, count, steps, checkers: board.checkers });
}

/** An unfinished match older than this many others is found in History. */
const RECENT = 10;

/** The match that Continue opens: the one last played if it is unfinished, else a recent one that is. */
export function matchToContinue(): StoredMatch | null {
  for (const id of [bookmark.value.id, ...matchIds().slice(0, RECENT)]) {
    const match = loadMatch(id);
    if (match && !match.finished && (match.kind === "computer" || match.kind === "hotseat")) return match;
  }
  return null;
}
