"""Measures what is on the page at every size and in every language, changing both in place."""

import json
from collections import defaultdict
from pathlib import Path

from tests.browser.profiles import resize
from tools.site.build import BUILD
from tools.site.package import PACKAGE

SIZES = [(320, 568), (390, 844), (667, 375), (844, 390), (820, 1180)]
SHIPPED = list(json.loads((PACKAGE / "locales/languages.json").read_text("utf-8")))
PSEUDO = "en-XB"
# English is last, so that a test goes on in the language that it began in.
LANGUAGES = [PSEUDO, *SHIPPED[1:], SHIPPED[0]]

# The pseudo-language is not shipped, so its words lie behind those of the last language that is.
TEACH_PSEUDO = """([host, parts]) => {
    const { json } = Response.prototype;
    window.pseudo = { host, on: false };
    Response.prototype.json = async function () {
        const [real, part] = [await json.call(this), this.url.match(`/${host}[.](first|rest)-`)?.[1]];
        return part ? new Proxy(real, { get: (_, key) => (pseudo.on ? parts[part] : real)[key] }) : real;
    };
}"""
# As another tab would, so that the screen under test stays as it is.
SPEAK = f"""async (lang) => {{
    const [key, page] = ["tavla.settings", document.documentElement];
    if (page.lang !== lang) {{
        pseudo.on = lang === "{PSEUDO}";
        const language = pseudo.on ? pseudo.host : lang;
        localStorage[key] = JSON.stringify({{ ...JSON.parse(localStorage[key]), language }});
        dispatchEvent(new StorageEvent("storage", {{ key }}));
    }}
    // No timer is waited for, so that the browser has no pause in which to paint.
    while (page.lang !== lang) {{
        await new Promise((resolve) => new MutationObserver(resolve).observe(page, {{ attributes: true }}));
    }}
    page.getBoundingClientRect();  // which asks for the fonts that the new words need
    await document.fonts.ready;
}}"""
MEASURE = f"""async (root, [languages, subject]) => {{
    const misfits = {Path(__file__).with_name("misfits.js").read_text("utf-8").rstrip(";" + chr(10))};
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const found = [];
    await frame();
    // A sheet that is still rising is not yet where it will stand.
    for (const animation of document.getAnimations()) {{
        if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
    }}
    for (const language of languages ?? [document.documentElement.lang]) {{
        await ({SPEAK})(language);
        // A board takes a frame to follow the room that it is left.
        if (subject) await frame();
        found.push(...misfits(root, subject).map((misfit) => [language, misfit]));
    }}
    return found;
}}"""


def press(within, icon):
    within.locator(f':is(button, a):has([data-icon="{icon}"])').last.click()


def teach_pseudo(page):
    if not page.evaluate("'pseudo' in window"):
        parts = {part: json.loads((BUILD / f"pseudo.{part}.json").read_bytes()) for part in ("first", "rest")}
        page.evaluate(TEACH_PSEUDO, [SHIPPED[-1], parts])


def speak(page, language):
    teach_pseudo(page)
    page.evaluate(SPEAK, language)


def in_each_language(page):
    """For words that are chosen once, as a question's are, and so must be brought up in each language."""
    for language in LANGUAGES:
        speak(page, language)
        yield language


class Fitting:
    """Gathers all that does not fit, so that one run shows it all."""

    def __init__(self):
        self.misfits = defaultdict(list)

    def __call__(self, name, shown, *, clear_of=None, sizes=SIZES, languages=LANGUAGES):
        """Measure the locator *shown*, which must not cover what the selector *clear_of* finds.

        With no *languages*, it is measured in the one that it is in.
        """
        shown.wait_for()
        page, window = shown.page, shown.page.viewport_size
        if languages:
            teach_pseudo(page)
        for index, (width, height) in enumerate(sizes):
            resize(page, width, height)
            # A change of language is slow, so each size begins in the one that the last ended in.
            order = languages and languages[:: 1 if (len(sizes) - index) % 2 else -1]
            for language, misfit in shown.evaluate(MEASURE, [order, clear_of]):
                self.misfits[f"{name}: {misfit}"].append(f"{language} {width}×{height}")
        resize(page, **window)

    def report(self):
        return "\n".join(f"{misfit} ({', '.join(where)})" for misfit, where in self.misfits.items())
