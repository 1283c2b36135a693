"""`hayya play`, through pipes and in a terminal."""

import json
import os
import re
import select
import signal
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import hayya
from hayya.cli import app
from hayya.cli.saving import SaveFile
from hayya.cli.terminal import bot_process
from hayya.games.match import steps

FIRST_MOVES = "1\n" * 500
# Seat 0 holds 2C 6H 7S, and moves first.
KNOWN = "chkobba --level greedy --seed 1"


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")
    # Waiting for the disk after every move would be most of these tests' time.
    monkeypatch.setattr(os, "fsync", lambda _: None)


def play(words, typed="", charset="utf-8"):
    return CliRunner(charset).invoke(app, ["play", *words.split()], typed, catch_exceptions=False)


def saved(name):
    return json.loads(Path(name).read_text())


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("chkobba", "--rule target=1 --rule players=4 --rule cut_keep=true"),
        pytest.param("stovkahra", "--rule matchsticks=2", marks=pytest.mark.slow),
    ],
)
def test_a_whole_match_shows_no_hidden_card_on_a_narrow_ascii_screen(game, rules, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    out = play(f"{game} {rules} --level greedy --seed 2 --seat 1", FIRST_MOVES, "ascii").stdout
    match = hayya.loads(Path(f"{game}-1.json").read_bytes())
    assert ("You win" if match.winner == 1 else "They win") in out
    assert ("This deal" in out, "?" in out, "\x1b" in out) == (True, False, False)
    assert max(map(len, out.splitlines()[:-2])) < 40
    # Up to each prompt, a card is shown only if one of the seat's views since the last had it.
    screens, seen = iter(out.replace("10", "T").split("Your move")), ""
    for before, move, _ in steps(match):
        seen += json.dumps(before.view(1).to_dict())
        if before.to_move == 1:
            shown = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", next(screens)))
            assert set(before.view(1).hand) <= shown or before.view(1).phase == "settle"
            assert [card for card in shown if card not in seen] == []
            seen = ""
        seen += move


@pytest.mark.slow
def test_a_resumed_match_goes_as_an_unbroken_one():
    words = "chkobba --rule players=4 --rule target=5 --level greedy --partner random --seat 3"
    play(f"{words} --seed 4 --save whole.json", FIRST_MOVES)
    stopped = play(f"{words} --seed 4 --save parts.json", "1\n1\n")
    assert stopped.exit_code == 0
    play(stopped.stdout.split("hayya play")[-1], FIRST_MOVES)
    whole, parts = saved("whole.json"), saved("parts.json")
    assert [each["bot"] for each in parts["players"]] == ["greedy", "random", "greedy", None]
    assert (parts["moves"], parts["decks"]) == (whole["moves"], whole["decks"])
    assert len(parts["decks"]) > 1
    assert sorted(each.name for each in Path().iterdir()) == ["parts.json", "whole.json"]
    assert "is over" in play("--resume parts.json").stderr


def test_refusals_name_the_rule_and_a_bare_number_is_never_a_card():
    out = play(KNOWN, b"7\n0\n\nkd\n6h\n7s:6d\n\xff\x1b[2J\nhelp\ngone\n2\nquit\n1\n").stdout
    for words in (
        "no move 7: the last is 4. For 7♠, type 7s.",
        "K♦ is not in your hand",
        "several captures",
        "add up to 7",
        "is not a move",
        "save FILE",
    ):
        assert words in out
    assert "\x1b" not in out
    assert saved("chkobba-1.json")["moves"][::2] == ["6H:6C"]


def test_no_other_file_is_overwritten():
    foreign = hayya.dumps(hayya.new_match("chkobba", seed=1))
    Path("chkobba-1.json").write_text(foreign)
    assert "already exists" in play(f"{KNOWN} --save chkobba-1.json").stderr
    out = play(KNOWN, "save chkobba-1.json\nsave no/such.json\nsave my game.json\n1\n").stdout
    assert ("already exists" in out, "Cannot write" in out) == (True, True)
    assert "--resume 'my game.json' --seed 1" in out
    play("--resume chkobba-1.json --level greedy", "1\n")
    assert len(saved("my game.json")["moves"]) == len(saved("chkobba-3.json")["moves"]) == 2
    assert Path("chkobba-1.json").read_text() == foreign


def test_a_file_that_another_program_changed_is_left_to_it():
    file = SaveFile("match")
    file.write("ours")
    file.path.write_text("theirs")
    file.write("ours, later")
    assert [Path(f"match-{n}.json").read_text() for n in (1, 2)] == ["theirs", "ours, later"]


def test_a_full_disk_spoils_no_file_and_the_record_is_printed(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    play(KNOWN)
    monkeypatch.setattr(os, "fsync", full)
    done = play("--resume chkobba-1.json", "1\n")
    assert (done.exit_code, saved("chkobba-1.json")["moves"]) == (1, [])
    assert len(hayya.loads(done.stderr.split("\n", 1)[1]).moves) == 2


@pytest.mark.parametrize("may_fall_back", [True, False])
def test_a_slow_compiler_is_announced_and_waited_for_only_without_a_fallback(may_fall_back):
    class Compiling:
        def __init__(self):
            self.polls, self.answers = iter([False, False, True]), iter([True, "its level's move"])
            self.said = []
            self.notice = self.send = self.said.append

        def poll(self, within):
            return next(self.polls)

        def receive(self):
            return next(self.answers)

    slow, view = Compiling(), hayya.new_match("chkobba", seed=1).view(0)
    bots = bot_process.BotProcess("chkobba", slow, may_fall_back)
    bots.start = lambda: slow
    moves = [bots.choose("master", None, view) for _ in range(3 if may_fall_back else 1)]
    assert "compiling" in slow.said[0]
    assert moves == ["6H:6D", "6H:6D"] * may_fall_back + ["its level's move"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "name a game"),
        ("chkobba --level wizard", "a level is one of"),
        ("chkobba --partner master", "players=4"),
        ("chkobba --rule dealer=1", "no option 'dealer'"),
        ("chkobba --seat 2", "--seat must be"),
        ("chkobba --pause nan", "--pause must be"),
        ("--resume nothing.json", "Cannot read"),
    ],
)
def test_a_mistake_is_one_clear_line(words, message):
    done = play(words)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert (message in done.stderr, list(Path().iterdir())) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("no_colour", "words", "talk"),
    [
        (
            "",
            "chkobba --level expert",
            [("", "(1-4): "), ("2\n", "(y/N): "), ("n\nhint\n", "Hint: move"), ("7s\n", "Expert ")],
        ),
        ("1", "stovkahra --level greedy", [("", "Your move"), ("enough\n", "(y/N): ")]),
    ],
)
def test_a_terminal_confirms_hints_and_survives_ctrl_c(no_colour, words, talk):
    pty = pytest.importorskip("pty")
    command = [sys.executable, "-m", "hayya", "play", *words.split(), "--seed=1", "--pause=0"]
    pid, terminal = pty.fork()
    if pid == 0:
        # A shell's background job ignores it, and so would the game.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.execve(sys.executable, command, os.environ | {"TERM": "xterm", "NO_COLOR": no_colour})
    shown = b""
    try:
        for typed, awaited in [*talk, ("\x03", "--seed 1")]:
            os.write(terminal, typed.encode())
            since = len(shown)
            while awaited.encode() not in shown[since:]:
                assert select.select([terminal], [], [], 200)[0], shown
                shown += os.read(terminal, 4096)
            # Readline acts on a Ctrl-C only once it is waiting for a key.
            while awaited != "--seed 1" and select.select([terminal], [], [], 0.2)[0]:
                shown += os.read(terminal, 4096)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 130
    finally:
        os.close(terminal)
    assert (b"\x1b[38" in shown, b"Traceback" in shown) == (not no_colour, False)
    record = saved(f"{words.split()[0]}-1.json")
    if no_colour:
        assert "enough" not in record["moves"]
    else:
        assert (record["moves"][0], record["assisted"]) == ("7S", True)
