"""The commands that read a record."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from hayya.cli.narration import narrate
from hayya.cli.output import AsJson, fail, say
from hayya.games.match import deals_of, new_sheet, steps
from hayya.games.protocol import to_json_data
from hayya.record import verifying
from hayya.record.decoding import MAX_BYTES
from hayya.record.model import Record, RecordError
from hayya.record.reading import read_record

RecordFile = Annotated[Path, typer.Argument(help="A record, or - for standard input.")]


def open_record(file: Path) -> Record:
    try:
        # One byte over the limit is enough to refuse a file of any size.
        if str(file) == "-":
            return read_record(sys.stdin.buffer.read(MAX_BYTES + 1))
        with file.open("rb") as stream:
            return read_record(stream.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record's moves, and print the match."""
    record = open_record(file)
    if as_json:
        say(json.dumps(to_json_data(_as_json(record))))
    else:
        for line in narrate(record):
            say(line)


def verify(
    file: RecordFile,
    commitment: Annotated[
        str | None, typer.Option(help="The commitment that the table showed before play.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record's proof of fair shuffles. Exits with 1 if it does not hold."""
    record = open_record(file)
    proof, decks, problem = record.proof, len(deals_of(record.match)), None
    try:
        verifying.verify(record, commitment)
    except verifying.Unproven as error:
        problem = str(error)
    if as_json:
        shown = {"commitment": proof and proof.commitment, "entropy": proof and proof.entropy}
        say(json.dumps({"valid": problem is None, "problem": problem, **shown, "decks": decks}))
        raise typer.Exit(0 if problem is None else 1)
    if problem or proof is None:
        fail(f"{file}: {problem}")
    say(f"The proof holds: the first dealer and every deck ({decks}) follow from it.")
    say("It covers only the shuffles: not the names, the times, the moves or who won.")
    if record.match.winner is None:
        say("The moves stop before the end of the match, so the record may have been cut short.")
    say(f"Commitment: {proof.commitment}")
    for seat, entropy in enumerate(proof.entropy):
        say(f"Entropy of seat {seat}: {entropy or '(none)'}")
    if commitment is None:
        say("Compare the commitment with the one shown before play, or give that as --commitment.")


def _as_json(record: Record) -> dict[str, Any]:
    match = record.match

    def moves() -> Iterator[dict[str, Any]]:
        for number, (before, move, after) in enumerate(steps(match)):
            played: dict[str, Any] = {"deal": before.deal_number, "seat": before.to_move}
            played["move"] = move
            if record.move_times:
                played["time"] = record.move_times[number]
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
        "events": record.events,
    }
