"""Draws the picture of a link's preview from the two games' scenes. Run it when they change.

python tools/preview.py http://127.0.0.1:8000
"""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "web/public/preview.jpg"
# It has no words, so that it serves every language. Some apps crop it to its central square.
STYLE = """
body { display: flex; height: 630px; margin: 0; }
/* Nobody must take them for a player's hand. */
.art-fan-card { display: none; }
body > div { position: relative; flex: 1; }
body > .art-logo {
  position: fixed; inset: 0; width: 190px; height: 190px; margin: auto;
  border: 8px solid #fffdf6; border-radius: 48px; box-sizing: content-box; background: #fffdf6;
}"""
ARRANGE = """() => {
  const scenes = [...document.querySelectorAll(".game-tile .art-scene")].map((scene) => {
    const half = document.createElement("div");
    half.dataset.game = scene.closest("[data-game]").dataset.game;
    half.append(scene);
    return half;
  });
  document.body.replaceChildren(...scenes, document.querySelector(".art-logo"));
}"""


def main(club: str) -> None:
    path = os.environ.get("HAYYA_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(club)
        page.wait_for_selector(".game-tile .art-scene")
        page.evaluate(ARRANGE)
        page.add_style_tag(content=STYLE)
        page.screenshot(path=PICTURE, quality=80)


if __name__ == "__main__":
    main(sys.argv[1])
