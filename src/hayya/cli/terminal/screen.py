"""Line input and output, on a terminal or a pipe."""

import io
import os
import re
import shutil
import sys
import textwrap
from contextlib import suppress
from importlib import import_module

from hayya.cli.output import printable, say

_CARD = re.compile(r"\b([2-9TJQKA])([CDHS])\b")
_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_ASCII = str.maketrans({"“": '"', "”": '"', "…": "...", "─": "-"})
# Placeholders for a coloured card's two margins, so that wrapping counts their width.
_BLACK, _RED, _EDGE = "\ue000", "\ue001", "\ue002"
_ESCAPES = {_BLACK: "\x1b[38;5;16;48;5;231m ", _RED: "\x1b[38;5;160;48;5;231m ", _EDGE: " \x1b[0m"}
_MAX_WIDTH = 90


class Screen:
    def __init__(self) -> None:
        shown = sys.stdout.isatty()
        # Whether a person is at a terminal, so that the game pauses and asks for confirmation.
        self.interactive = shown and sys.stdin is not None and sys.stdin.isatty()
        self._colour = shown and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._symbols = printable("♣♦♥♠─“”…", sys.stdout) == "♣♦♥♠─“”…"
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.interactive:
            # Importing it gives `input` its arrow keys.
            with suppress(ImportError):
                import_module("readline")

    def show(self, *lines: str) -> None:
        """Cards in notation are drawn as cards. A line wraps under the text after its label."""
        for line in lines:
            label = re.match(r" *(\S+( \S+)?  +)?", line)
            hanging = " " * min(label.end() if label else 0, self._width // 3)
            drawn = _CARD.sub(self._card, self._printable(line))
            rows = textwrap.wrap(
                drawn, self._width, subsequent_indent=hanging, break_on_hyphens=False
            )
            print("\n".join(rows).translate(str.maketrans(_ESCAPES)), flush=True)

    def heading(self, text: str) -> None:
        print()
        for row in textwrap.wrap(self._printable(f"── {text} "), self._width):
            row = self._printable(f"{row} ".ljust(min(self._width, 60), "─")[: self._width])
            print(f"\x1b[1m{row}\x1b[0m" if self._colour else row, flush=True)

    def notice(self, text: str) -> None:
        """A status message that is not part of the match, so it stays out of piped output."""
        if self.interactive:
            self.show(f"({text})")
        else:
            say(text, error=True)

    def verbatim(self, line: str) -> None:
        """For a file's name or a command, which must survive being copied."""
        say(line)

    def ask(self, prompt: str) -> str:
        """Raises EOFError."""
        if sys.stdin is None:
            raise EOFError
        answer = input(self._printable(prompt)).strip().lstrip("\ufeff")
        if not self.interactive:
            # No terminal has echoed it into this output.
            self.verbatim(answer[:200])
        return answer

    @property
    def _width(self) -> int:
        return max(20, min(_MAX_WIDTH, shutil.get_terminal_size().columns - 1))

    def _printable(self, text: str) -> str:
        return printable(text if self._symbols else text.translate(_ASCII), sys.stdout)

    def _card(self, found: re.Match[str]) -> str:
        rank, suit = found.groups()
        face = rank.replace("T", "10") + (_SYMBOLS[suit] if self._symbols else suit)
        return f"{_RED if suit in 'DH' else _BLACK}{face}{_EDGE}" if self._colour else face
