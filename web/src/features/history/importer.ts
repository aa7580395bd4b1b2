/** Taking files in: each is a match or a backup. */

import { describeError } from "../../i18n/errors";
import { TavlaError } from "../../lib/errors";
import type { Arrival, Note, Reading, Restored } from "../../model";
import { restore } from "../../offline/safekeeping";
import { askHistory } from "../../store/history";
import { BACKUP_MEGABYTES, checkSize, readMatchFile, textOf } from "../../study/files";
import type { Source } from "./sources";

/** The bytes within which a JSON file shows its first brace. */
const JSON_START = 1000;
/** A backup, though its keys be in another order, or its end missing. */
const BACKUP = /"tavla"\s*:\s*"backup"|"entries"\s*:\s*\{/;

export interface MatchOutcome extends Arrival {
  kind: "match";
  notes: readonly Note[];
  position: string | null;
  comments: number;
  /** What there was no room for, of all that the file holds besides its moves. */
  leftOut: "analysis" | "all" | null;
  /** The file, if it does not say its encoding and its names may have been misread. */
  doubtful: Source | null;
}

export type Outcome = { name: string } & (
  | MatchOutcome
  | ({ kind: "backup" } & Restored)
  | { kind: "failed"; reason: string; noRoom: boolean }
);

/** Take in a match or a backup, whichever `source` proves to be. Rejects only if it is aborted. */
export async function takeIn(source: Source, signal: AbortSignal): Promise<Outcome> {
  const { name } = source;
  try {
    const file = await source.open();
    if ((await textOf(file.slice(0, JSON_START))).trimStart().startsWith("{")) {
      checkSize(file, BACKUP_MEGABYTES);
      const text = await textOf(file);
      if (BACKUP.test(text)) return { name, kind: "backup", ...(await restore(text, signal)) };
    }
    const reading = await readMatchFile(file, { signal });
    const { record, position, isFile, annotations } = reading;
    const notes = reading.notes.filter(({ code }) => code !== "unknown-encoding");
    const doubtful = notes.length < reading.notes.length ? source : null;
    const taken = await askHistory(
      "history.take_in",
      { record, renames: !doubtful, is_file: isFile },
      { signal, orNothing: true },
    );
    const leftOut = await annotate(taken.id, reading, doubtful ? "doubtful" : "sure");
    const comments = annotations?.comments.length ?? 0;
    return { name, kind: "match", notes, doubtful, position, comments, leftOut, ...taken };
  } catch (error) {
    signal.throwIfAborted();
    return failure(name, error);
  }
}

/** Keep a file's comments and analysis, with its match or, if it is a position, in the library. */
async function annotate(
  id: string,
  { record, position, annotations: found }: Reading,
  reading: "sure" | "doubtful" | "corrected",
): Promise<MatchOutcome["leftOut"]> {
  const asking = { orNothing: true };
  try {
    if (position) await askHistory("annotations.of_position", { position, found, reading }, asking);
    if (position || !found) return null;
    return (await askHistory("annotations.of_match", { id, record, found, reading }, asking))
      ? null
      : "analysis";
  } catch (error) {
    if (isNoRoom(error)) return "all";
    throw error;
  }
}

const isNoRoom = (error: unknown) => error instanceof TavlaError && error.code.startsWith("storage-");

/** Correct the names and comments of a match that has been taken in, by reading its file in another encoding. */
export async function reread({ id, doubtful }: MatchOutcome, encoding: string): Promise<void> {
  if (!doubtful) return;
  const reading = await readMatchFile(await doubtful.open(), { encoding });
  await askHistory("history.rename", { id, reading: reading.record });
  await annotate(id, reading, "corrected");
}

export function failure(name: string, error: unknown): Outcome {
  // A file that has since been moved.
  const cause = error instanceof DOMException ? new TavlaError("unreadable", error.message) : error;
  return { name, kind: "failed", reason: describeError(cause, "file-error-"), noRoom: isNoRoom(cause) };
}
