"""Every lesson position is reachable, and what the lessons say of each choice is true."""

import pytest

import hayya
from hayya.coach.learning import COURSES, lessons
from hayya.games.chkobba.rules import VALUE

STEPS = {(game, step.name): step for game, course in COURSES.items() for step in course.steps}


def opening(game, name):
    state = lessons.opening_state(COURSES[game], STEPS[game, name])
    return state.view(state.to_move)


def attempts(game, name):
    """What comes of every turn that the learner can take."""
    turns = lessons.turns(COURSES[game], STEPS[game, name])
    return {
        " ".join(turn): lessons.attempt(COURSES[game], STEPS[game, name], turn) for turn in turns
    }


def ends(game, name, verdict):
    """The last view after each turn with this verdict."""
    found = [each.views[-1] for each in attempts(game, name).values() if each.verdict == verdict]
    assert found
    return found


def end(game, name, verdict="right"):
    (view,) = ends(game, name, verdict)
    return view


@pytest.mark.parametrize(("game", "name"), STEPS)
def test_a_step_comes_from_a_real_match_and_has_one_right_turn_among_several(game, name):
    step = STEPS[game, name]
    last_seat = opening(game, name).rules.players - 1
    match = hayya.new_match(game, dealer=last_seat, decks=[step.deck], **step.options)
    for move in step.before.split():
        match = match.play(move)
    assert match.view(match.to_move) == opening(game, name)
    verdicts = [each.verdict for each in attempts(game, name).values()]
    assert verdicts.count("right") == 1 < len(verdicts)
    assert set(step.wrong.values()) <= set(verdicts)


def test_chkobba_takes_by_value_and_by_sum():
    view = end("chkobba", "match")
    assert view.tally.cards == (2, 0)
    assert view.plays[1].card in view.table
    assert end("chkobba", "sum").tally.cards[0] == 3
    for name in ("match", "sum", "equal", "choose"):
        assert all(not view.plays[0].takes for view in ends("chkobba", name, "other"))
    assert "4D" not in end("chkobba", "equal").table
    assert {"2H", "4D"} <= set(end("chkobba", "equal", "equal").table)


def test_chkobba_choices_count_as_the_lesson_says():
    more, fewer = (end("chkobba", "choose", verdict).tally for verdict in ("right", "fewer"))
    assert (more.cards[0], more.diamonds[0], fewer.cards[0], fewer.diamonds[0]) == (4, 2, 3, 1)
    assert end("chkobba", "sweep").tally.chkobbas == (1, 0)
    assert all(view.table for view in ends("chkobba", "sweep", "other"))
    tally = end("chkobba", "hayya").tally
    assert (tally.hayya, tally.diamonds[0], tally.sevens[0]) == (0, 1, 2)
    assert all(view.tally.hayya == 1 for view in ends("chkobba", "hayya", "other"))


def test_what_is_left_is_swept_only_if_it_makes_ten_or_less():
    seen = {
        each.verdict: (sum(map(VALUE.get, each.views[0].table)), each.views[-1].tally.chkobbas[1])
        for each in attempts("chkobba", "leave").values()
    }
    assert seen == {"right": (14, 0), "nine": (9, 1), "ten": (10, 1)}


def test_the_team_shares_its_sevens_and_the_count_turns_on_one_diamond():
    assert opening("chkobba", "team").tally.sevens == (2, 0)
    assert end("chkobba", "team").tally.sevens[0] == 3
    assert all(view.tally.sevens == (2, 2) for view in ends("chkobba", "team", "other"))
    assert opening("chkobba", "count").tally.diamonds == (5, 4)
    won, tied = (end("chkobba", "count", verdict).last_sheet for verdict in ("right", "other"))
    assert (won.dinari, won.leftovers_to, len(won.leftovers)) == (0, 0, 1)
    assert (tied.dinari, tied.tally.diamonds) == (None, (5, 5))


@pytest.mark.parametrize(
    ("name", "winner", "points"),
    [("points", 0, 10), ("beat", 3, 3), ("trump", 3, 15), ("seven", 3, 57)],
)
def test_the_right_card_scores_what_the_lesson_says(name, winner, points):
    trick = end("stovkahra", name).tricks[0]
    assert (trick.winner, trick.card_points + trick.bonus) == (winner, points)


def test_the_open_cards_are_where_the_introduction_says():
    view = opening("stovkahra", "trick")
    assert (view.dealer, view.trump_card) == ((view.seat - 1) % 4, "7S")
    assert set(view.open_cards) <= set(view.hand)


def test_tricks_go_as_the_lesson_says():
    trick = end("stovkahra", "trick").tricks[0]
    assert (trick.winner, {card[1] for card in trick.cards}) == (0, {"H"})
    for view in ends("stovkahra", "trick", "other"):
        (trick,) = view.tricks
        assert trick.winner != 0
        assert trick.cards[trick.winner][1] == trick.cards[0][1]
    assert end("stovkahra", "points", "other").scores == (6, 0)
    assert opening("stovkahra", "beat").refusals["7H"].code == "must_beat"
    spent = end("stovkahra", "beat", "other").tricks[0]
    assert (spent.winner, spent.cards) == (3, ("8H", "9H", "TH", "AH"))
    assert opening("stovkahra", "trump").trump_card == "9S"
    assert all(view.tricks[0].winner == 2 for view in ends("stovkahra", "trump", "other"))
    for view in ends("stovkahra", "seven", "other"):
        assert (view.tricks[0].winner, view.tricks[0].bonus) == (3, 0)


def test_one_deal_leads_from_declaring_to_a_true_call():
    assert end("stovkahra", "declare").scores == (0, 42)
    assert all(view.scores[1] < 42 for view in ends("stovkahra", "declare", "other"))
    assert opening("stovkahra", "wait").scores == (0, 99)
    assert end("stovkahra", "wait") == opening("stovkahra", "enough")
    assert opening("stovkahra", "enough").scores[1] > 100
    assert end("stovkahra", "enough").matchsticks == (0, 2)
    for step in COURSES["stovkahra"].steps[:-1]:
        for view in ends("stovkahra", step.name, "early"):
            assert view.matchsticks[1 - view.seat % 2] == 2
