"""The manuals' examples run, and their lists are complete."""

import re
from pathlib import Path

import pytest

import hayya

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    """Each block, below as many empty lines as keep a traceback's line numbers true."""
    found = re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return ["\n" * text.count("\n", 0, each.start(1)) + each[1] for each in found]


EXAMPLES = {path: blocks(path.read_text(encoding="utf-8"), "python") for path in PAGES}


@pytest.mark.parametrize("path", [each for each in PAGES if EXAMPLES[each]], ids=lambda p: p.name)
def test_a_pages_python_examples_run_in_order(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for code in EXAMPLES[path]:
        exec(compile(code, str(path), "exec"), names)


def test_the_python_manual_lists_exactly_the_exported_names():
    table = page("python.md").split("## Names")[1].split("\n## ")[0]
    assert sorted(re.findall(r"^\| `(\w+)", table, re.MULTILINE)) == sorted(hayya.__all__)


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_the_python_manual_has_every_option_and_field_of_a_view(game):
    view = hayya.new_match(game).view(0).to_dict()
    assert [name for name in [*view, *view["rules"]] if f"`{name}`" not in page("python.md")] == []


def test_the_sample_record_replays():
    (record,) = blocks(page("records.md"), "json")
    assert hayya.loads(record).view(None).tally.chkobbas == (1, 0)
