import json
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest
from typer.testing import CliRunner

import hayya
from hayya.bots.protocol import Budget
from hayya.cli import app
from hayya.coach.accuracy import accuracy
from hayya.coach.judging import judge
from hayya.coach.model import ERROR_VERDICTS
from hayya.coach.protocol import MoveValue, analyst_for
from hayya.coach.review import review, review_record
from hayya.games.match import steps
from hayya.record.model import Event, Record
from tests.support.play import chkobba, finished, play, positions, stovkahra
from tests.support.twins import twin

pytestmark = pytest.mark.slow
ACES = "AC AD AH 8C 9C 8D 9D TH"


def judged(view, move, **changes):
    analyst = replace(analyst_for(view.game), **changes)
    return judge(analyst, view, move, Budget(iterations=2048), 0.5)


@pytest.mark.parametrize(
    ("game", "options"),
    [("chkobba", {"target": 3, "cut_keep": True}), ("stovkahra", {"matchsticks": 3})],
)
def test_a_review_adds_up(game, options):
    match, heard = finished(hayya.new_match(game, seed=2, **options)), []
    found = review(match, heard.append)
    assert [each.move for each in found.moves] == match.moves
    assert heard == sorted(heard)
    assert heard[-1] == 1
    assert all(0 < each.chance < 1 for each in found.moves[:-1])
    assert found.moves[-1].chance == (match.winner == 0)
    assert found.by_play + found.by_cards == pytest.approx(found.lead)
    assert sum(found.losses) == pytest.approx(sum(each.loss for each in found.moves), abs=0.01)
    for each, (before, _, _) in zip(found.moves, steps(match), strict=True):
        losses = {option.move: option.loss for option in each.options}
        assert sorted(losses) == sorted(before.legal_moves())
        assert (each.options[0].move, losses[each.best], losses[each.move]) == (
            each.best,
            0,
            each.loss,
        )
        assert each.loss >= each.points_lost >= 0
        assert bool(each.theme) == bool(each.reasons)
        assert (each.best == each.move) == (each.verdict in ("forced", "best"))
        assert bool(each.reasons) == (each.verdict in ERROR_VERDICTS)
        assert each.verdict not in ERROR_VERDICTS or each.loss > 2 * each.error
    assert any(found.costliest)
    for seat, counts in enumerate(found.counts):
        verdicts = [each.verdict for each in found.moves if each.seat == seat]
        assert counts.blunders == verdicts.count("blunder")
        assert counts.decisions == len(verdicts) - verdicts.count("forced")
        assert 0 < found.accuracy[seat] <= 100
    for seat, worst in enumerate(found.costliest):
        assert all(found.moves[at].seat == seat for at in worst)
        assert all(found.moves[one].loss >= found.moves[two].loss for one, two in pairwise(worst))


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_other_hidden_cards_change_no_judgement(game):
    match = next(islice(positions(hayya.new_match(game, seed=5)), 9, None))
    seat = match.to_move
    other = twin(match, seat, Random(0))
    assert hayya.dumps(other) != hayya.dumps(match)
    move = match.legal_moves()[0]

    def judgements(each):
        # The chances are those of all seats together, so they may differ.
        return [replace(it, chance=0) for it in review(each.play(move)).moves if it.seat == seat]

    assert judgements(match) == judgements(other)
    assert review(match) == review(match)


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_match_without_moves_is_even(game):
    found = review(hayya.new_match(game, seed=1))
    assert (found.moves, found.lead, found.by_play) == ((), 0, 0)
    assert 0.4 < found.first_chance < 0.6


def test_passing_up_a_sweep_with_the_hayya_is_a_blunder():
    (found,) = review(play(chkobba("7D KC 5H", "KD KH QS", "AC AH 2S 3C"), "KC")).moves
    assert (found.best, found.verdict) == ("7D:AC+AH+2S+3C", "blunder")


def test_a_withheld_declaration_costs_its_points():
    (found,) = review(play(stovkahra(ACES), "pass")).moves
    assert (found.best, found.loss, found.verdict) == ("declare:3A", 30, "blunder")


def test_a_false_call_is_a_blunder():
    (found,) = review(play(stovkahra(ACES), "enough")).moves
    assert (found.verdict, found.chance) == ("blunder", 0)
    assert "not_enough" in [each.code for each in found.reasons]


@pytest.mark.parametrize("hand", [ACES, "AC KD QH 8C 9C 8D 9D TH"])
def test_a_false_call_before_any_card_invents_no_luck(hand):
    found = review(play(stovkahra(hand), "enough"))
    assert (found.lead, found.by_play, found.by_cards) == (0, 0, 0)
    assert found.moves[0].loss > 15


def test_points_that_were_never_counted_invent_no_luck():
    found = review(play(chkobba("7D KC 5H", "KD KH QS", "AC AH 2S 3C"), "KC"))
    assert (found.moves[0].points_lost > 1, found.by_play, found.by_cards) == (True, 0, 0)


def test_away_from_the_end_the_play_is_the_difference_of_the_losses():
    found = review(next(islice(positions(hayya.new_match("chkobba", seed=1)), 36, None)))
    assert found.by_play == pytest.approx(found.losses[1] - found.losses[0], abs=0.01)


def test_a_player_answers_only_for_the_moves_that_they_chose():
    match = next(islice(positions(chkobba(), 4), 16, None))
    events = Event("timed_out", 0, 6), Event("stand_in_began", 1, 9), Event("stand_in_ended", 1, 13)
    times = (None,) * 5 + (1.0,) * 11
    found = review_record(Record(match, assisted=True, move_times=times, events=events), id)
    others = {0, 1, 2, 3, 4, 6, 9, 11}
    assert {at for at, each in enumerate(found.moves) if not each.own} == others
    assert [(each.verdict, each.loss) for each in found.moves[:5]] == [("copied", 0)] * 5
    assert others.isdisjoint(at for worst in found.costliest for at in worst)
    own = [found.moves[at] for at in (8, 10, 12, 14)]
    losses = [each.loss for each in own if each.verdict != "forced"]
    assert found.accuracy[0] == accuracy("chkobba", losses)


def test_giving_up_a_lost_game_is_never_a_sound_move():
    view = replace(play(stovkahra(ACES), "pass pass pass pass").view(0), scores=(0, 104))
    assert [each.sound for each in judged(view, "8C").options if each.move == "enough"] == [False]


def test_a_missed_call_costs_what_it_risks():
    view = play(stovkahra(ACES), "pass pass pass pass").view(0)
    both = judged(replace(view, scores=(100, 104)), "8C")
    assert (both.best, both.verdict) == ("enough", "blunder")
    alone = judged(replace(view, scores=(100, 55)), "AC")
    assert alone.best == "enough"
    assert 0 < alone.loss < both.loss


def test_subtracting_when_adding_wins_is_a_blunder():
    view = play(stovkahra(matchsticks=10), "enough").view(1)
    found = judged(replace(view, moves=("add", "subtract"), matchsticks=(9, 8)), "subtract")
    assert (found.best, found.verdict) == ("add", "blunder")


def test_a_gap_within_the_noise_gets_no_verdict():
    values = {"KC": MoveValue(0, 0.5, 0, 0.5), "5H": MoveValue(1, 0, 1, 0)}
    found = judged(chkobba().view(0), "KC", evaluate=lambda *_: values)
    assert (found.loss, found.verdict, found.reasons) == (1, "unclear", ())


def test_points_given_up_for_the_match_are_not_blamed():
    analyst, budget, sacrifices = analyst_for("chkobba"), Budget(iterations=2048), 0
    for seed in range(12):
        for match in list(positions(hayya.new_match("chkobba", seed=seed, target=1), seed))[24:35]:
            view = match.view(match.to_move)
            view = replace(view, rules=replace(view.rules, target=21), scores=(20, 18))
            values = analyst.evaluate(view, Random(0), budget)
            winning = max(values.values(), key=lambda each: each.value)
            greediest = max(values.values(), key=lambda each: each.points)
            if greediest.points - winning.points > 0.15:
                sacrifices += 1
                move = next(move for move, each in values.items() if each is winning)
                assert judged(view, move).verdict == "best"
    assert sacrifices


def test_the_command_reports_in_words_and_as_json(tmp_path):
    def run(*options):
        return CliRunner().invoke(app, ["review", str(file), *options], catch_exceptions=False)

    file = tmp_path / "match.json"
    assert run().exit_code == 1
    file.write_text(hayya.dumps(play(stovkahra(ACES), "pass")))
    answer = json.loads(run("--json").stdout)
    (move,) = answer["moves"]
    assert answer["accuracy"] == [0.6, 100, 100, 100]
    assert [each["move"] for each in move["options"]] == ["declare:3A", "pass", "enough"]
    assert [move[key] for key in ("seat", "move", "best", "loss")] == [0, "pass", "declare:3A", 30]
    words = run().stdout
    assert "Move 1, deal 1: pass cost 30.0 (blunder). Better was declare:3A." in words
    assert "Declaring adds 30 to your score at once." in words
    assert "-30.0 from the play, +30.0 from the cards" in words
