"""What the commands share in talking to a terminal."""

import sys
import unicodedata
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def say(text: str, *, error: bool = False) -> None:
    """Print a line. A name from a file cannot steer the terminal, or break a narrow encoding."""
    stream = sys.stderr if error else sys.stdout
    text = "".join("?" if unicodedata.category(each) == "Cc" else each for each in text)
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def fail(message: object) -> NoReturn:
    say(f"hayya: {message}", error=True)
    raise typer.Exit(1)
