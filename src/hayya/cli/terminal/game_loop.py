"""The game loop of `hayya play`: turns, commands and saving."""

import time
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from hayya.bots import INSTANT
from hayya.bots.child_process import ignoring_sigint
from hayya.cli.options import rules_line
from hayya.cli.saving import SaveFile
from hayya.cli.terminal import chkobba, stovkahra
from hayya.cli.terminal.bot_process import BotProcess
from hayya.cli.terminal.renderer import YOU, conjugate, is_ours, score_text
from hayya.cli.terminal.screen import Screen
from hayya.games import GAMES
from hayya.games.cards import SUITS, Move, canonical_card, rank, suit
from hayya.games.errors import IllegalMove
from hayya.games.match import last_move, new_sheet
from hayya.games.protocol import View
from hayya.record.model import Record, write_record

_RENDERERS = {"chkobba": chkobba.RENDERER, "stovkahra": stovkahra.RENDERER}
_COMMANDS = (
    "  2          play the move of that number. A bare number is never a card",
    "  Enter      play your only move",
    "  hint       the coach's move, and why",
    "  gone       the cards that have left play in this deal",
    "  look       show the position again",
    "  save FILE  keep the match in that file from now on",
    "  quit       stop, and resume later. So do Ctrl-C and Ctrl-D",
)


class Quit(Exception):
    """The player wants to stop."""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class GameLoop:
    def __init__(
        self, record: Record, file: SaveFile, screen: Screen, seed: int | None, pause: float
    ) -> None:
        """The record's players are bots in every seat but one."""
        self.record, self.saved = record, False
        self._file, self._screen, self._seed, self._pause = file, screen, seed, pause
        self._game = GAMES[record.match.game]
        self._renderer = _RENDERERS[self._game.name]
        self._levels = [each.bot or "" for each in record.players or ()]
        self._seat, seats = self._levels.index(""), len(self._levels)
        after, before = self._renderer.neighbours
        around = [YOU, after, "Partner", before]
        if seats == 2:
            around = [YOU, self._levels[1 - self._seat].title()]
        self._names = [around[(seat - self._seat) % seats] for seat in range(seats)]
        # A fallback bot would make a seeded match depend on the machine's speed.
        self._bots = BotProcess(self._game.name, screen, screen.interactive and seed is None)
        self._knows_numbers = self._warned = False

    def play(self) -> None:
        """Raises Quit, EOFError, KeyboardInterrupt or ChildDied if the match is unfinished."""
        try:
            if self._screen.interactive or set(self._levels) - {"", *INSTANT}:
                self._bots.start()
            self._welcome()
            self.save()
            while (seat := self.record.match.to_move) is not None:
                self._apply(self._own_move() if seat == self._seat else self._bots_move(seat))
            view = self._view
            series = getattr(view.rules, "matchsticks", 0)
            final = score_text(view, self.record.match.matchsticks if series else view.scores)
            winners = "You" if is_ours(view, view.winner) else "They"
            self._screen.heading(f"{winners} win the {'series' if series else 'match'}: {final}")
        finally:
            self._bots.close()
            self.save()

    def save(self) -> None:
        was, self.saved = self._file.path, False
        try:
            with ignoring_sigint():
                self._file.write(write_record(self.record))
                self.saved = True
        except OSError as error:
            if not self._warned:
                self._screen.show(f"Cannot save the match: {error.strerror}. Try: save FILE")
            self._warned = True
        if was not in (None, self._file.path):
            self._screen.verbatim(
                f"{was} has changed or cannot be written: using {self._file.path}"
            )

    @property
    def _view(self) -> View:
        return self.record.match.view(self._seat)

    def _welcome(self) -> None:
        view, screen = self._view, self._screen
        others = [
            f"{self._names[seat]} is {self._levels[seat].title()}"
            for seat in (*range(self._seat + 1, len(self._levels)), *range(self._seat))
        ]
        opponent = self._names[self._seat - 1]
        screen.show(
            view.game.title()
            + (f": {', '.join(others)}." if others[1:] else f" against {opponent}."),
            rules_line(view.rules),
            "Type a move's number or its card. Also: hint, help, save, quit.",
        )
        self._open_deal()
        screen.show(*self._renderer.dealt(view, self._names))

    def _open_deal(self) -> None:
        view = self._view
        self._screen.heading(
            f"Deal {view.deal_number}: {conjugate(self._names[view.dealer], 'deal')}"
        )

    def _bots_move(self, seat: int) -> Move:
        match, started = self.record.match, time.monotonic()
        # A seed for each move, so that a resumed match goes as an uninterrupted one would.
        move_seed = Random(f"{self._seed} {len(match.moves)}").getrandbits(64)
        seed = None if self._seed is None else move_seed
        move = self._bots.choose(self._levels[seat], seed, match.view(seat))
        time.sleep(max(0, started + self._pause - time.monotonic()))
        return move

    def _apply(self, move: Move) -> None:
        earlier, before, screen = self.record.match, self._view, self._screen
        match = earlier.play(move)
        finished = None if match.winner is None else now()
        self.record = replace(self.record, match=match, finished=finished)
        self.save()
        after = self._view
        screen.show(*self._renderer.describe_move(before, move, after, self._names))
        if new_sheet(earlier, match) and (sheet := list(self._renderer.sheet(after, self._names))):
            screen.heading(f"The count of deal {before.deal_number}")
            screen.show(*sheet)
        if after.deal_number != before.deal_number:
            if screen.interactive:
                while self._run_command(screen.ask("Enter deals again: ")):
                    pass
            self._open_deal()
        screen.show(*self._renderer.dealt(after, self._names))

    def _own_move(self) -> Move:
        self._show_position()
        while True:
            moves = self._numbered()
            choices = f"1-{len(moves)}" if moves[1:] else "Enter"
            typed = self._screen.ask(f"Your move ({choices}): ")
            if self._run_command(typed) or (move := self._read(typed, moves)) is None:
                continue
            warning = self._renderer.warning(self._view, move)
            if warning is None or self._confirms(warning):
                return move

    def _numbered(self) -> list[Move]:
        view = self._view
        return [move for move in view.moves if not self._renderer.warning(view, move)]

    def _read(self, typed: str, moves: list[Move]) -> Move | None:
        """None after saying why it is not a move."""
        if not typed and len(moves) == 1:
            return moves[0]
        if not typed:
            self._screen.show("Type a move's number or its card, or help.")
            return None
        if typed.isdecimal() and len(typed) < 10:
            return self._read_number(int(typed), moves)
        try:
            return last_move(self.record.match.play(typed))
        except IllegalMove as error:
            self._screen.show(str(error) + " Or type help." * (error.code == "not_a_move"))
            return None

    def _read_number(self, number: int, moves: list[Move]) -> Move | None:
        view = self._view
        named = rank(canonical_card(f"{number}C", self._game.rank_names)) if number <= 10 else None
        held = [card for card in view.hand if rank(card) == named]
        advice = f" For {held[0]}, type {held[0].lower()}." if held else ""
        if not 1 <= number <= len(moves):
            self._screen.show(f"There is no move {number}: the last is {len(moves)}.{advice}")
            return None
        move = moves[number - 1]
        if held and move[:2] not in held and not self._knows_numbers:
            # Asked once, because after that the player knows.
            self._knows_numbers = True
            label = self._renderer.label(view, move)
            if not self._confirms(f"A bare number is a move, and {number} is: {label}.{advice}"):
                return None
        return move

    def _confirms(self, warning: str) -> bool:
        # A script's next line is its next move.
        if not self._screen.interactive:
            return True
        self._screen.show(warning)
        return self._screen.ask("Play it? (y/N): ").lower() in ("y", "yes")

    def _run_command(self, typed: str) -> bool:
        """Whether this was a command."""
        word, _, rest = typed.partition(" ")
        match word.lower():
            case "quit" | "exit":
                raise Quit
            case "help" | "?":
                self._screen.show(*self._renderer.help_text, *_COMMANDS)
            case "hint":
                self._hint()
            case "look":
                self._show_position()
            case "gone":
                self._gone()
            case "save":
                self._save_as(rest.strip().strip("\"'"))
            case _:
                return False
        return True

    def _show_position(self) -> None:
        view = self._view
        self._screen.show("", *self._renderer.turn(view, self._names), "")
        for number, move in enumerate(self._numbered(), 1):
            self._screen.show(f"  {number:>2}  {self._renderer.label(view, move)}")

    def _hint(self) -> None:
        view, moves = self._view, self._numbered()
        if not view.moves:
            self._screen.show("It is not your turn yet.")
            return
        found = self._bots.hint(view)
        self.record = replace(self.record, assisted=True)
        self.save()
        number = f"move {moves.index(found.move) + 1}, " if found.move in moves else ""
        self._screen.show(
            f"Hint: {number}{self._renderer.label(view, found.move)}",
            *(f"  {reason.message}" for reason in found.reasons),
        )

    def _gone(self) -> None:
        gone = set(self._renderer.gone(self._view))
        self._screen.show("Gone in this deal:" if gone else "No card has left play in this deal.")
        for each in SUITS:
            if cards := [card for card in self._game.cards if card in gone and suit(card) == each]:
                self._screen.show("  " + " ".join(cards))

    def _save_as(self, name: str) -> None:
        try:
            if name:
                with ignoring_sigint():
                    self._file.move_to(Path(name).expanduser(), write_record(self.record))
        except FileExistsError:
            self._screen.verbatim(f"{name} already exists: choose another name.")
        except (OSError, ValueError, RuntimeError) as error:
            self._screen.verbatim(f"Cannot write {name}: {getattr(error, 'strerror', error)}.")
        else:
            self.save()
            if self.saved:
                self._screen.verbatim(f"Saved, and again after every move: {self._file.path}")
