import json
from random import Random

import pytest

import hayya
from hayya.record.model import Ending, Player, Record, write_record, write_running
from hayya.record.proof import Proof
from hayya.record.reading import read_record
from tests.support.decks import chkobba_deck
from tests.support.golden import golden
from tests.support.play import positions
from tests.support.twins import twin


@pytest.mark.parametrize(
    ("game", "options"),
    [("chkobba", {"target": 5, "cut_keep": True}), ("stovkahra", {"matchsticks": 2})],
)
def test_seeds_give_the_golden_playthrough(game, options):
    match, bot = hayya.new_match(game, seed=3, **options), hayya.bot("greedy", seed=1)
    while match.winner is None:
        match = match.play(bot.choose(match.view(match.to_move)))
    assert hayya.dumps(match) == golden(f"{game}.json")


def test_a_record_has_every_deck_used_a_redealt_one_too_and_no_other():
    used = [chkobba_deck("AC 2C 3C AD 2D 3D KC KD KH"), chkobba_deck()]
    match = hayya.new_match("chkobba", dealer=1, decks=[*used, chkobba_deck("7D")]).play("2c")
    assert json.loads(hayya.dumps(match)) == {
        "format": 1,
        "game": "chkobba",
        "rules": {"players": 2, "target": 21, "margin": 1, "cut_keep": False},
        "dealer": 1,
        "decks": used,
        "moves": ["2C"],
    }


def test_the_optional_fields_are_read_back():
    fields = {
        "players": (Player('آمال "A"'), Player(None, "greedy")),
        "started": "2026-01-01T20:00:00+00:00",
        "finished": "2026-01-01T20:10:00+00:00",
        "ending": Ending("resigned", 1),
        "proof": Proof(1, "ab" * 32, "cd" * 32, ("Mint tea", "")),
    }
    record = read_record(write_record(Record(hayya.new_match("chkobba", seed=1), **fields)))
    assert {name: getattr(record, name) for name in fields} == fields
    assert (record.winner, record.match.winner) == (1, None)


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_running_record_is_the_same_whatever_the_hidden_cards(game):
    for match in list(positions(hayya.new_match(game, seed=2)))[:30:7]:
        assert write_running(Record(twin(match, None, Random(0)))) == write_running(Record(match))


@pytest.mark.parametrize(("shuffle", "withheld"), [("game", 36), ("deal", 0)])
def test_a_running_record_withholds_the_tricks_that_the_pack_was_gathered_from(shuffle, withheld):
    match = hayya.new_match("stovkahra", seed=0, shuffle=shuffle)
    for number in range(37):
        match = match.play("pass" if number % 36 < 4 else match.legal_moves()[0])
    record = json.loads(write_running(Record(match)))
    assert (record["running"], record["decks"], record["withheld"]) == (True, [], withheld)
    assert record["moves"] == match.moves[withheld:]
