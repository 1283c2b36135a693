"""The steps of the Chkobba lesson. Their words are the client's `learn.chkobba.*` messages."""

from hayya.coach.learning.model import Step
from hayya.games.cards import Cards, without
from hayya.games.chkobba.rules import CARDS


def _deck(*packets: str) -> Cards:
    """Each seat's three cards, then the table's four, then the rest."""
    top = tuple(" ".join(packets).split())
    return top + without(CARDS, top)


STEPS = (
    Step("match", _deck("5C 2H 3S", "AC 3C 4C", "5D 7S JH QC"), right="5C:5D", replies=1),
    Step("sum", _deck("JS 2C AH", "AC 3C 6C", "4H 5S KD 7C"), right="JS:4H+5S", replies=1),
    Step(
        "equal",
        _deck("6S JC AH", "KC KH KS", "2H 4D 6C 5S"),
        right="JC:4D+5S",
        wrong={"6S:6C": "equal"},
    ),
    Step(
        "choose",
        _deck("QS 2H 2S", "KC KH KS", "AD 3D 4C 5S"),
        right="QS:AD+3D+4C",
        wrong={"QS:3D+5S": "fewer"},
    ),
    Step("sweep", _deck("KS 4H 5C", "QC QH QS", "AC 2H 3S 4D"), right="KS:AC+2H+3S+4D"),
    Step(
        "leave",
        _deck("KS 5D JC", "JH KD 2S", "AC 3H 5S KH"),
        right="5D:5S",
        wrong={"KS:KH": "nine", "JC:AC+3H+5S": "ten"},
        replies=1,
    ),
    Step(
        "hayya",
        _deck("7S KC 2H", "7H 3C 4C", "7D 7C KH QS"),
        right="7S:7D",
        replies=1,
    ),
    Step(
        "team",
        _deck("7S KC QC", "4H KH QH", "JC 5S AH", "7C KS QS", "7D 7H 2C 3S"),
        before="7S:7D 4H",
        options={"players": 4},
        right="JC:2C+7H",
        replies=1,
    ),
    Step(
        "count",
        _deck(
            "QC JD QH 5C KH AS 7S 5H KS 4D QS 5D 2C AD 7H 7C AC 4C 5S QD",
            "KC 4S 6H 3H 2S 6D KD 4H JH 7D 2H 2D 6C 3D AH JC 3C 3S 6S JS",
        ),
        before=(
            "QH AS JD:4D+5H KH:KS QC:QH 5C 2C 7C:7S QS:AS+2C+5C AD 5D 7H AC:AD KC 5S:5D 4S"
            " 4C:4S QD 2S KD:KC 3H 4H 6H:2S+4H 6D 7D:7H 3D:3H 2H 6C:6D JH 2D:2H AH 3S"
        ),
        right="3C:3S",
        replies=3,
    ),
)
