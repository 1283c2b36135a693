"""Each reason is checked by playing on with the rules, over every hand that could follow."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest

import hayya
from hayya.coach.chkobba.reasons import explain
from hayya.coach.wording import WORDING
from hayya.games.chkobba.count import Play, count, piles
from hayya.games.chkobba.rules import VALUE
from tests.support.play import chkobba, positions

DANGERS = {
    "less_sweep_risk": lambda choice: choice.chkobba,
    "less_hayya_risk": lambda choice: choice.takes and "7D" in (choice.card, *choice.takes),
    "less_seven_risk": lambda choice: choice.takes and "7" in choice.move,
    "less_capture_risk": lambda choice: choice.takes,
}


def hidden(state):
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.to_move]
    return [card for cards in (*others, state.stock) for card in cards]


def holding(state, seat, hand):
    """That seat's choices, were it to play now with this hand."""
    state = replace(state, dealer=(state.dealer + seat - state.to_move) % state.rules.players)
    return replace(state, hands=(hand,) * state.rules.players).view(seat).choices


def risk(state, move, danger):
    after, unseen = state.play(move), hidden(state)
    seat = after.to_move
    hurts = {card: any(map(DANGERS[danger], holding(after, seat, (card,)))) for card in unseen}
    hands = list(combinations(unseen, len(after.hands[seat])))
    return 100 * sum(any(map(hurts.get, hand)) for hand in hands) / len(hands)


def check(state, move, alternative, said):
    seat, code, data = state.to_move, said.code, said.data
    choice = next(each for each in state.view(seat).choices if each.move == move)
    us, won = seat % 2, (choice.card, *choice.takes) if choice.takes else ()
    taken = piles(state.plays)
    taken[us].extend(won)
    if code.startswith("wins_"):
        # The point must hold even if the others take every card that is left.
        rest = tuple(card for card in VALUE if card not in taken[us])
        shares = ((us, taken[us]), (1 - us, rest))
        plays = tuple(Play(side, cards[0], tuple(cards[1:]), False) for side, cards in shares)
        sheet = count(1, plays, (), (0, 0))
        return getattr(sheet.tally if code == "wins_hayya" else sheet, code[5:]) == us and won
    if code.startswith("gains_"):
        mark = {"sevens": "7", "sixes": "6", "diamonds": "D", "cards": ""}[code[6:]]
        ours, theirs = (sum(mark in card for card in taken[side]) for side in (us, 1 - us))
        gained = any(mark in card for card in won)
        return gained and data == {"ours": str(ours), "theirs": str(theirs)}
    if code == "last_capture":
        return won and not state.stock and len(choice.takes) < len(state.table)
    after = state.play(move)
    if code == "chkobba":
        return after.plays[-1].chkobba
    if code in DANGERS:
        return (
            abs(risk(state, move, code) - int(data["percent"])) < 1
            and abs(risk(state, alternative, code) - int(data["other"])) < 1
            and set(data["cards"].split()) == set(state.play(alternative).table)
        )
    if code == "nothing_to_take":
        return risk(state, move, "less_capture_risk") == 0
    if "total" in data:
        total = sum(map(VALUE.get, after.table))
        unseen = sum(VALUE[card] == total for card in hidden(state))
        return (
            (int(data["total"]), int(data.get("count", 0))) == (total, unseen)
            and abs(risk(state, move, "less_sweep_risk") - int(data.get("percent", 0))) < 1
            and (total > 10) == (code == "too_much_to_sweep")
        )
    if data["card"] not in after.hands[seat]:
        return False
    later = [" ".join(each.takes) for each in holding(after, seat, (data["card"],))]
    return {
        "sets_up": data.get("cards") in later,
        "captures_later": any(later) and not state.stock,
        "spares_card": alternative == data["card"],
    }[code]


@pytest.mark.slow
def test_every_reason_is_true():
    seen = set()
    for seed in range(8):
        start = hayya.new_match("chkobba", seed=seed, players=2 + seed % 2 * 2, target=1)
        for match in positions(start, seed):
            for move, alternative in permutations(match.legal_moves()[:4], 2):
                for said in explain(match.view(match.to_move), move, alternative):
                    assert check(match._state, move, alternative, said), (
                        seed,
                        move,
                        alternative,
                        said,
                    )
                    seen.add(said.code)
    codes = list(WORDING)
    assert seen == set(codes[codes.index("chkobba") : codes.index("declare")])


def test_a_lone_seven_is_a_risk_by_the_sevens_unseen():
    match = chkobba("KC 7H 2C", "AC AD AH", "7S 2D 3D 5D")
    said = {each.code: each.data for each in explain(match.view(0), "KC:2D+3D+5D", "2C:2D")}
    # Two of the 33 unseen cards are sevens, and the other player holds three cards.
    assert said["sweep_risk"] == {"total": "7", "count": "2", "percent": "18"}
