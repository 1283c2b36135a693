"""Two finished matches, as records and as `hayya replay` prints them."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "records" / "golden"


def golden(name):
    return (FOLDER / name).read_text(encoding="utf-8")
