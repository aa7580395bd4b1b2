/** What Python has decided about a match, read from beside its record so that no list waits for Python. */

import { crc32 } from "../lib/crc32";
import type { Side } from "../model";
import { CACHE, readText } from "./storage";

export const SUMMARY = `${CACHE}match.`;

export interface Summary {
  /** The player's side in an imported match. */
  me?: Side;
  /** Coral's and green's. */
  pr?: readonly [number | null, number | null];
  /** Whether it is a position, from which nothing was played. */
  position?: boolean;
  unreviewed?: boolean;
}

/** Null unless it is of this very `record`. Python writes another when it is next asked anything. */
export function summaryOf(id: string, record: string): Summary | null {
  try {
    const { version, of, ...summary } = JSON.parse(readText(SUMMARY + id) ?? "{}");
    return version === 1 && of === crc32(record) ? summary : null;
  } catch {
    return null;
  }
}
