"""What holds in every game, under every combination of options."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

import hayya
from hayya.games import GAMES
from tests.support.play import EVERY_RULE_SET, positions, refusal
from tests.support.twins import cards_in, twin

WORDS = ["keep", "table", "pass", "enough", "add", "subtract"]
DECLARATIONS = [f"declare:{count}{rank}" for count in (3, 4) for rank in "AKQJT987"]


def title(numbered):
    game, options = numbered[1]
    return "-".join(map(str, [game, *options.values()]))


@pytest.fixture(scope="module", params=list(enumerate(EVERY_RULE_SET)), ids=title)
def history(request):
    """Every position of one match."""
    seed, (game, options) = request.param
    return list(positions(hayya.new_match(game, seed=seed, **options), seed))


def some(history, count):
    """The first and last positions, and some from between."""
    return [history[0], *Random(0).choices(history, k=count), history[-1]]


def seats(match):
    return [*range(match.rules.players), None]


def test_every_card_is_in_exactly_one_place(history):
    for match in history[:-1]:
        view = match.view(None)
        cards = [card for seat in seats(match) for card in match.view(seat).hand]
        if match.game == "chkobba":
            taken = [card for each in view.plays if each.takes for card in (each.card, *each.takes)]
            cards += [*view.table, *taken]
            assert len(cards) + view.stock == 40
        else:
            cards += [*view.trick, *(card for trick in view.tricks for card in trick.cards)]
            assert len(cards) == 32
        assert len(set(cards)) == len(cards)


def test_there_is_a_move_until_there_is_a_winner(history):
    *running, over = history
    for match in running:
        assert match.winner is None
        assert len(set(match.legal_moves())) == len(match.legal_moves()) > 0
    assert (over.to_move, over.legal_moves()) == (None, [])
    assert over.winner in (0, 1)


def test_only_the_seat_to_move_is_shown_moves(history):
    for match in some(history, 10):
        for seat in seats(match):
            moves = match.legal_moves() if seat == match.to_move else []
            assert match.view(seat).legal_moves() == moves


def test_a_view_is_the_same_whatever_the_hidden_cards(history):
    random = Random(0)
    for match in [history[0], *random.choices(history[:50], k=2)]:
        for seat in seats(match):
            assert twin(match, seat, random).view(seat) == match.view(seat)


def test_a_view_names_no_card_of_another_hand_but_those_dealt_open(history):
    for match in some(history, 5):
        deck = json.loads(hayya.dumps(match))["decks"][-1]
        dealt_open = {*deck[:3], deck[-1]} if match.game == "stovkahra" else set()
        for seat in seats(match):
            others = {card for s in seats(match) if s != seat for card in match.view(s).hand}
            shown = match.view(seat).to_dict() | {"last_sheet": None}
            assert cards_in(shown) & others <= dealt_open
        assert not re.search(r"\b[2-9ATJQK][CDHS]\b", repr(match))


def test_only_legal_moves_are_accepted(history):
    for match in some(history, 2):
        legal = match.legal_moves()
        for move in legal:
            assert match.play(move).moves == [*match.moves, move]
        for text in [*GAMES[match.game].cards, *WORDS, *DECLARATIONS]:
            if len([move for move in legal if text in (move, move.split(":")[0])]) != 1:
                assert refusal(match, text).code


def test_a_match_never_changes(history):
    for match in some(history[:-1], 2):
        before = hayya.dumps(match), [match.view(seat).to_dict() for seat in seats(match)]
        move = match.legal_moves()[0]
        assert hayya.dumps(match.play(move)) == hayya.dumps(match.play(move))
        match.legal_moves().clear()
        match.moves.clear()
        match.view(match.to_move).to_dict()["hand"].clear()
        assert before == (hayya.dumps(match), [match.view(s).to_dict() for s in seats(match)])
    with pytest.raises(AttributeError):
        history[0].rules = None


def test_a_record_replays_to_the_same_position(history):
    for match in some(history, 1):
        again = hayya.loads(hayya.dumps(match))
        assert hayya.dumps(again) == hayya.dumps(match)
        assert all(again.view(seat) == match.view(seat) for seat in seats(match))


def test_a_view_survives_json(history):
    for match in some(history, 5):
        plain = match.view(match.to_move).to_dict()
        assert json.loads(json.dumps(plain)) == plain


def test_a_new_deal_shows_the_sheet_of_the_one_before(history):
    for before, after in pairwise(history):
        if after.deal_number != before.deal_number:
            assert after.view(None).last_sheet.deal_number == before.deal_number
            assert after.view(None).dealer == (before.view(None).dealer + 1) % after.rules.players
    assert history[-1].view(None).last_sheet.scores == history[-1].scores


def test_equal_views_hash_alike_and_can_be_keys(history):
    for match in some(history, 6):
        views = {match.view(seat): seat for seat in seats(match)}
        assert [views[match.view(seat)] for seat in seats(match)] == list(seats(match))
