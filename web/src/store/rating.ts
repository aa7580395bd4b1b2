/**
 * The rating is never stored: Python works it out from the rated results. So two tabs, or a
 * restored backup, cannot count a match twice.
 */

import { request } from "../worker/client";
import { readDocument, type Schema, writeDocument } from "./documents";
import { allMatches, deleteMatch, LEVELS, type Level, type StoredMatch, saveMatch } from "./matches";
import { keys, remove } from "./storage";

export interface RatedResult {
  /** When the match ended, in milliseconds since 1970. */
  time: number;
  length: number;
  won: boolean;
  level: Level | null;
  /** The rating that an online opponent gave. */
  opponent: number | null;
}

/** What a deleted match leaves behind, so that making room does not rewrite the rating. */
const KEPT = "rated.";

const SCHEMA: Schema<RatedResult> = {
  version: 1,
  parse({ time, length, won, level, opponent }) {
    if (typeof time !== "number" || typeof length !== "number" || length < 1 || typeof won !== "boolean")
      throw new Error("not a result");
    return {
      time,
      length,
      won,
      level: LEVELS.find((name) => name === level) ?? null,
      opponent: typeof opponent === "number" ? opponent : null,
    };
  },
};

function resultOf(match: StoredMatch): RatedResult | null {
  const { rated, winner, me, level } = match;
  if (!rated || !winner || !me) return null;
  const ratings = match.kind === "online" ? JSON.parse(match.record).online?.ratings : null;
  const stated = ratings?.[me === "coral" ? "green" : "coral"];
  const opponent = typeof stated === "number" ? stated : null;
  return { time: match.updated, length: match.format.length, won: winner === me, level, opponent };
}

/** Oldest first. */
export function ratedResults(matches: Iterable<StoredMatch> = allMatches()): RatedResult[] {
  const byId = new Map(keys(KEPT).map((key) => [key.slice(KEPT.length), readDocument(key, SCHEMA)]));
  for (const match of matches) byId.set(match.id, resultOf(match) ?? byId.get(match.id) ?? null);
  return [...byId.values()].filter((result) => result !== null).sort((a, b) => a.time - b.time);
}

export interface Ratings {
  /** Before the first result, then after each. */
  ratings: number[];
  levels: Record<Level, number>;
}

export const ratingsAfter = request<{ results: RatedResult[] }, Ratings>("stats.rating");

export async function currentRating(): Promise<number> {
  const { ratings } = await ratingsAfter({ results: ratedResults() });
  return Math.round(ratings[ratings.length - 1]);
}

/** Delete a match but keep its mark on the rating. Returns the function that undoes it. */
export function retireMatch(match: StoredMatch): () => void {
  const { id, record } = match;
  const result = resultOf(match);
  deleteMatch(id);
  if (result) writeDocument(KEPT + id, SCHEMA, result);
  return () => {
    if (saveMatch(id, record) && result) remove(KEPT + id);
  };
}
