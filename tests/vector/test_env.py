"""The batched environment against the readable rules."""

import copy
import pickle
from itertools import combinations_with_replacement

import numpy as np
import pytest

import hayya
from hayya.adapters import observation_of
from hayya.games import GAMES
from hayya.games.chkobba.rules import RANKS, captures
from hayya.vector import VectorEnv, actions_of
from hayya.vector.chkobba import MAX_CAPTURES
from tests.support.play import EVERY_RULE_SET


def random_actions(step, rng):
    return (rng.random(step.mask.shape) * step.mask).argmax(axis=1)


def follow(env, rows, steps):
    """Play these rows through the readable rules too. Returns the finished deals."""
    rng, step, finished = np.random.default_rng(0), env.reset(), []
    matches = {row: env.match(row) for row in rows}
    for _ in range(steps):
        actions = random_actions(step, rng)
        for row, match in matches.items():
            view = match.view(match.to_move)
            legal = actions_of(view)
            assert step.to_move[row] == match.to_move
            assert np.array_equal(step.observation[row], observation_of(view))
            assert sorted(legal) == np.flatnonzero(step.mask[row]).tolist()
            assert sorted(legal.values()) == sorted(set(view.moves) - {"enough"})
            matches[row] = match.play(legal[actions[row]])
        step = env.step(actions)
        for row, match in matches.items():
            view = match.view(None)
            points = view.last_sheet.points if view.last_sheet else (0, 0)
            leads = [points[seat % 2] - points[1 - seat % 2] for seat in range(env.rules.players)]
            assert step.done[row] == (view.last_sheet is not None)
            assert step.reward[row].tolist() == leads
            if step.done[row]:
                finished.append(match)
            # After a redeal, the next deck is the environment's to choose.
            if step.done[row] or (getattr(view, "cut", True) is None and env.rules.cut_keep):
                matches[row] = env.match(row)
                assert matches[row].moves == ([] if step.done[row] else match.moves)
    return finished


@pytest.mark.parametrize(("game", "options"), EVERY_RULE_SET)
def test_every_move_mask_observation_and_reward_is_that_of_the_rules(game, options):
    seed = EVERY_RULE_SET.index((game, options))
    assert len(follow(VectorEnv(game, 3, seed=seed, **options), range(3), 84)) == 6


def rows_where(env, wanted, steps):
    rng, step, found = np.random.default_rng(0), env.reset(), set()
    for _ in range(steps):
        found |= set(np.flatnonzero(wanted(step)).tolist()[:1])
        step = env.step(random_actions(step, rng))
    assert found
    return sorted(found)[:8]


@pytest.mark.parametrize(
    ("game", "options", "piece"),
    [
        ("chkobba", {}, "redeals"),
        ("chkobba", {"cut_keep": True, "players": 4}, "redeals"),
        ("stovkahra", {}, "first_to_hundred"),
        ("stovkahra", {"combinations": "sumice"}, "declared"),
    ],
)
def test_the_rare_cases_too(game, options, piece):
    env, place = VectorEnv(game, 500, seed=1, **options), hayya.adapters.layout_of(game)[piece]
    rows = rows_where(copy.deepcopy(env), lambda step: step.observation[:, place].any(axis=1), 42)
    assert follow(env, rows, 42)


def test_further_captures_too():
    env = VectorEnv("chkobba", 300, seed=2)
    rows = rows_where(copy.deepcopy(env), lambda step: step.mask[:, 42:].sum(axis=1) > 2, 36)
    assert follow(env, rows, 36)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_holds_the_moves_that_were_made(game):
    env, rng, moves = VectorEnv(game, 2, seed=3), np.random.default_rng(0), []
    step = env.reset()
    for _ in range(30):
        actions = random_actions(step, rng)
        moves.append(env.move(1, actions[1]))
        step = env.step(actions)
    assert hayya.loads(hayya.dumps(env.match(1))).moves == moves


@pytest.mark.slow
def test_every_capture_on_any_table_that_can_arise_has_an_action():
    def cards(values):
        return tuple(
            RANKS[value] + "CD"[values[:at].count(value)] for at, value in enumerate(values)
        )

    openings = combinations_with_replacement(range(10), 4)
    seen = {table for table in openings if max(map(table.count, table)) < 3}
    waiting, most = list(seen), [0] * 10
    while waiting:
        table = waiting.pop()
        counts = [len(captures(rank + "S", cards(table))) for rank in RANKS]
        most = list(map(max, most, counts))
        # Any one card may go, which reaches more tables than play does.
        smaller = {table[:at] + table[at + 1 :] for at in range(len(table))}
        larger = {tuple(sorted((*table, value))) for value in range(10) if not counts[value]}
        waiting += (smaller | larger) - seen
        seen |= smaller | larger
    assert tuple(most) == MAX_CAPTURES


def observations(env, step=None, steps=45):
    step, seen = step or env.reset(), []
    for _ in range(steps):
        step = env.step(step.mask.argmax(axis=1))
        seen.append(step.observation[:2])
    return np.array(seen)


@pytest.mark.parametrize("game", GAMES)
def test_a_row_follows_from_the_seed_whatever_the_size(game):
    first, used = observations(VectorEnv(game, 2, seed=5)), VectorEnv(game, 9, seed=6)
    assert not np.array_equal(first, observations(used))
    assert np.array_equal(first, observations(used, used.reset(seed=5)))
    assert np.array_equal(
        first, observations(pickle.loads(pickle.dumps(VectorEnv(game, 4, seed=5))))
    )
    assert not np.array_equal(observations(VectorEnv(game, 2)), observations(VectorEnv(game, 2)))


@pytest.mark.parametrize("game", GAMES)
def test_the_shuffle_is_even(game):
    env, hand = VectorEnv(game, 20_000, seed=7), hayya.adapters.layout_of(game)["hand"]
    step = env.reset()
    for counts in (step.observation[:, hand].sum(axis=0), np.bincount(step.to_move)):
        assert np.abs(counts - counts.mean()).max() < 4 * counts.mean() ** 0.5


@pytest.mark.parametrize("game", GAMES)
def test_a_refused_step_changes_nothing(game):
    env = VectorEnv(game, 3, seed=8)
    step = env.reset()
    good, before = step.mask.argmax(axis=1), pickle.dumps(env)
    for bad in ([1, 2], [good], 3, None, "abc", good * 1.0, good > 0, [1, [2], 3], [2**70] * 3):
        with pytest.raises(hayya.BadOption, match="must be 3 whole numbers, one for each deal"):
            env.step(bad)
    for action in (*np.flatnonzero(~step.mask[2])[::5], 40, 41, -1, env.action_count, 2**62):
        with pytest.raises(hayya.IllegalMove, match=rf"{action} is not legal in deal 2\. These"):
            env.step([*good[:2], action])
    assert pickle.dumps(env) == before
    for same in (good.tolist(), good.astype(np.uint8), good.repeat(2)[::2]):
        assert copy.deepcopy(env).step(same)["to_move"].shape == (3,)


def test_wrong_arguments_are_named():
    for arguments, options, words in [
        (("poker", 1), {}, "poker"),
        (("chkobba", 0), {}, "size must be"),
        (("chkobba", 1), {"seed": "a"}, "seed must be"),
        (("chkobba", 1), {"players": 3}, "players must be"),
    ]:
        with pytest.raises(hayya.BadOption, match=words):
            VectorEnv(*arguments, **options)
    with pytest.raises(hayya.BadOption, match="i must be a whole number from 0 to 1"):
        VectorEnv("chkobba", 2).match(2)


def test_the_encodings_keep_their_sizes():
    sizes = {game: VectorEnv(game, 1).action_count for game in GAMES}
    assert sizes == {"chkobba": 294, "stovkahra": 45}
    assert hayya.vector.ACTIONS_VERSION == 1
