"""Setting up a lesson's step, and judging the learner's turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from hayya.bots import bot
from hayya.coach.learning.model import Course, Step, position
from hayya.games.cards import Move
from hayya.games.errors import illegal
from hayya.games.protocol import State, View


@dataclass(frozen=True, slots=True)
class Attempt:
    # "right", or the name of what was wrong.
    verdict: str
    # The learner's view after each move of the turn, and of the replies.
    views: list[View]


def setting(course: Course, step: Step) -> State:
    return position(course.game, step.deck, step.before.split(), **step.options)


def attempt(course: Course, step: Step, turn: Sequence[str]) -> Attempt:
    """Raises IllegalMove."""
    state = setting(course, step)
    seat = state.to_move
    moves: list[Move] = []
    line: list[State] = []
    for number, text in enumerate(turn, 1):
        move = state.parse(text)
        if course.game.keeps_turn(move) == (number == len(turn)):
            raise illegal("not_a_move", "Send the moves of one whole turn.")
        state = state.play(move)
        moves.append(move)
        line.append(state)
    others = bot("greedy", seed=0)
    for _ in range(step.replies):
        if state.to_move is None:
            break
        state = state.play(others.choose(state.view(state.to_move)))
        line.append(state)
    right = sorted(moves) == sorted(step.right.split())
    verdict = "right" if right else step.wrong.get(moves[-1], step.otherwise)
    return Attempt(verdict, [view_of(course, each, seat) for each in line])


def view_of(course: Course, state: State, seat: int | None) -> View:
    """A view needs dealt cards, so after a finished deal a placeholder deck is dealt."""
    return (state.deal(course.steps[0].deck) if state.pack else state).view(seat)
