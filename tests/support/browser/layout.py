"""Screen sizes, and checks that a page fits them."""

from pathlib import Path

PHONE, LANDSCAPE, DESKTOP = SIZES = [(360, 640), (640, 360), (1366, 768)]
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text(encoding="utf-8")
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, input")]
  .filter((control) => control.offsetWidth < 44 || control.offsetHeight < 44)
  .map((control) => control.outerHTML)"""

OVERFLOW = """() => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # Cards are placed by script, a frame after their area has its new size.
    page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
    )


def assert_layout(page):
    faults = page.evaluate(LAYOUT_FAULTS)
    assert not faults, faults


def assert_text_fits(page):
    """Names that people choose may be cut short, so the page must show only short ones."""
    faults = page.evaluate(TEXT_FAULTS)
    assert not faults, (page.viewport_size, faults)
