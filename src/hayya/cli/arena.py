"""`hayya arena`."""

import json
from contextlib import closing, suppress
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hayya.bots import NAMES
from hayya.bots.arena.duel import Duel
from hayya.bots.arena.entrants import read_side
from hayya.bots.arena.failures import BotFailure
from hayya.bots.arena.runner import play_pairs
from hayya.bots.arena.stats import DuelStats
from hayya.bots.processes import cores
from hayya.bots.protocol import Budget
from hayya.cli.failures import report
from hayya.cli.options import RuleOptions, read_options, rules_line
from hayya.cli.output import INTERRUPTED, AsJson, fail, say
from hayya.games import GAMES, find_game
from hayya.games.errors import BadOption
from hayya.games.match import read_rules
from hayya.games.protocol import to_plain

_BOT = (
    f"{', '.join(NAMES)}, or your own module:Class or file.py:Class."
    " Also NAME:seconds=0.05, NAME:iterations=1000 and NAME+PARTNER."
)


def arena(
    game: Annotated[str, typer.Argument(help=f"{' or '.join(GAMES)}.")],
    first: Annotated[str, typer.Argument(metavar="BOT", help=_BOT)],
    second: Annotated[str, typer.Argument(metavar="OPPONENT", help="The same for the other side.")],
    pairs: Annotated[
        int, typer.Option(min=1, help="How many deals or matches, each played twice.")
    ] = 200,
    matches: Annotated[
        bool, typer.Option("--matches", help="Play whole matches, and give the share won.")
    ] = False,
    rule: RuleOptions = None,
    seed: Annotated[int, typer.Option(help="Decides the decks and the bots' random choices.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=61, help="Processes.", show_default="all cores")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(help="Per move, for bots with no limit of their own but ismcts.")
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(help="Per move, for bots with no limit of their own.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Duel two computer players on the same cards, with the sides swapped."""
    try:
        kind, budget = find_game(game), Budget(seconds, iterations)
        rules = read_rules(kind, read_options(rule))
        sides = read_side(first, budget), read_side(second, budget)
        duel = Duel(kind.name, rules, sides, seed, matches)
    except BadOption as error:
        fail(error)
    try:
        stats = _run(duel, pairs, jobs or min(cores(), 61))
    except BotFailure as failure:
        report(duel, failure)
    if stats.pairs == 0:
        say("Stopped before any pair was finished.", error=True)
    elif as_json:
        say(json.dumps(_as_json(duel, stats, pairs)))
    else:
        _print_result(duel, stats, pairs)
    if stats.pairs < pairs:
        raise typer.Exit(INTERRUPTED)


def _run(duel: Duel, pairs: int, jobs: int) -> DuelStats:
    stats, console = DuelStats(duel), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        suppress(KeyboardInterrupt),
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        closing(play_pairs(duel, pairs, jobs)) as results,
    ):
        task = bar.add_task("Warming up", total=pairs)
        for result in results:
            stats.add(result)
            bar.update(task, advance=1, description=_format_result(duel, stats.mean))
    return stats


def _format_result(duel: Duel, value: float) -> str:
    return f"{value:.1%}" if duel.matches else f"{value:+.3f}"


def _names(duel: Duel) -> list[str]:
    return ["+".join(map(str, side)) for side in duel.sides]


def _times(duel: Duel, stats: DuelStats) -> list[dict[str, Any]]:
    return [
        {
            "side": side,
            "bot": str(entrant),
            "moves": timing.moves,
            "mean_ms": 1000 * timing.total / max(1, timing.moves),
            "longest_ms": 1000 * timing.longest,
        }
        for side in (0, 1)
        for entrant, timing in zip(duel.sides[side], stats.timings[side], strict=True)
    ]


def _as_json(duel: Duel, stats: DuelStats, asked: int) -> dict[str, Any]:
    return {
        "game": duel.game,
        "rules": to_plain(duel.rules),
        "bots": _names(duel),
        "seed": duel.seed,
        "pairs": stats.pairs,
        "interrupted": stats.pairs < asked,
        "measure": "share_of_matches" if duel.matches else "points_per_deal",
        "mean": stats.mean,
        "standard_error": stats.standard_error,
        "interval": stats.interval,
        "times": _times(duel, stats),
    }


def _print_result(duel: Duel, stats: DuelStats, asked: int) -> None:
    say(f"{duel.game.title()}: {' against '.join(_names(duel))}")
    say(rules_line(duel.rules))
    stopped = f" (stopped early, of {asked:,})" if stats.pairs < asked else ""
    played = "matches" if duel.matches else "deals"
    say(f"Pairs of {played}: {stats.pairs:,}{stopped}, seed {duel.seed}")
    ends = " to ".join(_format_result(duel, end) for end in stats.interval or ())
    spread = f"95% interval {ends}" if ends else "one pair gives no interval"
    unit = "of matches won" if duel.matches else "points a deal"
    say(f"{_names(duel)[0]}: {_format_result(duel, stats.mean)} {unit} ({spread})")
    for each in _times(duel, stats):
        say("  {bot}: {mean_ms:.2f} ms a move, {longest_ms:.2f} ms at most".format_map(each))
