"""`hayya arena`."""

import json
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hayya.bots import NAMES
from hayya.bots.arena.duel import Duel
from hayya.bots.arena.entrants import read_side
from hayya.bots.arena.failures import BotFailure
from hayya.bots.arena.results_file import describe, open_results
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
    time_limit: Annotated[
        float | None, typer.Option(help="Seconds after which a move of your own bot is a failure.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write each game as a line of JSON, and resume from it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Duel two computer players on the same cards, with the sides swapped."""
    try:
        kind, budget = find_game(game), Budget(seconds, iterations)
        rules = read_rules(kind, read_options(rule))
        sides = read_side(first, budget), read_side(second, budget)
        duel = Duel(kind.name, rules, sides, seed, matches, time_limit)
        stats = _run(duel, pairs, jobs or min(cores(), 61), out)
    except BadOption as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename or out or 'The duel stopped'}: {error.strerror}.")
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


def _run(duel: Duel, pairs: int, jobs: int, out: Path | None) -> DuelStats:
    stats, console = DuelStats(duel), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        suppress(KeyboardInterrupt),
        open_results(duel, out) if out else nullcontext() as file,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        for result in list(file.read())[:pairs] if file else ():
            stats.add(result)
        if stats.pairs:
            say(f"Pairs read from {out}: {stats.pairs:,}", error=True)
        task = bar.add_task("Warming up", total=pairs, completed=stats.pairs)
        with closing(play_pairs(duel, range(stats.pairs, pairs), jobs)) as results:
            for result in results:
                if file:
                    file.append(result)
                stats.add(result)
                bar.update(task, advance=1, description=_format_result(duel, stats.mean))
    return stats


def _format_result(duel: Duel, value: float) -> str:
    return f"{value:.1%}" if duel.matches else f"{value:+.3f}"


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
    return describe(duel) | {
        "pairs": stats.pairs,
        "interrupted": stats.pairs < asked,
        "mean": stats.mean,
        "standard_error": stats.standard_error,
        "interval": stats.interval,
        "times": _times(duel, stats),
    }


def _print_result(duel: Duel, stats: DuelStats, asked: int) -> None:
    say(f"{duel.game.title()}: {' against '.join(duel.names)}")
    say(rules_line(duel.rules))
    stopped = f" (stopped early, of {asked:,})" if stats.pairs < asked else ""
    played = "matches" if duel.matches else "deals"
    say(f"Pairs of {played}: {stats.pairs:,}{stopped}, seed {duel.seed}")
    ends = " to ".join(_format_result(duel, end) for end in stats.interval or ())
    spread = f"95% interval {ends}" if ends else "one pair gives no interval"
    unit = "of matches won" if duel.matches else "points a deal"
    say(f"{duel.names[0]}: {_format_result(duel, stats.mean)} {unit} ({spread})")
    for each in _times(duel, stats):
        say("  {bot}: {mean_ms:.2f} ms a move, {longest_ms:.2f} ms at most".format_map(each))
