import json
import sys

import pytest

import hayya
from tests.support.golden import golden
from tests.support.play import finished
from tests.support.saved import BROKEN, CLEAN, FIELDS, PROOF, TOLERATED, changed


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
@pytest.mark.parametrize("form", TOLERATED)
def test_a_record_reads_alike_however_it_was_saved(form, game):
    clean = golden(f"{game}.json")
    assert hayya.dumps(hayya.loads(TOLERATED[form](clean))) == clean


def test_a_byte_order_mark_left_in_text_is_skipped():
    assert hayya.dumps(hayya.loads("\ufeff" + CLEAN)) == CLEAN


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_record_is_refused_with_the_cause(fault):
    saved, words = BROKEN[fault]
    with pytest.raises(hayya.RecordError, match=words) as caught:
        hayya.loads(saved)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("name", ["format", "game", "dealer", "decks", "moves"])
def test_a_missing_field_is_named(name):
    with pytest.raises(hayya.RecordError, match=f"has no {name}"):
        hayya.loads(json.dumps({key: each for key, each in FIELDS.items() if key != name}))


@pytest.mark.parametrize("name", [*FIELDS, "players", "started", "finished", "ending", "proof"])
@pytest.mark.parametrize("odd", [True, -1, 1.5, [[[]]], [None, None], {"reason": {}}])
def test_a_field_of_the_wrong_shape_is_a_record_error(name, odd):
    with pytest.raises(hayya.RecordError):
        hayya.loads(changed(**{name: odd}))


def test_nesting_just_under_the_parsers_limit_is_a_record_error_too():
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        with pytest.raises(hayya.RecordError):
            hayya.loads(changed(rules={"target": "@"}).replace('"@"', "[" * depth + "]" * depth))


def test_only_text_or_bytes_are_a_record():
    with pytest.raises(hayya.RecordError, match="text, not dict"):
        hayya.loads(FIELDS)


def test_missing_rules_are_the_clubs():
    assert hayya.loads(changed(rules=None, moves=[])).rules == hayya.new_match("chkobba").rules


def test_the_optional_fields_leave_the_match_as_it_is():
    players = ["Amel", {"name": None, "bot": "greedy"}]
    text = changed(players=players, started="2026-01-01T20:00:00+00:00", proof=PROOF)
    assert hayya.dumps(hayya.loads(text)) == CLEAN


def test_an_unfinished_match_can_be_played_on():
    match = hayya.loads(
        changed(decks=FIELDS["decks"][:1], moves=FIELDS["moves"][:9], rules={"cut_keep": True})
    )
    assert match.winner is None
    assert finished(match).moves[:9] == FIELDS["moves"][:9]
