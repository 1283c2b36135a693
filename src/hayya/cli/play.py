"""`hayya play`."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from hayya.bots import DEFAULT, LEVELS, NAMES
from hayya.bots.child_process import ChildDied
from hayya.cli.options import RuleOptions, read_options
from hayya.cli.output import INTERRUPTED, fail, say
from hayya.cli.records import open_record
from hayya.cli.saving import SaveFile
from hayya.cli.terminal.game_loop import GameLoop, Quit, now
from hayya.cli.terminal.screen import Screen
from hayya.games import GAMES, find_game
from hayya.games.cards import team
from hayya.games.errors import BadOption, quote
from hayya.games.match import deals_of, new_match, read_rules, seeded, with_source
from hayya.games.options import check_range
from hayya.games.shuffle import PresetDecks
from hayya.record.model import Player, Record, write_record

_PAUSE = 0.6


def play(
    game: Annotated[str | None, typer.Argument(help=f"{' or '.join(GAMES)}.")] = None,
    level: Annotated[
        str | None, typer.Option(help=f"The opponents: {', '.join(LEVELS)}.", show_default=DEFAULT)
    ] = None,
    partner: Annotated[
        str | None, typer.Option(help="Your partner's level.", show_default="the opponents'")
    ] = None,
    rule: RuleOptions = None,
    seat: Annotated[int | None, typer.Option(help="Yours, from 0.", show_default="0")] = None,
    seed: Annotated[
        int | None, typer.Option(help="Decides the decks and the bots' random choices.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(help="A new file to keep the match in.", show_default="GAME-1.json"),
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="Play on from this record.")] = None,
    pause: Annotated[
        float | None,
        typer.Option(help="Seconds before a computer's move.", show_default=f"{_PAUSE} if watched"),
    ] = None,
) -> None:
    """Play a match against the computer, here in the terminal."""
    try:
        if pause is not None and not 0 <= pause <= 60:
            raise BadOption(f"--pause must be from 0 to 60 seconds, not {pause}")
        found = (
            _resumed_record(resume, game, rule, seed) if resume else _new_record(game, rule, seed)
        )
        record = replace(found, players=_players(found, seat, level, partner))
    except BadOption as error:
        fail(error)
    file = _save_file_for(found, resume)
    try:
        if save:
            file.move_to(save, write_record(record))
    except FileExistsError:
        fail(f"{save} already exists. Choose another name, or play it on with --resume.")
    except OSError as error:
        fail(f"Cannot write {save}: {error.strerror}.")
    screen = Screen()
    game_loop = GameLoop(
        record, file, screen, seed, _PAUSE * screen.interactive if pause is None else pause
    )
    raise typer.Exit(_run(game_loop, file, seed))


def _new_record(game: str | None, rule: list[str] | None, seed: int | None) -> Record:
    if game is None:
        raise BadOption(f"name a game, {' or '.join(GAMES)}, or give --resume FILE")
    options: dict[str, Any] = read_options(rule)
    # `new_match` would take some other names, such as dealer, for its own arguments.
    read_rules(find_game(game), options)
    return Record(new_match(game, seed=seed, **options), started=now())


def _resumed_record(
    file: Path, game: str | None, rule: list[str] | None, seed: int | None
) -> Record:
    if str(file) == "-":
        raise BadOption("--resume needs a file: standard input is for your moves")
    record = open_record(file)
    match = record.match
    if game and find_game(game).name != match.game:
        raise BadOption(f"{file} is a match of {match.game}")
    if rule:
        raise BadOption("a resumed match keeps its rules: leave out --rule")
    if match.winner is not None or record.ending:
        raise BadOption(f"that match is over. See it with: hayya replay {_quoted(file)}")
    decks = PresetDecks(tuple(deal.deck for deal in deals_of(match)), seeded(seed))
    # A table's proof would not cover the decks to come.
    return replace(record, match=with_source(match, decks), proof=None)


def _save_file_for(found: Record, resumed: Path | None) -> SaveFile:
    """Reuse a resumed file only if it equals what we would write, so that nothing is lost."""
    text, people = write_record(found).encode(), [each.bot for each in found.players or ()]
    if resumed and people.count(None) == 1 and resumed.is_file() and resumed.read_bytes() == text:
        return SaveFile(found.match.game, resumed, text)
    return SaveFile(found.match.game)


def _players(
    record: Record, seat: int | None, level: str | None, partner: str | None
) -> tuple[Player, ...]:
    """The record's players, overridden by the options."""
    seats = record.match.rules.players
    players = record.players or (Player(None),) * seats
    if seat is None:
        seat = next((at for at, each in enumerate(players) if each.bot is None), 0)
    check_range("--seat", seat, 0, seats - 1)
    if partner and seats == 2:
        raise BadOption("a partner needs four players: add --rule players=4")
    level, partner = _level(level), _level(partner)

    def player(at: int) -> Player:
        if at == seat:
            return Player((players[at].bot is None and players[at].name) or "Player")
        was = players[at].bot if players[at].bot in NAMES else None
        wanted = (partner or was or level) if team(at) == team(seat) else (level or was)
        return players[at] if was and wanted == was else Player(None, wanted or DEFAULT)

    return tuple(map(player, range(seats)))


def _level(name: str | None) -> str | None:
    if name is not None and name.lower() not in NAMES:
        raise BadOption(f"a level is one of {', '.join(NAMES)}, not {quote(name)}")
    return name and name.lower()


def _run(game_loop: GameLoop, file: SaveFile, seed: int | None) -> int:
    """Play the match, and return the exit status."""
    status, unread = 0, False
    try:
        game_loop.play()
    except (Quit, EOFError):
        pass
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise complain as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        status, unread = 1, True
    except ChildDied as error:
        say(f"hayya: the computer players' process ended ({error}).", error=True)
        status = 1
    say("")
    if not game_loop.saved or file.path is None:
        say("The match could not be saved. To keep it, copy this record to a file:", error=True)
        for line in write_record(game_loop.record).splitlines():
            say(line, error=True)
        return 1
    if game_loop.record.match.winner is None:
        same_decks = "" if seed is None else f" --seed {seed}"
        say("The match is saved. To play on:", error=unread)
        say(f"  hayya play --resume {_quoted(file.path)}{same_decks}", error=unread)
    else:
        say("The match is saved. For the coach's review:", error=unread)
        say(f"  hayya review {_quoted(file.path)}", error=unread)
    return status


def _quoted(path: Path) -> str:
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))
