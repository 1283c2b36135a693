"""Terminal output that the commands share."""

import sys
import unicodedata
from typing import Annotated, NoReturn, TextIO

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
# The exit status after Ctrl-C.
INTERRUPTED = 130


def say(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    print(printable(text, stream), file=stream, flush=True)


def printable(text: str, stream: TextIO) -> str:
    """Replace control characters, and characters that the stream cannot encode."""
    text = "".join("?" if unicodedata.category(each) == "Cc" else each for each in text)
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def fail(message: object) -> NoReturn:
    say(f"hayya: {message}", error=True)
    raise typer.Exit(1)
