"""A match in words, for a terminal."""

from collections.abc import Iterator, Sequence

from hayya.games.cards import Pair
from hayya.games.chkobba.count import ChkobbaSheet
from hayya.games.chkobba.view import ChkobbaView
from hayya.games.match import Match, new_sheet, steps
from hayya.games.protocol import to_plain
from hayya.games.stovkahra.sheet import StovkahraSheet
from hayya.games.stovkahra.view import StovkahraView
from hayya.record.model import Player, Record


def narrate(record: Record) -> Iterator[str]:
    match = record.match
    players = record.players or [Player(None)] * match.rules.players
    names = [each.name or f"{each.bot or 'Seat'} {seat}" for seat, each in enumerate(players)]
    teams = [" and ".join(names[team::2]) for team in (0, 1)]
    rules = ", ".join(f"{name} {value}" for name, value in to_plain(match.rules).items())
    yield f"{match.game.title()} ({rules}): {teams[0]} against {teams[1]}"
    deal = 0
    for number, (before, move, after) in enumerate(steps(match), 1):
        if before.deal_number != deal:
            deal = before.deal_number
            yield ""
            yield f"Deal {deal}, dealt by {names[before.view(None).dealer]}"
        assert before.to_move is not None
        yield from _dealt(before, names)
        yield f"{number:5}. {names[before.to_move]}: {move}{_remark(before, after, names)}"
        yield from _sheet(new_sheet(before, after), teams)
    yield ""
    if record.ending:
        yield f"The match was {record.ending.reason}."
    result = "No winner" if record.winner is None else f"Won by {teams[record.winner]}"
    sticks = f", matchsticks {_pair(match.matchsticks)}" if any(match.matchsticks) else ""
    yield f"{result}: {_pair(match.scores)}{sticks}"


def _pair(pair: Pair) -> str:
    return f"{pair[0]}-{pair[1]}"


def _dealt(match: Match, names: Sequence[str]) -> Iterator[str]:
    """The cards, at the moments when they have just been dealt."""
    view = match.view(None)
    if isinstance(view, ChkobbaView) and set(view.hand_sizes) == {3}:
        yield f"       Table: {' '.join(view.table) or 'empty'}"
    elif isinstance(view, StovkahraView) and view.phase == "declare":
        if view.to_move != view.leader or view.declarations:
            return
        yield f"       Trump card: {view.trump_card}"
    else:
        return
    for seat, name in enumerate(names):
        yield f"       {name} holds {' '.join(match.view(seat).hand)}"


def _remark(before: Match, after: Match, names: Sequence[str]) -> str:
    view, sheet = after.view(None), new_sheet(before, after)
    if isinstance(view, ChkobbaView) and view.plays and view.plays[-1].chkobba:
        return "  Chkobba!"
    earlier = before.view(None)
    if isinstance(view, StovkahraView) and isinstance(earlier, StovkahraView):
        called = view.phase != "play" and view.trick
        if earlier.phase == "play" and len(earlier.trick) == 3 and not called:
            trick = sheet.last_trick if isinstance(sheet, StovkahraSheet) else view.tricks[-1]
            assert trick is not None
            return f"  (trick to {names[trick.winner]}, {trick.card_points + trick.bonus})"
    return ""


def _sheet(sheet: object, teams: Sequence[str]) -> Iterator[str]:
    if isinstance(sheet, ChkobbaSheet):
        tally = sheet.tally
        if sheet.leftovers:
            yield f"  Leftovers {' '.join(sheet.leftovers)} to {teams[sheet.leftovers_to]}"
        for point, winner, counts in [
            ("Karta", sheet.karta, f"cards {_pair(tally.cards)}"),
            ("Dinari", sheet.dinari, f"diamonds {_pair(tally.diamonds)}"),
            ("Barmila", sheet.barmila, f"sevens {_pair(tally.sevens)}, sixes {_pair(tally.sixes)}"),
            ("Hayya", tally.hayya, "the 7D"),
        ]:
            yield f"  {point}: {'nobody' if winner is None else teams[winner]} ({counts})"
        yield f"  Chkobbas: {_pair(tally.chkobbas)}"
        yield f"  Points {_pair(sheet.points)}, score {_pair(sheet.scores)}"
    elif isinstance(sheet, StovkahraSheet) and not (sheet.outcome and sheet.outcome.settled):
        yield f"  Points {_pair(sheet.points)}, score {_pair(sheet.scores)}"
        if outcome := sheet.outcome:
            sticks = "1 matchstick" if outcome.earned == 1 else "2 matchsticks"
            yield f"  Game to {teams[outcome.winner]}, for {sticks}"
