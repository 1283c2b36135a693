"""Reports a bot's failure in a duel to its author, with code that reproduces it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import typer

from hayya.bots.arena.duel import Duel, match_at, offered_view
from hayya.bots.arena.failures import BotFailure, MoveContext
from hayya.bots.arena.plugins import Plugin
from hayya.cli.output import fail, say
from hayya.cli.saving import save_new_file
from hayya.games.match import Match
from hayya.record import dumps


def report(duel: Duel, failure: BotFailure) -> NoReturn:
    for line in (f"hayya: {failure}", *failure.traceback.splitlines()):
        say(line, error=True)
    if failure.context:
        match = match_at(duel, failure.context)
        try:
            file = save_new_file(f"foul-{duel.game}", dumps(match))
        except OSError as error:
            fail(f"Cannot save the record: {error.strerror}.")
        say(f"The position is saved as {file}. To reproduce it in Python:", error=True)
        for line in _reproduction(duel, failure, failure.context, match, file):
            say(f"  {line}", error=True)
        say("If it depends on the bot's randomness or memory, run the same duel again.", error=True)
    raise typer.Exit(1)


def _reproduction(
    duel: Duel, failure: BotFailure, context: MoveContext, match: Match, file: Path
) -> Iterator[str]:
    imports = (
        f"hayya; {failure.entrant.import_statement()}"
        if isinstance(failure.entrant, Plugin)
        else "hayya"
    )
    loading = f"match = hayya.loads(open({str(file)!r}).read())"
    view, seen = match.view(context.seat), f"match.view({context.seat})"
    if (moves := offered_view(duel, view).moves) == view.moves:
        yield f"import {imports}; {loading}"
        yield f"match.play({context.constructor_call}.choose({seen}))"
    else:
        narrowed = f"view = dataclasses.replace({seen}, moves={moves})"
        yield f"import dataclasses, {imports}; {loading}; {narrowed}"
        yield f"assert match.play({context.constructor_call}.choose(view)).moves[-1] in view.moves"
