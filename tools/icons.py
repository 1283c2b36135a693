"""Draws the home-screen icons from web/src/scenes/icon.svg. Run it when that file changes."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).resolve().parent.parent / "web"
BLUE = "#1a56a8"
# Name, pixels, the share of them that the picture takes, and what lies around it. Phones cut
# the last two to a shape of their own; Android spares only a circle 80% across.
ICONS = [
    ("192", 192, 1.0, "none"),
    ("512", 512, 1.0, "none"),
    ("maskable", 512, 0.8, BLUE),
    ("apple", 180, 0.9, BLUE),
]


def main() -> None:
    picture = (WEB / "src/scenes/icon.svg").read_text()
    path = os.environ.get("HAYYA_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        for name, pixels, share, ground in ICONS:
            page.set_viewport_size({"width": pixels, "height": pixels})
            style = f"position: fixed; inset: 0; scale: {share}"
            page.set_content(f'<body style="background: {ground}"><div style="{style}">{picture}')
            page.screenshot(path=WEB / f"public/icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
