/** A browser may erase what a site has stored: Safari does after seven days away. Installing or a backup helps. */

import { Observable } from "../lib/observable";
import type { Restored } from "../model";
import { check, StoredDocument } from "../store/documents";
import { askHistory } from "../store/history";
import { charactersUsed, hasKey, isLocalKey, watchStorage } from "../store/storage";
import { complain } from "../ui/complain";
import { dayOf, download } from "../ui/download";

const DAY_MS = 86_400_000;
/** Settings are soon chosen again. */
const WORTH_KEEPING = /^(match\.|gone\.|friend\.|position\.|practice$|lessons$|drills$|daily$)/;

/** Its `time` in milliseconds, and the `size` of what it held, which tells if there has been more since. */
export const lastBackup = new StoredDocument<{ time: number; size: number }>("local.backup", {
  version: 1,
  initial: { time: 0, size: 0 },
  parse({ time, size }) {
    check(typeof time === "number" && typeof size === "number" && !Number.isNaN(new Date(time).getTime()));
    return { time, size };
  },
});

const sizeToBackUp = () => charactersUsed((key) => !isLocalKey(key));

export async function backUp(): Promise<void> {
  try {
    download(`tavla-backup-${dayOf(Date.now())}.json`, await askHistory("history.back_up", {}));
    lastBackup.update({ time: Date.now(), size: sizeToBackUp() });
  } catch (error) {
    complain(error);
  }
}

/** On a device that had nothing to lose, the file holds everything, so it counts as the last backup. */
export async function restore(text: string, signal: AbortSignal): Promise<Restored> {
  const wasEmpty = !hasKey(WORTH_KEEPING);
  const restored = await askHistory("history.restore", { text }, { signal, orNothing: true });
  const time = Math.min(Date.parse(restored.created), Date.now());
  if (wasEmpty && time) lastBackup.update({ time, size: sizeToBackUp() });
  return restored;
}

/** Whether there is something to lose. Nobody is asked for two backups in a day. */
export function wantsBackup(): boolean {
  const { time, size } = lastBackup.value;
  if (Date.now() - time < DAY_MS || !hasKey(WORTH_KEEPING)) return false;
  return !time || size !== sizeToBackUp();
}

/** Whether the browser has promised to keep our storage. It is taken to have, until it has answered. */
export const isPromised = new Observable(true);
/** The browser's own way to install the site, where it offers one. */
export const installPrompt = new Observable<{ prompt(): Promise<unknown> } | null>(null);
/** Only an iPhone or iPad has this, and says there whether this is the app on its Home Screen. */
export const { standalone } = navigator as { standalone?: boolean };

function inquire(how: "persist" | "persisted"): void {
  const answer = navigator.storage?.[how]?.() ?? Promise.resolve(false);
  void answer.catch(() => false).then((kept) => isPromised.set(kept || !!standalone));
}

export function watchSafekeeping(): void {
  inquire("persisted");
  // Firefox asks the player about this, so wait until there is a match worth keeping.
  const stop = watchStorage((key) => {
    if (!key?.startsWith("match.")) return;
    stop();
    inquire("persist");
  });
  addEventListener("beforeinstallprompt", (event) =>
    installPrompt.set(event as Event & { prompt(): Promise<unknown> }),
  );
  addEventListener("appinstalled", () => inquire("persist"));
}
