"""Makes the fixtures in tests/released. Those that are there never change."""

from tests.support.server import ROOT

RELEASED = ROOT / "tests" / "released"


def write(name, text):
    with (RELEASED / name).open("x", encoding="utf-8") as file:
        file.write(text)
