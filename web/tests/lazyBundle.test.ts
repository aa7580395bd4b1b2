import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n";
import { LazyBundle } from "../src/i18n/LazyBundle";

function word(bundle: FluentBundle, name: string): string {
  return bundle.formatPattern(bundle.getMessage(name)?.value ?? "missing", {}, []);
}

test.each(LANGUAGES)("each message in %s reads as if all had been parsed at once", (language) => {
  const [whole, lazy] = [new FluentBundle(language), new LazyBundle(language)];
  const names = ["first", "rest"].flatMap((part) => {
    const { source } = JSON.parse(readFileSync(`../build/words/${language}.${part}.json`, "utf8"));
    const resource = new FluentResource(source);
    whole.addResource(resource);
    lazy.addSource(source);
    return resource.body.map(({ id }) => id).filter((id) => whole.hasMessage(id));
  });
  expect(names.length).toBeGreaterThan(2000);
  expect(names.map((name) => word(lazy, name))).toEqual(names.map((name) => word(whole, name)));
});

test("a message brings the messages and terms that it refers to", () => {
  const bundle = new LazyBundle("en", { useIsolating: false });
  bundle.addSource("-side = Coral\nwon =\n    { -side } wins\ncard = { won } again\n");
  expect(word(bundle, "card")).toBe("Coral wins again");
});
