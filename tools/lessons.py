"""Print the lessons as the client plays them: each step, and what comes of every legal turn."""

import json

from hayya.coach.learning import COURSES, lessons
from hayya.coach.learning.model import Course, Step


def exported(course: Course, step: Step) -> dict[str, object]:
    attempts = {turn: lessons.attempt(course, step, turn) for turn in lessons.turns(course, step)}
    return {
        "name": step.name,
        "rules": step.options,
        "deck": " ".join(step.deck),
        "before": step.before,
        "turns": {
            " ".join(sorted(turn)): " ".join([each.verdict, *each.replies])
            for turn, each in attempts.items()
        },
    }


if __name__ == "__main__":
    steps = {game: [exported(it, step) for step in it.steps] for game, it in COURSES.items()}
    print(json.dumps(steps, indent=2))
