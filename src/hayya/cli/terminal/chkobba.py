"""Renders Chkobba as text, from the player's view."""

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
    versus,
)
from hayya.games.cards import Move, Pair
from hayya.games.chkobba.notation import KEEP, TABLE, split
from hayya.games.chkobba.rules import HAYYA, PACKET, in_order
from hayya.games.chkobba.view import ChkobbaView, gone
from hayya.games.commentary import Names

_HELP = (
    "A card takes one table card of its value, or else several that add up to it. A is 1, Q 8, J 9"
    " and K 10. Clearing the table is a chkobba, worth a point. So are the most cards, the most"
    " diamonds, the most sevens (then sixes) and 7D, the Hayya.",
    "Type a card as its rank and c, d, h or s: 5c. To choose among captures: 7d:2s+5h.",
)


def _dealt(view: ChkobbaView, names: Names) -> Iterator[str]:
    if view.redeals and not view.plays and (view.phase == "cut" or not view.rules.cut_keep):
        yield "Three cards of a value lay open, so the cards are dealt again."
    if set(view.hand_sizes) != {PACKET}:
        return
    if view.plays:
        yield "Three more cards each." if view.stock else "The last three cards each."
    elif view.to_move != view.seat:
        yield row("Table", " ".join(view.table))


def _turn(view: ChkobbaView, names: Names) -> Iterator[str]:
    margin = ", by two" if view.rules.margin == 2 else ""
    yield row("Score", f"{score_text(view, view.scores)} (to {view.rules.target}{margin})")
    if view.phase == "cut":
        yield row("You cut", str(view.cut_card))
        return
    if view.last_capturer is not None:
        tally = view.tally
        kinds = ("cards", "diamonds", "sevens", "sixes", "chkobbas")
        taken = [f"{kind} {versus(view, getattr(tally, kind))}" for kind in kinds]
        if tally.hayya is not None:
            taken.append(f"Hayya {_whose(view, tally.hayya)}")
        yield row("Taken", ", ".join(taken))
    last = f"; the last capture is {_whose(view, view.last_capturer)}"
    ending = last if not view.stock and view.last_capturer is not None else ""
    yield row("Stock", counted(view.stock, "card") + ending)
    yield row("Table", " ".join(view.table) or "empty")
    yield row("Hand", " ".join(in_order(view.hand)))


def _whose(view: ChkobbaView, side: int | None) -> str:
    return "yours" if is_ours(view, side) else "theirs"


def _label(view: ChkobbaView, move: Move) -> str:
    if view.phase == "cut":
        return "keep it in your hand" if move == KEEP else "table it, face up"
    choice = next(each for each in view.choices if each.move == move)
    if not choice.takes:
        return f"{choice.card} stays on the table"
    return f"{choice.card} takes {' '.join(choice.takes)}" + ("  Chkobba!" * choice.chkobba)


def _describe_move(
    before: ChkobbaView, move: Move, after: ChkobbaView, names: Names
) -> Iterator[str]:
    name = names[before.to_move or 0]
    if move in (KEEP, TABLE):
        yield f"{conjugate(name, move)} the cut card."
        return
    card, takes = split(move)
    if not takes:
        yield f"{conjugate(name, 'lay')} {card}"
        return
    swept = "  Chkobba!" if after.plays and after.plays[-1].chkobba else ""
    hayya = "  Hayya!" if HAYYA in (card, *takes) else ""
    yield f"{conjugate(name, 'take')} {' '.join(takes)} with {card}{swept}{hayya}"


def _sheet(view: ChkobbaView, names: Names) -> Iterator[str]:
    sheet = view.last_sheet
    assert sheet is not None
    tally = sheet.tally

    def line(label: str, pair: Pair, remark: str = "") -> str:
        return columns(label, *ours_first(view, pair), remark)

    def point(winner: int | None) -> Pair:
        return int(winner == 0), int(winner == 1)

    if sheet.leftovers:
        yield f"The leftovers are {_whose(view, sheet.leftovers_to)}: {' '.join(sheet.leftovers)}"
    yield columns("", "You", "They")
    yield line("Karta", point(sheet.karta), f"cards {versus(view, tally.cards)}")
    yield line("Dinari", point(sheet.dinari), f"diamonds {versus(view, tally.diamonds)}")
    sixes = f", sixes {versus(view, tally.sixes)}" if tally.sevens == (2, 2) else ""
    yield line("Barmila", point(sheet.barmila), f"sevens {versus(view, tally.sevens)}{sixes}")
    yield line("Hayya", point(tally.hayya))
    yield line("Chkobbas", tally.chkobbas)
    yield line("This deal", sheet.points)
    yield line("Score", sheet.scores)


RENDERER = Renderer(("Right", "Left"), _HELP, _dealt, _turn, _label, _describe_move, _sheet, gone)
