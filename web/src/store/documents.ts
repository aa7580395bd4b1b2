/** Everything stored is a JSON object with a `version`. What cannot be read is never overwritten. */

import { Observable, type Readable } from "../app/observable";
import { holdText, readText, remove, storageTrouble, tryWriteText, watchStorage, writeText } from "./storage";

export type Json = Record<string, unknown>;

export interface Schema<T> {
  version: number;
  /** Check a stored object of this or an earlier version and bring it up to date. Throw if damaged. */
  parse(stored: Json, version: number): T;
}

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** In ASCII, because WebKit halves its quota for a string that leaves Latin-1. */
export function encode(version: number, value: object): string {
  return JSON.stringify({ version, ...value }).replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function decode<T>(text: string, schema: Schema<T>): { value: T } | "damaged" | "newer" {
  try {
    const { version, ...stored } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1) return "damaged";
    return version > schema.version ? "newer" : { value: schema.parse(stored, version) };
  } catch {
    return "damaged";
  }
}

/** Keys whose stored text must stay as it is. Writes to them last for this visit only. */
const untouchable = new Set<string>();

/** Move a damaged value to `aside.<key>.<time>`, where a backup still finds it. */
export function setAside(key: string): void {
  const text = readText(key);
  if (text === null) return;
  if (tryWriteText(`aside.${key}.${Date.now()}`, text) === "saved") remove(key);
  else untouchable.add(key);
  storageTrouble.set("damaged");
}

export function readDocument<T>(key: string, schema: Schema<T>): T | null {
  const text = readText(key);
  if (text === null) return null;
  const outcome = decode(text, schema);
  if (typeof outcome === "object") return outcome.value;
  if (outcome === "damaged") {
    setAside(key);
  } else {
    // It stays under its own key, where the release that wrote it will look.
    untouchable.add(key);
    storageTrouble.set("newer");
  }
  return null;
}

/** Returns whether the value will outlast this visit. */
export function writeDocument<T extends object>(key: string, schema: Schema<T>, value: T): boolean {
  return writeEncoded(key, encode(schema.version, value));
}

export function writeEncoded(key: string, text: string): boolean {
  if (!untouchable.has(key)) return writeText(key, text);
  holdText(key, text);
  return false;
}

/** One stored object, such as the settings, kept in step with other tabs. Show it with `useObservable`. */
export class StoredDocument<T extends object> implements Readable<T> {
  readonly #key: string;
  readonly #schema: Schema<T> & { initial: T };
  #current: Observable<T> | undefined;

  constructor(key: string, schema: Schema<T> & { initial: T }) {
    this.#key = key;
    this.#schema = schema;
    watchStorage((changed) => {
      if (changed === key || changed === null) this.#current?.set(this.#read());
    });
  }

  #read(): T {
    return readDocument(this.#key, this.#schema) ?? this.#schema.initial;
  }

  /** Read at first use, so that an embedded game has time to choose memory. */
  get #observable(): Observable<T> {
    this.#current ??= new Observable(this.#read());
    return this.#current;
  }

  get value(): T {
    return this.#observable.value;
  }

  subscribe(listener: (value: T) => void): () => void {
    return this.#observable.subscribe(listener);
  }

  update(changes: Partial<T>): boolean {
    return writeDocument(this.#key, this.#schema, { ...this.value, ...changes });
  }
}

/**
 * A parser for a flat object of preferences. A value that is missing, of another type or not
 * among its `choices` falls back to the default; keys that we do not know are kept.
 */
export function preferences<T extends object>(
  defaults: T,
  choices: { [K in keyof T]?: readonly T[K][] },
): (stored: Json) => T {
  return (stored) => {
    const parsed = { ...stored };
    for (const [key, fallback] of Object.entries(defaults)) {
      const allowed: readonly unknown[] | undefined = choices[key as keyof T];
      const valid = allowed ? allowed.includes(stored[key]) : typeof stored[key] === typeof fallback;
      if (!valid) parsed[key] = fallback;
    }
    return parsed as T;
  };
}
