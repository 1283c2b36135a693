"""Draws the home-screen icons from web/src/scenes/icon.svg. Run it when that file changes."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).resolve().parent.parent / "web"
BLUE = "#1a56a8"
# Name, size in pixels, scale of the picture, and background. Phones crop the last two to their
# own shape; Android guarantees only a central circle 80% across.
ICONS = [
    ("192", 192, 1.0, "none"),
    ("512", 512, 1.0, "none"),
    ("maskable", 512, 0.8, BLUE),
    ("apple", 180, 0.9, BLUE),
]


def main() -> None:
    svg = (WEB / "src/scenes/icon.svg").read_text()
    path = os.environ.get("HAYYA_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        for name, pixels, scale, background in ICONS:
            page.set_viewport_size({"width": pixels, "height": pixels})
            style = f"position: fixed; inset: 0; scale: {scale}"
            page.set_content(f'<body style="background: {background}"><div style="{style}">{svg}')
            page.screenshot(path=WEB / f"public/icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
