"""A duel's games as lines of JSON, from which the duel can be resumed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from hayya.bots.arena.duel import Duel, GameResult, PairResult, Timing, no_timings, seat_assignment
from hayya.games.errors import BadOption
from hayya.games.protocol import to_json_data
from hayya.record.model import FORMAT


def describe(duel: Duel) -> dict[str, Any]:
    """What must be the same for two results to be added together."""
    return {
        "version": version("hayya"),
        "game": duel.game,
        "rules": to_json_data(duel.rules),
        "bots": duel.names,
        "seed": duel.seed,
        "measure": "share_of_matches" if duel.matches else "points_per_deal",
        "time_limit": duel.time_limit,
    }


class ResultsFile:
    def __init__(self, duel: Duel, file: BinaryIO) -> None:
        self._duel, self._file, self._head = duel, file, describe(duel)
        self._pairs = 0

    def read(self) -> Iterator[PairResult]:
        """The finished pairs. What a killed duel wrote after them is removed."""
        self._file.seek(0)
        games: list[GameResult] = []
        end = 0
        for number, line in enumerate(self._file, 1):
            if not line.strip():
                continue
            if self._is_cut_short(line):
                break
            games.append(self._read_game(line, number, len(games)))
            if len(games) == 2:
                yield games[0], games[1]
                self._pairs += 1
                games, end = [], self._file.tell() - len(line) + len(line.rstrip())
        self._file.truncate(end)
        self._file.write(b"\n" if end else b"")

    def append(self, pair: PairResult) -> None:
        for first_team, game in enumerate(pair):
            self._file.write(json.dumps(self._line(game, first_team)).encode() + b"\n")
        self._file.flush()
        self._pairs += 1

    def _line(self, game: GameResult, first_team: int) -> dict[str, Any]:
        duel, pair = self._duel, self._pairs
        seats = (seat_assignment(duel, pair, first_team, at) for at in range(duel.rules.players))
        return self._head | {
            "pair": pair,
            "first_team": first_team,
            "value": game.value,
            "times": [[asdict(each) for each in side] for side in game.timings],
            "record": {
                "format": FORMAT,
                "game": duel.game,
                "rules": self._head["rules"],
                "dealer": duel.first_dealer,
                "players": [{"name": str(duel.sides[side][member])} for side, member in seats],
                "decks": game.decks,
                "moves": game.moves,
            },
        }

    def _is_cut_short(self, line: bytes) -> bool:
        start = json.dumps(self._head).encode()[:-1]
        return start.startswith(line[: len(start)]) and not line.endswith((b"\n", b"]}}"))

    def _read_game(self, line: bytes, number: int, first_team: int) -> GameResult:
        where = f"line {number} of {self._file.name}"
        try:
            fields = json.loads(line)
            differing = [key for key, value in self._head.items() if fields[key] != value]
            place, value = (fields["pair"], fields["first_team"]), float(fields["value"])
            timings = no_timings(self._duel)
            for totals, side in () if differing else zip(timings, fields["times"], strict=True):
                for total, each in zip(totals, side, strict=True):
                    total.add(Timing(**each))
        except (ValueError, KeyError, TypeError):
            raise BadOption(f"{where} is not a game that the arena wrote") from None
        for key in differing:
            was, now = json.dumps(fields[key]), json.dumps(self._head[key])
            raise BadOption(f"{where} is from another duel: its {key} is {was}, not {now}")
        if place != (self._pairs, first_team):
            raise BadOption(f"{where} is out of order: a game is missing or repeated")
        # A resumed duel needs only the figures.
        return GameResult(value, timings, (), ())


@contextmanager
def open_results(duel: Duel, path: Path) -> Iterator[ResultsFile]:
    """Raises BadOption or OSError."""
    try:
        with path.open("a+b") as file, FileLock(f"{path}.lock", blocking=False):
            yield ResultsFile(duel, file)
    except Timeout:
        raise BadOption(f"another duel is writing to {path}") from None
