"""The last packet of Chkobba for two, in which the unseen cards are the other hand."""

from hayya.games.chkobba.count import ChkobbaSheet
from hayya.games.chkobba.state import ChkobbaState
from hayya.games.chkobba.view import ChkobbaView, unseen


def consistent_states(view: ChkobbaView) -> list[ChkobbaState]:
    assert (view.rules.players, view.stock) == (2, 0)
    hands = (view.hand, unseen(view)) if view.seat == 0 else (unseen(view), view.hand)
    return [
        ChkobbaState(
            view.rules, view.dealer, phase="play", hands=hands, table=view.table, plays=view.plays
        )
    ]


def theme(best: ChkobbaSheet, other: ChkobbaSheet, team: int) -> str:
    def gained(winner: int | None, otherwise: int | None) -> bool:
        return winner != otherwise and (winner == team or otherwise == 1 - team)

    gains = {
        "hayya": gained(best.tally.hayya, other.tally.hayya),
        "barmila": gained(best.barmila, other.barmila),
        "sweep": best.tally.chkobbas[team] > other.tally.chkobbas[team],
        "guard": best.tally.chkobbas[1 - team] < other.tally.chkobbas[1 - team],
        "dinari": gained(best.dinari, other.dinari),
        "karta": gained(best.karta, other.karta),
    }
    return next(name for name, won in gains.items() if won)
