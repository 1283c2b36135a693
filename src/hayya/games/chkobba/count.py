"""The count after a hand of Chkobba."""

from dataclasses import dataclass

from hayya.games.cards import Card, Cards, Pair, add_points, ahead, team
from hayya.games.chkobba.rules import HAYYA, ChkobbaRules


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    takes: Cards
    chkobba: bool


@dataclass(frozen=True, slots=True)
class Tally:
    """What each team has taken."""

    cards: Pair
    diamonds: Pair
    sevens: Pair
    sixes: Pair
    chkobbas: Pair
    # The team with the seven of diamonds.
    hayya: int | None


@dataclass(frozen=True, slots=True)
class ChkobbaSheet:
    """A finished hand. Each category names the team that won it, or None on a tie."""

    deal_number: int
    last_play: Play
    leftovers: Cards
    leftovers_to: int
    tally: Tally
    karta: int | None
    dinari: int | None
    barmila: int | None
    points: Pair
    # The match's scores, with this hand's points.
    scores: Pair


def piles(plays: tuple[Play, ...]) -> tuple[list[Card], list[Card]]:
    taken: tuple[list[Card], list[Card]] = ([], [])
    for play in plays:
        if play.takes:
            taken[team(play.seat)].extend((play.card, *play.takes))
    return taken


def last_capturer(plays: tuple[Play, ...]) -> int | None:
    return next((team(play.seat) for play in reversed(plays) if play.takes), None)


def tally(taken: tuple[list[Card], list[Card]], plays: tuple[Play, ...]) -> Tally:
    # Counting characters is fast, and safe because no rank shares a character with a suit.
    first, second = map("".join, taken)
    sweepers = [team(play.seat) for play in plays if play.chkobba]
    return Tally(
        cards=(len(taken[0]), len(taken[1])),
        diamonds=(first.count("D"), second.count("D")),
        sevens=(first.count("7"), second.count("7")),
        sixes=(first.count("6"), second.count("6")),
        chkobbas=(sweepers.count(0), sweepers.count(1)),
        hayya=ahead((HAYYA in taken[0], HAYYA in taken[1])),
    )


def count(
    deal_number: int, plays: tuple[Play, ...], leftovers: Cards, scores: Pair
) -> ChkobbaSheet:
    taken = piles(plays)
    # Someone has always captured: the table cannot hold forty cards.
    leftovers_to = last_capturer(plays) or 0
    taken[leftovers_to].extend(leftovers)
    total = tally(taken, plays)
    karta, dinari = ahead(total.cards), ahead(total.diamonds)
    barmila = ahead(total.sixes if ahead(total.sevens) is None else total.sevens)
    points = total.chkobbas
    for winner in (karta, dinari, barmila, total.hayya):
        if winner is not None:
            points = add_points(points, winner, 1)
    return ChkobbaSheet(
        deal_number=deal_number,
        last_play=plays[-1],
        leftovers=leftovers,
        leftovers_to=leftovers_to,
        tally=total,
        karta=karta,
        dinari=dinari,
        barmila=barmila,
        points=points,
        scores=(scores[0] + points[0], scores[1] + points[1]),
    )


def match_winner(rules: ChkobbaRules, scores: Pair) -> int | None:
    won = max(scores) >= rules.target and abs(scores[0] - scores[1]) >= rules.margin
    return ahead(scores) if won else None
