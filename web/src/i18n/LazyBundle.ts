import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Parses each message when it is first wanted, since a screen says a few dozen of some two thousand. */
export class LazyBundle extends FluentBundle {
  #unparsed = new Map<string, string>();

  /** The source is as Fluent's serializer writes it, where only an entry starts a line with a name. */
  addSource(source: string): void {
    for (const entry of source.split(/\n(?=[\w-])/)) this.#unparsed.set(entry.split(" ", 1)[0], entry);
  }

  override getMessage(name: string): ReturnType<FluentBundle["getMessage"]> {
    this.#parse(name);
    return super.getMessage(name);
  }

  #parse(name: string): void {
    const entry = this.#unparsed.get(name);
    if (!entry) return;
    this.#unparsed.delete(name);
    this.addResource(new FluentResource(entry));
    for (const [, referred] of entry.matchAll(/\{\s*([\w-]+)/g)) this.#parse(referred);
  }
}
