"""Renders Stovkahra as text, from the player's view."""

from collections.abc import Iterator

from hayya.cli.terminal.renderer import (
    Renderer,
    columns,
    conjugate,
    counted,
    is_ours,
    ours_first,
    row,
    score_text,
)
from hayya.games.cards import SUIT_NAMES, Move, add_points, suit, team
from hayya.games.commentary import Names
from hayya.games.stovkahra.deductions import dealt_face_up, gone
from hayya.games.stovkahra.notation import ADD, ENOUGH, PASS, SUBTRACT, declare, is_declaration
from hayya.games.stovkahra.rules import HUNDRED, SEATS, Declaration, in_order
from hayya.games.stovkahra.tricks import best_card, finish
from hayya.games.stovkahra.view import StovkahraView

_HELP = (
    "The first team to 100 wins. Declare three or four of a kind, then pass. Follow suit and beat"
    " the trick if you can; without the suit, trump (house rules may differ). A counts 6, K 5, Q 4"
    " and J 3, and the last trick 6. A trick won by a seven earns 10: the first 52, the last 26.",
    "Type a card as its rank and c, d, h or s: ah, 10s. Also declare:3a, pass, add and subtract."
    " On any turn, enough stops the game: you win with 100, and lose with less.",
)

_RANKS = {"A": "aces", "K": "kings", "Q": "queens", "J": "jacks", "T": "tens", "7": "sevens"}


def _dealt(view: StovkahraView, names: Names) -> Iterator[str]:
    if view.phase == "declare" and view.to_move == view.leader and not view.declarations:
        trumps = SUIT_NAMES[suit(view.trump_card)]
        yield f"Trumps are {trumps}: {conjugate(names[view.dealer], 'get')} {view.trump_card}"
        yield f"{conjugate(names[view.leader], 'get')} {' '.join(view.open_cards)} face up"


def _turn(view: StovkahraView, names: Names) -> Iterator[str]:
    yield row("Score", f"{score_text(view, view.scores)} (to {HUNDRED})")
    if view.rules.matchsticks:
        yield row("Series", f"{score_text(view, view.matchsticks)} (to {view.rules.matchsticks})")
    if view.phase == "settle":
        return
    yield row("Trumps", SUIT_NAMES[suit(view.trump_card)])
    yield from _known(view, names)
    if view.phase == "play":
        yield row(f"Trick {len(view.tricks) + 1}", _trick(view, names))
    yield row("Hand", " ".join(in_order(view.hand)))


def _known(view: StovkahraView, names: Names) -> Iterator[str]:
    """What the others have shown and still hold, and what they declared."""
    played = {*gone(view), *view.trick}
    for seat, name in enumerate(names):
        cards = " ".join(card for card in dealt_face_up(view, seat) if card not in played)
        declared = [f"declared {_kind(each)}" for each in view.declarations if each.seat == seat]
        if seat != view.seat and (cards or declared):
            yield row(name, ", ".join([f"holds {cards}", *declared] if cards else declared))


def _trick(view: StovkahraView, names: Names) -> str:
    if not view.trick:
        return "your lead"
    best = best_card(view.trick, suit(view.trump_card))
    return ", ".join(
        f"{names[(view.leader + at) % SEATS]} {card}" + " (winning)" * (card == best)
        for at, card in enumerate(view.trick)
    )


def _kind(declaration: Declaration) -> str:
    return f"{'three' if declaration.count == 3 else 'four'} {_RANKS[declaration.rank]}"


def _earned(view: StovkahraView) -> str:
    assert view.last_sheet is not None
    assert view.last_sheet.outcome is not None
    return counted(view.last_sheet.outcome.earned, "matchstick")


def _label(view: StovkahraView, move: Move) -> str:
    if is_declaration(move):
        made = next(each for each in view.combinations if declare(each) == move)
        return f"declare {_kind(made)}, for {made.points}"
    if move in (ADD, SUBTRACT):
        return f"{move} {_earned(view)} {'to yours' if move == ADD else 'from theirs'}"
    return "enough: win the game now" if move == ENOUGH and not _warning(view, move) else move


def _describe_move(
    before: StovkahraView, move: Move, after: StovkahraView, names: Names
) -> Iterator[str]:
    name = names[before.to_move or 0]
    if move == PASS:
        yield f"{conjugate(name, move)}."
    elif move == ENOUGH:
        yield f"{conjugate(name, 'call')} “Enough!”"
    elif move in (ADD, SUBTRACT):
        yield f"{conjugate(name, move)} {_earned(before)}: {score_text(after, after.matchsticks)}."
    elif is_declaration(move):
        made = after.declarations[-1]
        yield f"{conjugate(name, 'declare')} {_kind(made)}, for {made.points}."
    else:
        yield f"{conjugate(name, 'play' if before.trick else 'lead')} {move}"
        if len(before.trick) == SEATS - 1:
            number, trumps = len(before.tricks) + 1, suit(before.trump_card)
            trick = finish(number, before.leader, (*before.trick, move), trumps)
            why = "a seven" if trick.by_seven else "the last trick"
            bonus = f", and {trick.bonus} for {why}" if trick.bonus else ""
            points = counted(trick.card_points, "point")
            yield f"  {conjugate(names[trick.winner], 'win')} the trick: {points}{bonus}."


def _sheet(view: StovkahraView, names: Names) -> Iterator[str]:
    sheet = view.last_sheet
    assert sheet is not None
    outcome = sheet.outcome
    if outcome and outcome.settled:
        return  # This sheet was shown when the game ended.
    yield columns("", "You", "They")
    for label, by_seat in {
        "Declared": [sum(made.points for made in each.declarations) for each in sheet.seats],
        "Cards": [each.card_points for each in sheet.seats],
        "Bonuses": [each.bonuses for each in sheet.seats],
    }.items():
        totals = (0, 0)
        for seat, points in enumerate(by_seat):
            totals = add_points(totals, team(seat), points)
        yield columns(label, *ours_first(view, totals))
    yield columns("This deal", *ours_first(view, sheet.points))
    yield columns("Score", *ours_first(view, sheet.scores))
    if outcome:
        if outcome.caller is not None and team(outcome.caller) != outcome.winner:
            yield f"{names[outcome.caller]} called with less than {HUNDRED}."
        yield f"{'You' if is_ours(view, outcome.winner) else 'They'} earn {_earned(view)}."


def _warning(view: StovkahraView, move: Move) -> str | None:
    ours = ours_first(view, view.scores)[0]
    if move == ENOUGH and ours < HUNDRED:
        return f"You have only {ours}: calling “enough” loses the game and two matchsticks."
    return None


RENDERER = Renderer(
    ("Left", "Right"), _HELP, _dealt, _turn, _label, _describe_move, _sheet, gone, _warning
)
