"""Trained models rely on these numbers. A change to them is a new version, beside this one."""

import hashlib
import re
from pathlib import Path

import numpy as np
import pytest

import hayya
from hayya import adapters
from hayya.adapters import action_of, bot_action, layout_of, move_of, observation_of
from hayya.adapters.encoding import all_moves
from hayya.games.chkobba.rules import CARDS, VALUE
from hayya.games.match import steps
from tests.support.play import play, positions, stovkahra

ROOT = Path(__file__).parents[2]
VERSION_1 = {
    "chkobba": (16202, 507, "d2ba10faf15eecb2", "2bca7a4f46e342bf"),
    "stovkahra": (48, 443, "1e5f15997cd1f2d6", "f8563a9be53ebb14"),
}
# The options that the golden records leave at their defaults.
OTHER_RULES = {
    "chkobba": {"players": 4, "target": 5, "margin": 2, "cut_keep": True},
    "stovkahra": {
        "matchsticks": 3,
        "combinations": "sumice",
        "when_void": "free",
        "shuffle": "deal",
    },
}


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def frozen(game):
    record = hayya.loads((ROOT / f"tests/records/golden/{game}.json").read_bytes())
    matches = [after for _, _, after in steps(record)]
    matches += positions(hayya.new_match(game, seed=1, **OTHER_RULES[game]))
    seen = [observation_of(each.view(n % each.rules.players)) for n, each in enumerate(matches)]
    moves = all_moves(game)
    numbers = np.array(seen, "<f4").tobytes()
    return len(moves), len(seen[0]), digest(" ".join(moves).encode()), digest(numbers)


@pytest.mark.parametrize("game", VERSION_1)
def test_version_1_is_frozen(game):
    assert adapters.ENCODING_VERSION == 1
    assert frozen(game) == VERSION_1[game]


def test_every_capture_has_one_action():
    # Built the other way round from the encoding: every set of cards, then who can take it.
    sets = {(card,): VALUE[card] for card in CARDS}
    growing = dict(sets)
    while growing:
        growing = {
            (*cards, card): total + VALUE[card]
            for cards, total in growing.items()
            for card in CARDS[CARDS.index(cards[-1]) + 1 : 4 * (10 - total)]
        }
        sets |= growing
    captures = [
        f"{card}:{'+'.join(cards)}"
        for cards, total in sets.items()
        for card in CARDS[4 * total - 4 : 4 * total]
        if card not in cards
    ]
    moves = [*CARDS, "keep", "table", *captures]
    assert sorted(action_of("chkobba", move) for move in moves) == list(range(16202))
    assert all(move_of("chkobba", action_of("chkobba", move)) == move for move in moves[::50])


def test_an_observation_counts_seats_and_teams_from_the_observer():
    match = stovkahra("AC AD AH 7C 8C 9C TC JC", "KC 7D 8D 9D TD JD QD KD")
    match = play(match, "declare:3A pass pass pass pass 7C")
    numbers = observation_of(match.view(1))
    marked = {
        name: list(np.flatnonzero(numbers[at])) for name, at in layout_of("stovkahra").items()
    }
    assert marked["hand"] == [6, 8, 9, 10, 11, 12, 13, 14]
    assert [marked[name] for name in ("seat", "dealer", "to_move", "leader")] == [
        [1],
        [2],
        [0],
        [3],
    ]
    assert (marked["played_by"], marked["declared"]) == ([3 * 32], [3 * 12 + 10])
    assert list(numbers[layout_of("stovkahra")["scores"]]) == pytest.approx([0, 30 / 500])


def test_bad_input_is_named():
    for action in (-1, 48, 1.0, True, None, "AH", np.array([1])):
        with pytest.raises(hayya.IllegalMove, match="from 0 to 47"):
            move_of("stovkahra", action)
    assert move_of("stovkahra", np.int8(44)) == move_of("stovkahra", np.array(44)) == "pass"
    for move in ("7D:2S+2H", "pass", [], None):
        with pytest.raises(hayya.IllegalMove, match="not a chkobba move"):
            action_of("chkobba", move)
    with pytest.raises(hayya.BadOption, match="game must be"):
        layout_of("chess")
    with pytest.raises(hayya.BadOption, match="view of a seat"):
        observation_of(hayya.new_match("chkobba").view(None))
    with pytest.raises(hayya.BadOption, match="view of a seat"):
        bot_action(hayya.bot("greedy"), None)


def test_the_manual_has_every_name_and_piece_in_order():
    page = (ROOT / "docs/adapters.md").read_text(encoding="utf-8")
    assert [name for name in adapters.__all__ if f"`{name}" not in page] == []
    for game in VERSION_1:
        part = page.split(f"### {game.title()}")[1].split("\n#")[0]
        rows = re.findall(r"^\| `(\w+)` \| (\d+) \|", part, re.MULTILINE)
        pieces = [(name, str(at.stop - at.start)) for name, at in layout_of(game).items()]
        assert rows == pieces[3:]
