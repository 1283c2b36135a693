"""The steps of the Stovkahra lesson. Their words are the client's `learn.stovkahra.*` messages."""

from hayya.coach.learning.model import Step
from hayya.games.cards import Cards
from hayya.games.stovkahra.notation import ENOUGH


def _deck(*hands: str) -> Cards:
    """The deck that deals these hands. The last card of the last hand sets trumps."""
    packets = (slice(0, 3), slice(3, 5), slice(5, 8))
    return tuple(card for packet in packets for hand in hands for card in hand.split()[packet])


_FIRST_TRICK = _deck(
    "9C TD 8D AH 8H QC 9S JS",
    "KH 7H KC 8C 7D QD 8S QS",
    "QH 9H 7C AC KD 9D TS KS",
    "JH TH TC JC AD JD AS 7S",
)
_BEATING = _deck(
    "8H 9C TD KH QC 8D 9S JS",
    "9H KC 8C 7D QD 8S QS TC",
    "TH QH 7C AC KD 9D TS KS",
    "AH JH 7H JC AD JD AS 7S",
)
_TRUMPING = _deck(
    "AH 9C TD KH QH 8D 7S JS",
    "7H 8H 9H TH JH KC 7D AS",
    "7C 8C AC QC KD 9D QS TS",
    "TC JC AD JD QD 8S KS 9S",
)
# One deal takes the learner from declaring to a hundred.
_HUNDRED = _deck(
    "KH 9C 8D AH QH JS QC 7C",
    "7H 9H TH KC 8C QD JD KS",
    "8H JH JC 7D KD 9D 8S QS",
    "AC AD AS TC TD TS 7S 9S",
)
_PASSED = "pass pass pass pass"
_DECLARED = "pass pass pass declare:3A declare:3T pass"
_EARLY = {ENOUGH: "early"}

STEPS = (
    Step("trick", _FIRST_TRICK, _PASSED, right="AH", wrong=_EARLY, replies=3),
    Step("points", _FIRST_TRICK, f"{_PASSED} AH 7H", right="QH", wrong=_EARLY, replies=1),
    Step("beat", _BEATING, f"{_PASSED} 8H 9H TH", right="JH", wrong=_EARLY),
    Step("trump", _TRUMPING, f"{_PASSED} AH 7H QS", right="KS", wrong=_EARLY),
    Step("declare", _HUNDRED, "pass pass pass", right="declare:3A declare:3T pass", wrong=_EARLY),
    Step("seven", _HUNDRED, f"{_DECLARED} KH 7H 8H", right="7S", wrong=_EARLY),
    Step("wait", _HUNDRED, f"{_DECLARED} KH 7H 8H 7S", right="AS", wrong=_EARLY, replies=3),
    Step("enough", _HUNDRED, f"{_DECLARED} KH 7H 8H 7S AS JS KS 8S", right=ENOUGH),
)
