"""A match dealt again, differing only in cards that one seat cannot see."""

import json
import re

import hayya


def cards_in(value):
    return set(re.findall(r"\b[2-9ATJQK][CDHS]\b", json.dumps(value)))


def twin(match, seat, random):
    """The same moves on a last deck whose hidden cards have changed places."""
    record = json.loads(hayya.dumps(match))
    *earlier, deck = record["decks"]
    if match.game == "chkobba":
        hidden = _hidden_in_chkobba(match, seat, deck)
    else:
        hidden = _hidden_in_stovkahra(match, seat, deck)
    # Earlier moves must stay legal, so where no full shuffle allows them, less is moved.
    for size in (len(hidden), 2, 2, 2, 0):
        moved = random.sample(hidden, min(size, len(hidden)))
        swaps = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        decks = [*earlier, [swaps.get(card, card) for card in deck]]
        try:
            return hayya.loads(json.dumps(record | {"decks": decks}))
        except hayya.RecordError:
            continue
    raise AssertionError("The record does not replay even as it is.")


def _held_by_others(match, seat):
    others = [each for each in range(match.rules.players) if each != seat]
    return [card for other in others for card in match.view(other).hand]


def _hidden_in_chkobba(match, seat, deck):
    view = match.view(None)
    if view.phase == "cut" and seat == match.to_move:
        return deck[1:]
    return _held_by_others(match, seat) + deck[40 - view.stock :]


def _hidden_in_stovkahra(match, seat, deck):
    return [card for card in _held_by_others(match, seat) if card in deck[3:-1]]
