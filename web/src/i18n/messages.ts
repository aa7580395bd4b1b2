/** Fetches the language in use, and words its messages. They are written in py/tavla/locales. */

import type { FluentVariable } from "@fluent/bundle";
import type { MessageArguments, PlainMessage } from "../../../build/messages";
import { Observable, useObservable } from "../lib/observable";
import { LazyBundle } from "./LazyBundle";
import { choice, type Language, language, locale } from "./languages";

export type { PlainMessage };

/** A part of a language, as web/scripts/words/parts.ts writes it. */
interface Part {
  lang: string;
  dir: string;
  source: string;
}

const URLS = import.meta.glob<string>("./*.json", {
  base: "../../../build/words",
  query: "?url",
  import: "default",
  eager: true,
});

const words = new Observable({ lang: "en", dir: "ltr", bundle: new LazyBundle("en") });
const wanted = new Set(["first"]);
const fetched = new Map<string, Promise<Part>>();

function fetchPart(url: string): Promise<Part> {
  const get = (cache: RequestCache) => fetch(url, { cache }).then((response) => response.json());
  // The browser may have cached a copy that was cut off.
  const part = fetched.get(url) ?? get("default").catch(() => get("reload"));
  fetched.set(url, part);
  part.catch(() => fetched.delete(url));
  return part;
}

export function fetchLanguage(tag: Language): Promise<Part[]> {
  return Promise.all([...wanted].map((part) => fetchPart(URLS[`./${tag}.${part}.json`])));
}

/** The words on show, as far as they depend on the player and on what has been opened. */
let shown = "";
const asked = () => [language(), choice.value.checkers, ...wanted].join();

/** Resolves once the first screen can be worded. From then on the words follow the settings. */
export async function loadWords(): Promise<void> {
  const wish = asked();
  if (wish === shown) return;
  const parts = await fetchLanguage(language());
  if (wish !== asked() || wish === shown) return loadWords();
  const [{ lang, dir }] = parts;
  const bundle = new LazyBundle(locale(language()), {
    functions: { CHECKERS: () => choice.value.checkers },
    useIsolating: dir === "rtl",
  });
  for (const { source } of parts) bundle.addSource(source);
  // Until another language comes, or if it cannot, the words on show stay.
  if (!shown) choice.subscribe(() => loadWords().catch(() => {}));
  shown = wish;
  words.set({ lang, dir, bundle });
}

/** Code that is loaded later than the first screen must wait for the rest of the words. */
export async function withAllWords<T>(code: T): Promise<Awaited<T>> {
  wanted.add("rest");
  return (await Promise.all([code, loadWords()]))[0];
}

/** With no words there is no way to say that they did not come, so keep asking for them. */
export async function untilLoaded(load: () => Promise<unknown>): Promise<void> {
  await load().catch(() => new Promise((retry) => setTimeout(retry, 3000)).then(() => untilLoaded(load)));
}

/** Draws a component again, and all inside it, when the words change. */
export const useWords = (): { lang: string; dir: string } => useObservable(words);

/** Notation keeps its order in a language that runs from right to left. */
export const leftToRight = (text: string): string =>
  text && words.value.dir === "rtl" ? `\u2066${text}\u2069` : text;

/** For a name that is only known as the page runs, such as one of Python's codes. */
export function lookUp(name: string, args: object = {}): string | undefined {
  const { bundle } = words.value;
  const pattern = bundle.getMessage(name)?.value;
  const values = Object.entries(args).map(([key, it]): [string, FluentVariable] => [
    key,
    typeof it === "number" ? it : String(it),
  ]);
  // A missing argument is shown by its name, and must not stop the page.
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), []) : undefined;
}

type Message = PlainMessage | keyof MessageArguments;
type Arguments<Name> = MessageArguments[Name & keyof MessageArguments] extends (args: infer All) => void
  ? All
  : never;

/** A message in the language in use: `t("back")`, `t("match-to", { length: 5 })`. */
export function t(name: PlainMessage): string;
export function t<Name extends Message>(name: Name, args: Arguments<Name>): string;
export function t(name: string, args?: unknown): string {
  const text = lookUp(name, args as object);
  if (text === undefined) console.error(`The message ${name} is not loaded.`);
  return text ?? name;
}

/** What can fill the gap in a message's name: `Gap<"side-">` is "coral" or "green". */
export type Gap<
  Before extends string,
  After extends string = "",
  Name = PlainMessage,
> = Name extends `${Before}${infer Filling}${After}` ? Filling : never;

/** Options for a field, each labelled by the message `PREFIX-VALUE`. */
export function labelled<Prefix extends string, const Value extends Gap<Prefix>>(
  values: readonly Value[],
  prefix: Prefix,
) {
  return values.map((value) => ({ value, label: t(`${prefix}${value}` as PlainMessage) }));
}
