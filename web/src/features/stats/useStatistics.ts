/** The player's figures. The last ones are kept, so that a reload need not wait for Python to count again. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { crc32 } from "../../lib/crc32";
import type { Game, Statistics } from "../../model";
import { decode } from "../../store/documents";
import { useHistory, useVersion } from "../../store/history";
import { CACHE, isLocalKey, keys, readText, writeText } from "../../store/storage";

const KEY = `${CACHE}statistics`;

/** This build of the page, and all that a figure can depend on. */
function source(): number {
  const counted = keys().filter((key) => !isLocalKey(key));
  return counted.reduce((sum, key) => sum + crc32(key + readText(key)), crc32(import.meta.url));
}

function lastFigures(of: number): Statistics | undefined {
  const kept = decode(readText(KEY) ?? "", { version: 1, parse: (fields) => fields });
  if (typeof kept === "object" && kept.value.of === of) return kept.value.figures as Statistics;
}

/** With no `game`, that of the latest match. */
export function useStatistics(game: Game | null): { figures?: Statistics; error?: unknown } {
  // Taken before Python is asked, so that a later write cannot pass old figures off as current.
  const of = useMemo(source, [useVersion()]);
  const [last] = useState(() => lastFigures(of));
  const { value, error } = useHistory("overview.view", { game });
  useEffect(() => {
    if (value && !game) writeText(KEY, JSON.stringify({ version: 1, of, figures: value }));
  }, [value]);
  return { figures: game ? value : (value ?? last), error };
}
