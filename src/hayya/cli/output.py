"""Terminal output that the commands share."""

import re
import sys
from typing import Annotated, NoReturn, TextIO

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
# The exit status after Ctrl-C.
INTERRUPTED = 130
# C0 and C1 controls, line and paragraph separators, and the bidirectional embeddings, overrides and
# isolates. Joiners stay, since Persian and emoji need them.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f]")


def say(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    print(printable(text, stream), file=stream, flush=True)


def printable(text: str, stream: TextIO) -> str:
    """Replace what could control the terminal or reorder a line, or cannot be encoded."""
    text = _CONTROLS.sub("?", text)
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def fail(message: object) -> NoReturn:
    say(f"hayya: {message}", error=True)
    raise typer.Exit(1)
