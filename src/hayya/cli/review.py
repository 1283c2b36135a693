"""The command that judges a record's moves."""

import json
from collections.abc import Iterator

from rich.console import Console
from rich.progress import Progress

from hayya.cli.narration import names_of, result
from hayya.cli.output import AsJson, say
from hayya.cli.records import RecordFile, open_record
from hayya.coach.accuracy import decisions_of
from hayya.coach.model import ERROR_VERDICTS, Review
from hayya.coach.review import review_record
from hayya.games.commentary import Names, side
from hayya.games.protocol import to_json_data
from hayya.record.model import Record


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Judge each move of a record on what its player could know."""
    record, console = open_record(file), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review_record(record, lambda share: bar.update(task, completed=share))
    if as_json:
        say(json.dumps(to_json_data(found)))
    else:
        for line in _report(record, found):
            say(line)


def _report(record: Record, found: Review) -> Iterator[str]:
    names = names_of(record)
    yield f"{record.match.game.title()}: {side(names, 0)} against {side(names, 1)}"
    yield result(record)
    for seat in range(len(names)):
        yield ""
        yield from _seat(found, names, seat)
    by_deal = {each.deal_number: each.chance for each in found.moves}
    shown = ", ".join(f"{chance:.0%}" for chance in (found.first_chance, *by_deal.values()))
    yield ""
    yield f"For {side(names, 0)}:"
    yield f"  Winning chances at the start and after each deal: {shown}"
    yield (
        f"  Lead in points {found.lead:+}: {found.by_play:+.1f} from the play,"
        f" {found.by_cards:+.1f} from the cards"
    )


def _seat(found: Review, names: Names, seat: int) -> Iterator[str]:
    decisions = decisions_of(found.moves, seat)
    verdicts = [each.verdict for each in decisions]
    if not decisions:
        yield f"{names[seat]}: no decision to judge"
        return
    points, accuracy = sum(each.points_lost for each in decisions), found.accuracy[seat]
    yield f"{names[seat]}: {points:.1f} expected points given up, accuracy {accuracy:.0f}"
    kinds = ("best", "unclear", *ERROR_VERDICTS)
    yield "  " + ", ".join(f"{kind} {verdicts.count(kind)}" for kind in kinds)
    for at in found.costliest[seat]:
        each = found.moves[at]
        yield (
            f"  Move {at + 1}, deal {each.deal_number}: {each.move} cost {each.loss:.1f}"
            f" ({each.verdict}). Better was {each.best}."
        )
        yield from (f"    {reason.message}" for reason in each.reasons)
