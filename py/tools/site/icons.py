"""`python -m tools.site.icons`: draw the PNG icons again after a change to icon.svg."""

from playwright.sync_api import sync_playwright

from tools.programs import launch_chromium
from tools.site.toolchain import WEB

ICONS = WEB / "public" / "icons"


def main() -> None:
    rounded = (ICONS / "icon.svg").read_text()
    square = rounded.replace(' clip-path="url(#tile)"', "")  # phones cut their own corners
    pictures = {"icon-192": (rounded, 192), "icon-512": (rounded, 512), "square-192": (square, 192)}
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for name, (svg, size) in pictures.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{svg}')
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
