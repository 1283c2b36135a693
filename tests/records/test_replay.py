import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import hayya
from hayya.cli import app
from tests.support.golden import FOLDER, golden
from tests.support.play import play, stovkahra
from tests.support.saved import BROKEN, CLEAN, FIELDS, TOLERATED, changed


@pytest.fixture
def replay(tmp_path):
    def run(saved, *options):
        file = tmp_path / "match.json"
        file.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return CliRunner().invoke(app, ["replay", str(file), *options], catch_exceptions=False)

    return run


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_replay_tells_the_match(replay, game):
    result = replay(golden(f"{game}.json"))
    assert (result.exit_code, result.stdout) == (0, golden(f"{game}.txt"))


def test_replay_marks_a_guests_own_bot(replay):
    players = [{"name": "Ada", "program": True}, {"name": "Ada"}]
    assert "Bot Ada against Ada" in replay(json.dumps(FIELDS | {"players": players})).stdout


def test_replay_gives_programs_each_move_with_its_seat_and_each_sheet(replay):
    facts, match = json.loads(replay(CLEAN, "--json").stdout), hayya.loads(CLEAN)
    assert [each["move"] for each in facts["moves"]] == FIELDS["moves"]
    assert facts["moves"][0] == {"deal": 1, "seat": 0, "move": "table"}
    assert facts["moves"][36]["sheet"]["points"] == [2, 1]
    assert (facts["scores"], facts["winner"]) == (list(match.scores), match.winner)


@pytest.mark.parametrize("form", TOLERATED)
def test_replay_reads_a_file_however_it_was_saved(replay, form):
    assert replay(TOLERATED[form](CLEAN)).stdout == golden("chkobba.txt")


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_record_gets_one_line_and_exit_1(replay, fault, options):
    saved, words = BROKEN[fault]
    result = replay(saved, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "match.json: " in line
    assert words in line


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    result = CliRunner().invoke(app, ["replay", str(tmp_path / name)], catch_exceptions=False)
    assert result.exit_code == 1
    assert f"Cannot read {tmp_path / name}" in result.stderr


def test_a_dash_reads_standard_input():
    assert CliRunner().invoke(app, ["replay", "-"], input=CLEAN).stdout == golden("chkobba.txt")


def test_names_are_shown_but_cannot_control_the_terminal(replay):
    output = replay(changed(players=["آمال", "\x1b[2J\ud800"])).stdout
    assert output.startswith("Chkobba: آمال against ?[2J?\n")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_names_cannot_reorder_or_break_a_line_and_keep_their_joiners(command):
    controls = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029\x85\x9b"
    saved = changed(moves=[], players=[f"a{controls}b", "می\u200cشود 👩\u200d🚀"])
    output = CliRunner().invoke(app, [command, "-"], input=saved).stdout
    assert output.startswith(f"Chkobba: a{'?' * 13}b against می\u200cشود 👩\u200d🚀\n")
    assert set(output).isdisjoint(controls)


def test_an_unfinished_match_and_an_early_end_are_said(replay):
    assert replay(changed(moves=[])).stdout.endswith("The match is not finished.\n")
    resigned = changed(moves=[], ending={"reason": "resigned", "winner": 1})
    assert replay(resigned).stdout.endswith("The match was resigned, and won by Seat 1.\n")


def test_a_false_call_in_mid_trick_is_said_and_wins_nobody_the_trick(replay):
    match = play(stovkahra("KH", "AH", "8H", "9H 7S"), "pass pass pass pass KH AH 8H enough")
    output = replay(hayya.dumps(match)).stdout
    assert "Seat 3 called with less than 100" in output
    assert "trick to" not in output


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(options):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "hayya", "replay", FOLDER / "chkobba.json", *options]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=buffered)
    assert (done.returncode, done.stderr) == (1, b"")
