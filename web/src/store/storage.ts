/**
 * localStorage that never throws. What cannot be saved is kept in memory, so play goes on,
 * and `storageTrouble` says why.
 */

import { Observable } from "../app/observable";

export type StorageTrouble = "refused" | "full" | "damaged" | "newer";

export const storageTrouble = new Observable<StorageTrouble | null>(null);

/** Other pages may share our origin, as all projects under one GitHub Pages account do. */
const PREFIX = "tavla.";

const unsaved = new Map<string, string>();
const watchers = new Set<(key: string | null, elsewhere: boolean) => void>();
let memoryOnly = false;

/** Read and write nothing on this device from now on. An embedded game calls it before all else. */
export function keepInMemory(): void {
  memoryOnly = true;
  notify(null, false);
}

function disk(): Storage | null {
  try {
    return memoryOnly ? null : localStorage;
  } catch {
    return null;
  }
}

function notify(key: string | null, elsewhere: boolean): void {
  for (const watcher of [...watchers]) watcher(key, elsewhere);
}

export function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? disk()?.getItem(PREFIX + key) ?? null;
  } catch {
    return null;
  }
}

/** Write only if it will last; otherwise change nothing and say why. */
export function tryWriteText(key: string, text: string): "saved" | "refused" | "full" {
  if (memoryOnly) {
    unsaved.set(key, text);
  } else {
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    unsaved.delete(key);
  }
  notify(key, false);
  return "saved";
}

/** Hold `text` for this visit, leaving what is on the device as it is. */
export function holdText(key: string, text: string): void {
  unsaved.set(key, text);
  notify(key, false);
}

/** Returns whether the text will outlast this visit. If not, the player is told. */
export function writeText(key: string, text: string): boolean {
  const outcome = tryWriteText(key, text);
  if (outcome === "saved") return true;
  holdText(key, text);
  storageTrouble.set(outcome);
  return false;
}

export function remove(key: string): void {
  unsaved.delete(key);
  disk()?.removeItem(PREFIX + key);
  // There is room again, so a later overflow is news.
  if (storageTrouble.value === "full") storageTrouble.set(null);
  notify(key, false);
}

export function keys(prefix = ""): string[] {
  const stored = Object.keys(disk() ?? {})
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...[...unsaved.keys()].filter((key) => key.startsWith(prefix))])];
}

/** How many characters we hold. Browsers allow about 5 million. */
export function charactersUsed(): number {
  return keys().reduce((sum, key) => sum + PREFIX.length + key.length + (readText(key)?.length ?? 0), 0);
}

/** Hear of every change, made here or `elsewhere` (another tab). A null key means all of them. */
export function watchStorage(watcher: (key: string | null, elsewhere: boolean) => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (memoryOnly) return;
  if (key === null) notify(null, true);
  else if (key.startsWith(PREFIX)) notify(key.slice(PREFIX.length), true);
});
