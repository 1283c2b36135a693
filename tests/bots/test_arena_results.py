"""`hayya arena --out`."""

import json
from importlib.metadata import version

import pytest
from filelock import FileLock
from typer.testing import CliRunner

import hayya
from hayya.cli import app
from tests.support.filled import RELEASED, files

DUEL = "chkobba random greedy --jobs 1 --json"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "games.jsonl"


def arena(words, out=None):
    return CliRunner().invoke(app, ["arena", *words.split(), *(["--out", str(out)] if out else [])])


def figures(result):
    facts = json.loads(result.stdout)
    return facts["pairs"], facts["interval"], [each["moves"] for each in facts["times"]]


def games(out):
    return [json.loads(line) for line in out.read_bytes().splitlines() if line.strip()]


@pytest.mark.parametrize("duel", [DUEL, "stovkahra greedy+random random --matches --json"])
def test_each_line_is_a_game_with_its_record_and_the_version(duel, out):
    result = json.loads(arena(f"{duel} --pairs 3", out).stdout)
    lines = games(out)
    assert [(each["pair"], each["first_team"]) for each in lines] == [
        divmod(n, 2) for n in range(6)
    ]
    assert sum(each["value"] for each in lines) / 6 == pytest.approx(result["mean"])
    for line in lines:
        match, team = hayya.loads(json.dumps(line["record"])), line["first_team"]
        lead = match.scores[team] - match.scores[1 - team]
        assert line["value"] == (match.winner == team if "--matches" in duel else lead)
        assert line["version"] == result["version"] == version("hayya")
        assert line["record"]["players"][team]["name"] in line["bots"][0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text,
        lambda text: text[:-1],
        lambda text: text[:-40],
        lambda text: text[:30],
        lambda text: text + text[:9],
        lambda text: b"".join(text.splitlines(keepends=True)[:-1]),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n",
    ],
)
def test_a_resumed_duel_ends_as_an_unbroken_one(damage, out):
    arena(f"{DUEL} --pairs 3", out)
    out.write_bytes(damage(out.read_bytes()))
    assert figures(arena(f"{DUEL} --pairs 5", out)) == figures(arena(f"{DUEL} --pairs 5"))
    assert [each["pair"] for each in games(out)] == [n // 2 for n in range(10)]


def test_pairs_in_the_file_are_not_played_again_or_lost(out):
    arena(f"{DUEL} --pairs 4", out)
    before = out.read_bytes()
    assert figures(arena(f"{DUEL} --pairs 2", out)) == figures(arena(f"{DUEL} --pairs 2"))
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "change", "message"),
    [
        ("--seed 1", lambda text: text, "its seed is 0, not 1"),
        ("--rule players=4", lambda text: text, "its rules is"),
        ("", lambda text: text.replace(b'"version": "', b'"version": "0.'), "its version is"),
        ("", lambda text: text + text, "line 5 of"),
        ("", lambda text: b"my notes", "not a game that the arena wrote"),
        ("", lambda text: b"[1]\n" + text, "not a game that the arena wrote"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(words, change, message, out):
    arena(f"{DUEL} --pairs 2", out)
    out.write_bytes(before := change(out.read_bytes()))
    result = arena(f"{DUEL} --pairs 3 {words}", out)
    assert (result.exit_code, out.read_bytes()) == (1, before)
    assert message in " ".join(result.stderr.split())


def test_a_file_in_use_or_out_of_reach_is_named(out):
    with FileLock(f"{out}.lock"):
        assert "another duel is writing" in arena(DUEL, out).stderr
    assert "No such file" in arena(DUEL, out.parent / "missing/games.jsonl").stderr


def test_a_released_file_keeps_its_meaning_and_is_resumed_only_by_its_release(out):
    released = sorted(RELEASED.glob("arena-*.jsonl"))
    assert released
    for file in released:
        then = games(file)
        for line in then:
            match, team = hayya.loads(json.dumps(line["record"])), line["first_team"]
            assert line["value"] == match.scores[team] - match.scores[1 - team]
        out.write_bytes(file.read_bytes())
        if then[0]["version"] != version("hayya"):
            assert "its version is" in arena(files.DUEL, out).stderr
            assert out.read_bytes() == file.read_bytes()
        lines = (json.dumps(line | {"version": version("hayya")}) + "\n" for line in then)
        out.write_text("".join(lines))
        assert arena(f"{files.DUEL} --pairs 3", out).exit_code == 0
        *kept, _, added = games(out)
        assert [line["times"] for line in kept] == [line["times"] for line in then]
        assert added.keys() >= then[0].keys()
