"""Telling a bot's author what went wrong in a duel, and how to see it again."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import typer

from hayya.bots.arena.duel import Duel, offered, position
from hayya.bots.arena.fouls import Foul, Scene
from hayya.bots.arena.guests import Guest
from hayya.cli.output import fail, say
from hayya.cli.saving import save_anew
from hayya.games.match import Match
from hayya.record import dumps


def report(duel: Duel, foul: Foul) -> NoReturn:
    for line in (f"hayya: {foul}", *foul.traceback.splitlines()):
        say(line, error=True)
    if foul.scene:
        match = position(duel, foul.scene)
        try:
            file = save_anew(f"foul-{duel.game}", dumps(match))
        except OSError as error:
            fail(f"Cannot save the record: {error.strerror}.")
        say(f"The position is saved as {file}. To reproduce it in Python:", error=True)
        for line in _reproduction(duel, foul, foul.scene, match, file):
            say(f"  {line}", error=True)
        say("If it depends on the bot's dice or memory, run the same duel again.", error=True)
    raise typer.Exit(1)


def _reproduction(duel: Duel, foul: Foul, scene: Scene, match: Match, file: Path) -> Iterator[str]:
    imports = f"hayya; {foul.culprit.importing()}" if isinstance(foul.culprit, Guest) else "hayya"
    loading = f"match = hayya.loads(open({str(file)!r}).read())"
    view, seen = match.view(scene.seat), f"match.view({scene.seat})"
    if (moves := offered(duel, view).moves) == view.moves:
        yield f"import {imports}; {loading}"
        yield f"match.play({scene.making}.choose({seen}))"
    else:
        narrowed = f"view = dataclasses.replace({seen}, moves={moves})"
        yield f"import dataclasses, {imports}; {loading}; {narrowed}"
        yield f"assert match.play({scene.making}.choose(view)).moves[-1] in view.moves"
