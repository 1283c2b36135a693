"""The manuals' examples run, their links lead somewhere, and their lists are complete."""

import re
import shlex
from pathlib import Path

import pytest
import typer

import hayya
from hayya.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROJECT_FILES = [ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]
PROGRAM = typer.main.get_command(app)
# It imports PettingZoo and OpenSpiel.
SLOW = {"adapters.md", "vector.md"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    """Each block, below as many empty lines as keep a traceback's line numbers true."""
    found = re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return ["\n" * text.count("\n", 0, each.start(1)) + each[1] for each in found]


def prose(path):
    return re.sub(r"(?ms)^```.*?^```", "", path.read_text(encoding="utf-8"))


def anchors(path):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(path))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def command_lines(text):
    """The arguments of each `hayya` and `./run` that starts a line or follows a pipe."""
    shell = "".join(blocks(text, "sh") + blocks(text, "console")).replace("\\\n", "")
    for program, rest in re.findall(
        r"(?m)(?:^|^\$ |[|&] )(hayya|\./run)(?= |$)([^#<>|&\n]*)", shell
    ):
        yield (["serve"] if program == "./run" else []) + shlex.split(rest)


def parses(arguments):
    """Whether the command and its options exist. Values are not read: some are placeholders."""
    command = PROGRAM
    try:
        while hasattr(command, "commands"):
            command, arguments = command.commands[arguments[0]], arguments[1:]
        _, spare, _ = command.make_parser(command.context_class(command)).parse_args(arguments[:])
    except (LookupError, typer.TyperException):
        return False
    return not spare


EXAMPLES = {path: blocks(path.read_text(encoding="utf-8"), "python") for path in PAGES}


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.name, marks=[pytest.mark.slow] if path.name in SLOW else [])
        for path in PAGES
        if EXAMPLES[path]
    ],
)
def test_a_pages_python_examples_run_in_order(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for code in EXAMPLES[path]:
        exec(compile(code, str(path), "exec"), names)


def test_every_command_line_parses():
    lines = [line for path in PAGES for line in command_lines(path.read_text(encoding="utf-8"))]
    assert {"serve", "club", "play"} <= {line[0] for line in lines}
    assert [line for line in lines if not parses(line)] == []
    assert not any(map(parses, [["serve", "--wan"], ["club", "kick"], ["replay", "a", "b"]]))


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (path, *link.partition("#")[::2])
        for path in PAGES + PROJECT_FILES
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(path))
    ]
    broken = []
    for path, file, anchor in links:
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path.name}: {file}#{anchor}")
    assert links
    assert broken == []


def test_the_readme_lists_every_page_once():
    listed = re.findall(r"(?m)^\|.*?\]\(docs/([^)]+)\)", prose(ROOT / "README.md"))
    assert sorted(listed) == sorted(path.name for path in PAGES[1:])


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
