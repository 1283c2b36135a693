"""The commands that read a record."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from hayya.cli.narration import narrate
from hayya.cli.output import AsJson, fail, say
from hayya.games.match import new_sheet, steps
from hayya.games.protocol import to_plain
from hayya.record.model import Record, RecordError
from hayya.record.reading import read_record
from hayya.record.text import LARGEST

RecordFile = Annotated[Path, typer.Argument(help="A record, or - for standard input.")]


def open_record(file: Path) -> Record:
    try:
        # One byte over the limit is enough to refuse a file of any size.
        if str(file) == "-":
            return read_record(sys.stdin.buffer.read(LARGEST + 1))
        with file.open("rb") as stream:
            return read_record(stream.read(LARGEST + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record's moves, and print the match."""
    record = open_record(file)
    if as_json:
        say(json.dumps(to_plain(_facts(record))))
    else:
        for line in narrate(record):
            say(line)


def _facts(record: Record) -> dict[str, Any]:
    match = record.match

    def moves() -> Iterator[dict[str, Any]]:
        for before, move, after in steps(match):
            played = {"deal": before.deal_number, "seat": before.to_move, "move": move}
            sheet = new_sheet(before, after)
            yield played | {"sheet": sheet} if sheet else played

    return {
        "game": match.game,
        "rules": match.rules,
        "dealer": match.first_dealer,
        "players": record.players,
        "moves": list(moves()),
        "scores": match.scores,
        "matchsticks": match.matchsticks,
        "winner": record.winner,
        "ending": record.ending,
    }
