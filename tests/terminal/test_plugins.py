"""A user's own bot in the arena."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import hayya
from hayya.bots.arena.entrants import read_side
from hayya.bots.arena.plugins import Plugin, PluginError
from hayya.bots.protocol import Budget
from hayya.cli import app

FIRST_BOT = Path(__file__).parents[2] / "examples" / "first_bot.py"
BOTS = """
import os, random, sys
print("imported")

class Chatty:
    def choose(self, view):
        os.write(1, b"thinking")
        return self.late(view) if len(view.hand) == 2 else random.choice(view.moves).lower()
    def late(self, view): return view.moves[0]

class Raises(Chatty):
    def late(self, view): return 1 / 0
class Exits(Chatty):
    def late(self, view): sys.exit(5)
class Dies(Chatty):
    def late(self, view): os._exit(7)
class Cheats(Chatty):
    def late(self, view): return "enough"
class Hangs(Chatty):
    def late(self, view): return sum(range(10**12))
class Needs(Chatty):
    def __init__(self, depth): pass
class Idle: pass
"""


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    Path("mine.py").write_text(BOTS)


def arena(*words):
    return CliRunner().invoke(app, ["arena", *words], catch_exceptions=False)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("a.b:C+master:seconds=1", [("a.b", "C", 9), "master:seconds=1.0"]),
        (
            "greedy+C:\\my bots\\master.py:C:iterations=5",
            ["greedy", ("C:\\my bots\\master.py", "C", 5)],
        ),
    ],
)
def test_own_bots_mix_with_limits_and_partners(text, read):
    assert read == [
        (each.source, each.class_name, each.budget.iterations)
        if isinstance(each, Plugin)
        else str(each)
        for each in read_side(text, Budget(iterations=9))
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nowhere.bots:Bot", "no module nowhere.bots"),
        ("no/file.py:Bot", "no file no/file.py"),
        ("mine.py:Chaty", "no class Chaty; it has Chatty"),
        ("mine.py:Idle", "no method choose"),
        ("mine.py:Needs", "'depth'"),
        ("mine.py:Chatty:seconds=1", "no parameter seconds"),
    ],
)
def test_a_class_that_cannot_play_is_told_why(text, message):
    (plugin,) = read_side(text, Budget())
    with pytest.raises(PluginError, match=message):
        plugin.check()


@pytest.mark.slow
def test_a_wrong_name_is_one_line():
    done = arena("chkobba", "nowhere:Bot", "master", "--jobs=1")
    assert (done.exit_code, done.stderr.count("\n"), "no module" in done.stderr) == (1, 1, True)


@pytest.mark.slow
def test_partners_repeat_on_any_number_of_cores_and_prints_stay_out_of_the_json(capfd):
    words = "stovkahra", f"mine:Chatty+{FIRST_BOT}:FirstBot", "greedy", "--pairs=6", "--json"
    one, two = (json.loads(arena(*words, f"--jobs={jobs}").stdout) for jobs in (1, 2))
    assert (one["interval"], one["pairs"]) == (two["interval"], 6)
    assert all(each["moves"] for each in one["times"])
    out, err = capfd.readouterr()
    assert (out, "imported" in err, "thinking" in err) == ("", True, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "bot", "message", "again"),
    [
        ("chkobba", "mine:Raises", "raised ZeroDivisionError", (1, "ZeroDivisionError")),
        ("chkobba", "mine.py:Exits", "exited", (5, "")),
        ("chkobba", "mine:Dies", "lost its process (exit status 7)", (7, "")),
        ("stovkahra", "mine:Cheats", "played 'enough'", (1, "AssertionError")),
    ],
)
def test_a_failure_is_named_and_its_two_lines_reproduce_it(game, bot, message, again):
    done = arena(game, "greedy", bot, "--jobs=1", "--json", "--time-limit=60")
    assert (done.exit_code, done.stdout) == (1, "")
    assert done.stderr.startswith(f"hayya: {bot} {message} in pair 1")
    assert ("in late" in done.stderr) == bot.endswith(("Raises", "Exits"))
    assert "duel.py" not in done.stderr
    match = hayya.loads(Path(f"foul-{game}-1.json").read_bytes())
    assert len(match.view(match.to_move).hand) == 2
    lines = "\n".join(line.strip() for line in done.stderr.splitlines()[-3:-1])
    ran = subprocess.run([sys.executable, "-c", lines], capture_output=True, text=True)
    assert (ran.returncode, again[1] in ran.stderr) == (again[0], True)


@pytest.mark.slow
def test_a_bot_stuck_in_c_code_is_stopped_at_the_time_limit():
    done = arena("chkobba", "mine:Hangs", "greedy", "--jobs=1", "--time-limit=1")
    assert done.exit_code == 1
    assert done.stderr.startswith("hayya: mine:Hangs passed the time limit in pair 1")
    assert ("in late" in done.stderr, "duel.py" in done.stderr) == (True, False)
    match = hayya.loads(Path("foul-chkobba-1.json").read_bytes())
    assert len(match.view(match.to_move).hand) == 2
    assert "must be above 0" in arena("chkobba", "greedy", "greedy", "--time-limit=nan").stderr


@pytest.mark.slow
def test_the_first_bot_runs_by_itself_and_beats_random(capsys):
    runpy.run_path(str(FIRST_BOT), run_name="__main__")
    wins = [int(line.split()[3]) for line in capsys.readouterr().out.splitlines()]
    assert [won > 10 for won in wins] == [True, True]
