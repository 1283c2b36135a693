"""The reasons for one Chkobba move over another."""

from collections.abc import Callable, Iterator

from hayya.coach.chkobba.effects import capture_risk, cards_won, table_left
from hayya.coach.wording import percent, reason
from hayya.games.cards import Cards, Move, rank, suit, team, without
from hayya.games.chkobba.notation import KEEP, split
from hayya.games.chkobba.rules import HAYYA, PLAYS, VALUE, captures
from hayya.games.chkobba.view import ChkobbaView, unseen
from hayya.games.errors import Reason

# A reason with its rough size in points, which is used only for sorting.
WeightedReason = tuple[float, Reason]
# The factor on a reason that is also true of the alternative move.
_SHARED_WEIGHT = 0.2
_NOTABLE_RISK = 0.05
# The cards that each of these reasons counts.
_COUNTED: dict[str, Callable[[str], bool]] = {
    "gains_cards": lambda card: True,
    "gains_diamonds": lambda card: suit(card) == "D",
    "gains_sevens": lambda card: rank(card) == "7",
    "gains_sixes": lambda card: rank(card) == "6",
}


def explain(view: ChkobbaView, move: Move, alternative: Move) -> list[Reason]:
    if view.phase == "cut":
        return [reason("keep_cut" if move == KEEP else "table_cut", card=view.cut_card)]
    shared = [each for _, each in _gains(view, alternative)]
    found = [
        (weight * _SHARED_WEIGHT if each in shared else weight, each)
        for weight, each in _gains(view, move)
    ]
    found += _later_captures(view, move, alternative)
    # Nobody plays after the last card.
    if len(view.plays) < PLAYS - 1:
        found += _safety(view, move, alternative)
    return [each for _, each in sorted(found, key=lambda weighted: -weighted[0])]


def advantages(view: ChkobbaView, move: Move, alternative: Move) -> list[Reason]:
    reasons = explain(view, move, alternative)
    if view.phase == "cut":
        return reasons
    shared = {each.code for each in explain(view, alternative, move)}

    def is_advantage(code: str) -> bool:
        if counted := _COUNTED.get(code):
            return sum(map(counted, cards_won(move))) > sum(map(counted, cards_won(alternative)))
        # A move's own risk is no reason for it, and an empty table cannot be swept either.
        if code in ("sweep_risk", "too_much_to_sweep", "no_sweeper"):
            return code != "sweep_risk" and "sweep_risk" in shared
        if code == "nothing_to_take":
            return code not in shared and bool(table_left(view, alternative))
        return code not in shared

    return [each for each in reasons if is_advantage(each.code)]


def _gains(view: ChkobbaView, move: Move) -> Iterator[WeightedReason]:
    assert view.seat is not None
    card, takes = split(move)
    if not takes:
        return
    won, us, tally = (card, *takes), team(view.seat), view.tally
    if len(takes) == len(view.table) and len(view.plays) < PLAYS - 1:
        yield 1.1, reason("chkobba")
    if HAYYA in won:
        yield 1.2, reason("wins_hayya")
    diamonds = sum(suit(each) == "D" for each in won)
    for held, more, half, wins, gains, weight in (
        (tally.diamonds, diamonds, 5, "wins_dinari", "gains_diamonds", 0.2),
        (tally.cards, len(won), 20, "wins_karta", "gains_cards", 0.06),
    ):
        ours = held[us] + more
        if more and max(held) <= half < ours:
            yield 0.8, reason(wins, ours=ours)
        elif more and max(held) <= half:
            yield weight * more, reason(gains, ours=ours, theirs=held[1 - us])
    yield from _barmila(view, won, us)
    if not view.stock and len(view.hand) == 1 and len(takes) < len(view.table):
        yield 0.3, reason("last_capture")


def _barmila(view: ChkobbaView, won: Cards, us: int) -> Iterator[WeightedReason]:
    def is_won(sevens: int, sixes: int) -> bool:
        return sevens > 2 or (sevens == 2 and sixes > 2)

    tally = view.tally
    if any(map(is_won, tally.sevens, tally.sixes)):
        return
    ranks = [rank(each) for each in won]
    sevens, sixes = tally.sevens[us] + ranks.count("7"), tally.sixes[us] + ranks.count("6")
    if is_won(sevens, sixes):
        yield 0.9, reason("wins_barmila")
        return
    if "7" in ranks:
        yield (
            0.4 * ranks.count("7"),
            reason("gains_sevens", ours=sevens, theirs=tally.sevens[1 - us]),
        )
    if "6" in ranks and max(tally.sixes) <= 2:
        yield 0.13 * ranks.count("6"), reason("gains_sixes", ours=sixes, theirs=tally.sixes[1 - us])


def _later_captures(view: ChkobbaView, move: Move, alternative: Move) -> Iterator[WeightedReason]:
    """What the cards that stay in the hand are good for."""
    (card, takes), (other, other_takes) = split(move), split(alternative)
    if takes:
        return
    left = table_left(view, move)
    later = [
        (held, taken)
        for held in without(view.hand, [card])
        for taken in captures(held, left)
        if card in taken
    ]
    if later:
        held, taken = max(later, key=lambda capture: len(capture[1]))
        yield 0.15, reason("sets_up", card=held, cards=" ".join(taken))
    if other_takes and not view.stock and captures(other, left):
        yield 0.3, reason("captures_later", card=other)
    if not other_takes and _scoring_weight(other) > _scoring_weight(card):
        yield 0.2, reason("spares_card", card=other)


def _scoring_weight(card: str) -> int:
    return 4 * (rank(card) == "7") + 2 * (suit(card) == "D") + (rank(card) == "6")


def _safety(view: ChkobbaView, move: Move, alternative: Move) -> Iterator[WeightedReason]:
    # The last card of a hand makes no chkobba.
    may_sweep = len(view.plays) < PLAYS - 2

    def sweeps(won: Cards, table: Cards) -> bool:
        return may_sweep and len(won) > len(table)

    def captures_any(won: Cards, table: Cards) -> bool:
        return True

    left, instead = table_left(view, move), table_left(view, alternative)
    dangers: tuple[tuple[str, float, Callable[[Cards, Cards], bool]], ...] = (
        ("less_sweep_risk", 1.5, sweeps),
        ("less_hayya_risk", 1.5, lambda won, table: HAYYA in won),
        ("less_seven_risk", 0.7, lambda won, table: "7" in map(rank, won)),
        ("less_capture_risk", 0.4, captures_any),
    )
    spared = []
    for code, weight, hurts in dangers:
        risk, other = capture_risk(view, left, hurts), capture_risk(view, instead, hurts)
        if other - risk >= _NOTABLE_RISK:
            facts = {"cards": " ".join(instead), "percent": percent(risk), "other": percent(other)}
            spared.append((weight * (other - risk), reason(code, **facts)))
    # The risks overlap, so only the greatest is given.
    if spared:
        yield max(spared, key=lambda weighted: weighted[0])
    if not left:
        return
    total, risk = sum(VALUE[card] for card in left), capture_risk(view, left, sweeps)
    if not capture_risk(view, left, captures_any):
        yield 0.25, reason("nothing_to_take")
    elif risk:
        count = sum(VALUE[card] == total for card in unseen(view))
        yield 0.1, reason("sweep_risk", total=total, count=count, percent=percent(risk))
    elif may_sweep and (total <= 10 or capture_risk(view, instead, sweeps)):
        yield 0.12, reason("too_much_to_sweep" if total > 10 else "no_sweeper", total=total)
