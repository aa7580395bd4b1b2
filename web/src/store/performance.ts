/** Each side's PR in every reviewed match. Unlike the reviews themselves it is small, so it is backed up. */

import type { Side } from "../board/types";
import { isObject, StoredDocument } from "./documents";

/** Null for a side that made no decision. */
export type Performance = Record<Side, number | null>;

export const performances = new StoredDocument<{ matches: Record<string, Performance> }>("performance", {
  version: 1,
  initial: { matches: {} },
  parse({ matches }) {
    if (!isObject(matches) || !Object.values(matches).every(isObject)) throw new Error("not a list of PRs");
    return { matches: matches as Record<string, Performance> };
  },
});
