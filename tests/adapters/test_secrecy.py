"""Nothing that a seat is given depends on hidden cards, and its samples fit what it has seen."""

from collections import Counter
from contextlib import suppress
from itertools import islice, permutations
from random import Random

import pytest

import hayya
from hayya.adapters import action_of
from hayya.adapters.pettingzoo import env
from hayya.games.match import deals_of
from tests.support.play import EVERY_RULE_SET, play, positions, stovkahra
from tests.support.spiel import load, state_of, states
from tests.support.twins import twin

pytestmark = pytest.mark.slow


def given(spiel, match, seat, options):
    """All that either adapter tells this seat."""
    state, table = state_of(spiel, match), env(match.game, episode="match", **options)
    decks = [deal.deck for deal in deals_of(match)]
    table.reset(options={"dealer": match.first_dealer, "decks": decks})
    for move in match.moves:
        table.step(action_of(match.game, move))
    agent = f"player_{seat}"
    return (
        [each.tobytes() for each in table.observe(agent).values()],
        table.infos,
        table.view(agent),
        table.render() if agent == table.agent_selection else None,
        state.observation_tensor(seat),
        state.observation_string(seat),
        state.information_state_string(seat),
        state.resample_from_infostate(seat, Random(1).random).history(),
    )


@pytest.mark.parametrize(("game", "options"), [EVERY_RULE_SET[at] for at in (0, 1, 7, 9, -1)])
def test_twin_deals_look_the_same_and_give_the_same_samples(game, options):
    spiel, random, differing = load(game, episode="match", **options), Random(1), 0
    for match in islice(positions(hayya.new_match(game, seed=2, **options)), 0, 50, 7):
        for seat in (match.to_move, match.to_move ^ 1) if match.winner is None else ():
            other = twin(match, seat, random)
            differing += deals_of(other) != deals_of(match)
            assert given(spiel, other, seat, options) == given(spiel, match, seat, options)
    assert differing >= 8


def test_samples_fit_all_that_the_seat_has_seen_under_all_rules_and_in_every_phase():
    random, phases = Random(1), set()
    # The table of combinations and the margin have no bearing on where cards lie.
    rules = [
        (game, options)
        for game, options in EVERY_RULE_SET
        if options.get("combinations") != "sumice" and options.get("margin") != 2
    ]
    for seed, (game, options) in enumerate(rules):
        met = set()
        for state in islice(states(load(game, episode="match", **options), seed), 330):
            seat = random.randrange(state.num_players())
            view = state.view(seat)
            phase = view.phase if view else "over" if state.is_terminal() else "chance"
            if phase in met and random.random() > 0.03:
                continue
            met.add(phase)
            # Every chance outcome and move of a sample is checked as it is applied.
            sample = state.resample_from_infostate(seat, random.random)
            assert sample.information_state_string(seat) == state.information_state_string(seat)
            assert sample.view(seat) == view
            assert sample.current_player() == state.current_player()
            assert sample.returns() == state.returns()
            assert len(sample.history()) == len(state.history())
        phases |= met
    assert phases == {"chance", "cut", "declare", "play", "settle", "over"}


def test_a_sample_of_a_gathered_pack_is_the_same_whichever_deal_is_real():
    walk = states(load("stovkahra", episode="match"), seed=3)
    state = next(each for each in walk if each.view(0) and each.view(0).deal_number == 2)
    others = [state.resample_from_infostate(0, Random(seed).random) for seed in range(4)]
    assert len({each.view(1).hand for each in others}) > 1
    again = {str(each.resample_from_infostate(0, Random(9).random)) for each in (state, *others)}
    assert len(again) == 1


def test_chkobbas_samples_put_an_unseen_card_anywhere_with_equal_chances():
    state, random = state_of(load("chkobba"), hayya.new_match("chkobba", seed=1)), Random(1)
    card = state.episode.decks[0].deck[-1]
    samples = [state.resample_from_infostate(0, random.random) for _ in range(660)]
    places = Counter(each.episode.decks[0].deck.index(card) for each in samples)
    assert len(places) == 33
    # The 99.9th percentile of chi-squared with 32 degrees of freedom.
    assert sum((count - 20) ** 2 / 20 for count in places.values()) < 62.5


def test_stovkahras_samples_are_evenly_the_deals_that_the_rules_allow():
    """Late in a deal, against trying every way to share out the hidden cards."""
    match = stovkahra("7C 8C 9C TC JC QC 7D 8D", "9D TD JD AC AD AH 7H 8H", when_void="overtrump")
    match, random = play(match, "pass declare:3A pass pass pass"), Random(1)
    for _ in range(24):
        match = match.play(random.choice(match.legal_moves()[:-1]))
    deck = deals_of(match)[0].deck
    hidden = [card for seat in (1, 2, 3) for card in match.view(seat).hand if card != deck[-1]]
    allowed, tried = set(), set()
    for order in permutations(hidden):
        swaps = dict(zip(hidden, order, strict=True))
        hands = tuple(
            frozenset(swaps.get(card, card) for card in match.view(seat).hand) for seat in range(4)
        )
        if hands not in tried:
            tried.add(hands)
            decks = [[swaps.get(card, card) for card in deck]]
            other = hayya.new_match("stovkahra", dealer=3, decks=decks, when_void="overtrump")
            with suppress(hayya.IllegalMove):
                play(other, " ".join(match.moves))
                allowed.add(hands)
    assert 3 < len(allowed) < len(tried)
    state = state_of(load("stovkahra", when_void="overtrump"), match)
    samples = [state.resample_from_infostate(0, random.random) for _ in range(40 * len(allowed))]
    counts = Counter(tuple(frozenset(each.view(n).hand) for n in range(4)) for each in samples)
    assert set(counts) == allowed
    assert all(20 < count < 60 for count in counts.values())
