from collections import Counter
from random import Random

import pytest

import hayya
from hayya.games import GAMES
from tests.support.play import EVERY_RULE_SET, chkobba, finished, play, positions


@pytest.mark.parametrize(("game", "options"), EVERY_RULE_SET)
def test_a_seat_cannot_tell_a_sample_from_the_match(game, options):
    seed = EVERY_RULE_SET.index((game, options))
    random, every = Random(seed), list(positions(hayya.new_match(game, seed=seed, **options), seed))
    pauses = [match for match in every if match.view(None).phase in ("cut", "settle")]
    for match in (*every[:3], *pauses[:2], *random.sample(every, 3), every[-1]):
        seat = random.choice([match.to_move, None, *range(match.rules.players)])
        drawn = hayya.sample(match.view(seat), random)
        assert drawn.view(seat) == match.view(seat)
        assert drawn.first_dealer == match.first_dealer


@pytest.mark.parametrize("passes", range(6))
def test_a_game_ended_by_a_call_before_any_card(passes):
    for seed in range(8):
        match = hayya.new_match("stovkahra", seed=seed, matchsticks=seed % 2 * 5)
        while match.moves.count("pass") < passes and match.view(None).phase == "declare":
            match = match.play(match.legal_moves()[0])
        view = match.play("enough").view(0)
        assert hayya.sample(view, Random(0)).view(0) == view


@pytest.mark.parametrize("cut_keep", [False, True])
def test_a_redeal_is_kept(cut_keep):
    match = chkobba("AC 2C 3C 4C 5C 6C KC KD KH", cut_keep=cut_keep)
    view = play(match, "keep" * cut_keep).view(0)
    assert view.redeals == 1
    assert hayya.loads(hayya.dumps(hayya.sample(view, Random(0)))).view(0) == view


@pytest.mark.parametrize("game", GAMES)
def test_samples_follow_the_generator_and_can_be_played_out(game):
    view = hayya.new_match(game, seed=1, dealer=0).view(1)
    one, again, other = (finished(hayya.sample(view, Random(seed))) for seed in (1, 1, 2))
    assert hayya.dumps(one) == hayya.dumps(again) != hayya.dumps(other)


def test_every_unseen_card_is_as_likely_in_the_other_hand():
    view, random = hayya.new_match("chkobba", seed=1).view(0), Random(0)
    held = Counter(card for _ in range(1100) for card in hayya.sample(view, random).view(1).hand)
    assert len(held) == 33
    assert 65 < min(held.values()) <= max(held.values()) < 135


def test_a_sample_of_a_later_deal_has_no_record():
    later = next(
        each for each in positions(hayya.new_match("chkobba", seed=1)) if each.deal_number > 1
    )
    with pytest.raises(hayya.RecordError, match="sampled after its first deal"):
        hayya.dumps(finished(hayya.sample(later.view(0), Random(0))))


def test_wrong_arguments_are_named():
    match = hayya.new_match("chkobba")
    with pytest.raises(TypeError, match=r"match\.view"):
        hayya.sample(match, Random())
    with pytest.raises(TypeError, match=r"random\.Random"):
        hayya.sample(match.view(0), 1)
