"""Each reason is checked against the real hands, over every way that the trick could go on."""

from itertools import permutations

import pytest

import hayya
from hayya.coach.wording import WORDING
from hayya.games.stovkahra.rules import POINTS, RANK_INDEX
from hayya.games.stovkahra.tricks import best_card, finish
from tests.support.play import positions

pytestmark = pytest.mark.slow


def endings(state, card):
    trick = (*state.trick, card)
    if len(trick) == 4:
        return [finish(len(state.done) + 1, state.leader, trick, state.trump_card[1])]
    after = state.play(card)
    return [end for each in after.legal_moves()[:-1] for end in endings(after, each)]


def claims(state, move, alternative, data):
    """What each code asserts."""
    seat, trumps, ends = state.turn, state.trump_card[1], endings(state, move)
    ours, theirs = state.scores[seat % 2], state.scores[1 - seat % 2]
    card, points, led = data.get("card"), int(data.get("points", 0)), data.get("suit")
    left, partner, right = (state.hands[(seat + step) % 4] for step in (1, 2, 3))
    out, kept = (*left, *partner, *right), set(state.hands[seat]) - {move}
    trick = (*state.trick, move)
    holder = (state.leader + trick.index(best_card(trick, trumps))) % 4
    sure = all(end.winner % 2 == seat % 2 for end in ends)
    least = min(end.card_points + end.bonus for end in ends)

    def higher(than):
        return [each for each in out if each[1] == than[1] and RANK_INDEX[each] > RANK_INDEX[than]]

    def suits(cards):
        return [each[1] for each in cards]

    def bonus_of(seven):
        filler = [rank + seven[1] for rank in "777"]
        return finish(len(state.done) + 1, 0, (seven, *filler), trumps).bonus

    return {
        "reaches_hundred": lambda: sure and ours < 100 <= ours + least,
        "reaches_fifty": lambda: sure and ours < 50 <= ours + least,
        "keeps_under_fifty": lambda: sure and theirs < 50 <= theirs + least,
        "seven_wins": lambda: all((end.winner, end.bonus) == (seat, points) for end in ends),
        "seven_may_win": lambda: holder == seat and move[0] == "7" and bonus_of(move) == points,
        "stops_seven": lambda: (
            holder == seat and best_card(state.trick, trumps) == card and bonus_of(card) == points
        ),
        "sure_trick": lambda: sure,
        "takes_trick": lambda: sure and len(ends) == 1 and least == points,
        "feeds_partner": lambda: sure and holder == (seat + 2) % 4 and POINTS[move] == points,
        "backs_partner": lambda: holder == (seat + 2) % 4 and POINTS[move] == points,
        "gives_less": lambda: holder % 2 != seat % 2 and POINTS[card] > POINTS[move],
        "draws_trumps": lambda: (
            trick[0][1] == trumps and suits(out).count(trumps) == int(data["count"]) > 0
        ),
        "top_of_suit": lambda: holder == seat and not higher(move),
        "partner_may_trump": lambda: led == move[1] and led not in suits(partner),
        "forces_trump": lambda: (
            state.rules.when_void != "free" and not (led in suits(left) and led in suits(right))
        ),
        "forces_higher": lambda: higher(move) == [card] and all(card in it.cards for it in ends),
        "makes_void": lambda: led == move[1] and led not in suits(kept) and trumps in suits(kept),
        "saves_seven": lambda: card == "7" + trumps and card in kept,
        "keeps_top": lambda: card in kept and not higher(card),
        "keeps_trump": lambda: card in kept and card[1] == trumps,
    }


def test_every_reason_for_a_card_is_true():
    from hayya.coach.stovkahra.reasons import explain

    seen = set()
    for seed in range(24):
        rule = ["trump", "overtrump", "free"][seed % 3]
        for match in positions(hayya.new_match("stovkahra", seed=seed, when_void=rule), seed):
            if (view := match.view(match.to_move)).phase != "play":
                continue
            for move, alternative in permutations(view.moves[:-1][:3], 2):
                for said in explain(view, move, alternative):
                    claim = claims(match._state, move, alternative, said.data)[said.code]
                    assert claim(), (seed, move, alternative, said)
                    seen.add(said.code)
    codes = list(WORDING)
    assert seen == set(codes[codes.index("reaches_hundred") :])
