"""Reading a stored review. Release 1.0.0 stored no accuracy, options or themes."""

from dataclasses import replace
from typing import Any

import msgspec

from hayya.coach.accuracy import accuracy, counts, decisions_of
from hayya.coach.model import Review


def read_review(text: str, game: str) -> Review:
    """An old review gains what its losses give. Only a new search can give the rest."""
    stored: dict[str, Any] = msgspec.json.decode(text)
    if "accuracy" in stored:
        return msgspec.convert(stored, Review)
    moves = [move | {"points_lost": move["loss"], "options": ()} for move in stored["moves"]]
    review = msgspec.convert(stored | {"moves": moves, "accuracy": (), "counts": ()}, Review)
    decisions = [decisions_of(review.moves, seat) for seat in range(len(review.costliest))]
    return replace(
        review,
        accuracy=tuple(accuracy(game, [each.loss for each in own]) for own in decisions),
        counts=tuple(map(counts, decisions)),
    )
