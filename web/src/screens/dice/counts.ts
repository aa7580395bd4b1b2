import { useEffect, useState } from "preact/hooks";
import { request } from "../../worker/client";

export type Verdict = "too-few" | "usual" | "unusual" | "rare";

export interface Tally {
  tries: number;
  seen: number;
  expected: number;
  verdict: Verdict;
}

export interface DiceCount {
  rolls: { dice: [number, number]; seen: number; expected: number }[];
  spread: Verdict;
  doubles: Tally;
  entries: Tally;
  first_rolls: Tally;
}

/** The player's, then their opponents'. */
export type Counts = [DiceCount, DiceCount];

/** Matches to a request: few enough that Python is soon free for anything else. */
const SLICE = 20;

const count = request<{ records: string[]; so_far?: Counts }, Counts>("stats.dice", { background: true });

/** The counts over `records`, which grow until `done` is all of them. */
export function useCounts(records: string[]): { counts?: Counts; done: number; failure?: unknown } {
  const [state, setState] = useState<ReturnType<typeof useCounts> & { of?: string[] }>({ done: 0 });
  useEffect(() => {
    let wanted = true;
    (async () => {
      let counts: Counts | undefined;
      for (let start = 0; start < records.length && wanted; start += SLICE) {
        counts = await count({ records: records.slice(start, start + SLICE), so_far: counts });
        if (wanted) setState({ of: records, counts, done: Math.min(start + SLICE, records.length) });
      }
    })().catch((failure) => wanted && setState({ of: records, done: records.length, failure }));
    return () => {
      wanted = false;
    };
  }, [records]);
  return state.of === records ? state : { done: 0 };
}
