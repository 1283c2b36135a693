"""The `hayya` program."""

from importlib.metadata import version
from typing import Annotated

import typer

from hayya.cli import (
    admin,
    arena,
    backups,
    bench,
    exploitability,
    play,
    records,
    review,
    serve,
    site,
)

# A traceback's local variables would show hidden cards.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(site.site)
app.command()(backups.backup)
app.command()(backups.restore)
app.add_typer(admin.app, name="club")
app.command()(play.play)
app.command()(records.replay)
app.command()(records.verify)
app.command()(review.review)
app.command()(arena.arena)
app.command()(exploitability.exploitability)
app.command()(bench.bench)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"hayya {version('hayya')}")
        raise typer.Exit


@app.callback()
def _hayya(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """An open card club for Chkobba and Stovkahra."""


def main() -> None:
    app(prog_name="hayya")
