"""Makes the puzzles that the client ships.

    python -m training.puzzles mine DIR    # write candidates into DIR, as they are found
    python -m training.puzzles pack DIR    # choose among them, and number them
    python -m training.puzzles explain     # write the coach's reasons again, after they change
    python -m training.puzzles trim        # shorten judged lines, after the search changes
    python -m training.puzzles report      # count themes, and measure a blind guesser
    python -m training.puzzles verify      # prove or judge every puzzle again

`pack` keeps every puzzle that has a number, and adds new ones after them.
"""

import argparse
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from hayya.coach.learning.puzzle import Puzzle, state_of
from hayya.games import GAMES
from training.puzzles import packs
from training.puzzles.judged import confirm
from training.puzzles.lines import greedy_misses, guess_chance, turns_with_a_choice
from training.puzzles.mining import SOURCES, mine
from training.puzzles.verifying import check_lines, check_verdicts


def mine_all(folder: Path, games: list[str], seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in (name for name, source in SOURCES.items() if source.game in games):
        started = time.process_time()
        with (folder / f"{name}.jsonl").open("wb", buffering=0) as file:
            for puzzle in mine(name, seed):
                file.write(packs.CODEC.dump_json(puzzle, exclude_defaults=True) + b"\n")
        print(f"{name}: {time.process_time() - started:.0f} s of processor time", flush=True)


def pack(folder: Path, game: str, seed: int) -> None:
    numbered = packs.read(game) or list(packs.released(game))
    decks, chosen = {each.position.deck for each in numbered}, []
    for name in (name for name, source in SOURCES.items() if source.game == game):
        lines = (folder / f"{name}.jsonl").read_bytes().splitlines()
        found = [packs.explained(game, packs.CODEC.validate_json(line)) for line in lines]
        # A judged puzzle needs more to say for itself than the search's margin.
        found = [each for each in found if each.goal != "best" or each.turn.wrong[0].reasons]
        found.sort(key=lambda each: guess_chance(each.turn))
        chosen += [each for each in found[: SOURCES[name].kept] if each.position.deck not in decks]
    Random(seed).shuffle(chosen)
    packs.write(game, numbered + chosen)


def trimmed(game: str, puzzle: Puzzle, random: Random) -> Puzzle:
    """Ends a judged line before a turn that the search no longer agrees with."""
    if puzzle.goal != "best":
        return puzzle
    try:
        check_verdicts(game, puzzle, random)
    except AssertionError:
        # If the first turn fails, the puzzle stays as it is, and `verify` reports it.
        if turn := confirm(state_of(game, puzzle.position), puzzle.turn, random, first=False):
            return packs.explained(game, replace(puzzle, turn=turn))
    return puzzle


def trim(game: str, seed: int) -> None:
    numbered = enumerate(packs.read(game), 1)
    packs.write(game, [trimmed(game, it, Random(f"{seed} verify {at}")) for at, it in numbered])


def report(game: str) -> None:
    puzzles, index = packs.read(game), packs.read_index(game)
    groups = {"all": puzzles, "1 to 120": puzzles[:120]}
    for puzzle, (_, grade, is_proven, _) in zip(puzzles, index, strict=True):
        for name in (grade, "proven" if is_proven else "judged"):
            groups.setdefault(name, []).append(puzzle)
    print(f"\n| {game} | Puzzles | Blind guesser | `greedy` | Choices in the main line |")
    for name, some in groups.items():
        guesser = fmean(guess_chance(each.turn) for each in some)
        greedy = fmean(not greedy_misses(game, each) for each in some)
        choices = fmean(turns_with_a_choice(each.turn) for each in some)
        print(f"| {name} | {len(some)} | {guesser:.1%} | {greedy:.0%} | {choices:.1f} |")
    print(dict(Counter(theme for *_, themes in index for theme in themes).most_common()))


def verify(game: str, seed: int) -> int:
    """Returns how many failed."""
    failed = 0
    for number, puzzle in enumerate(packs.read(game), 1):
        try:
            check_lines(game, puzzle)
            check_verdicts(game, puzzle, Random(f"{seed} verify {number}"))
        except AssertionError:
            failed += 1
            print(f"{game} {number} ({puzzle.goal}) fails", flush=True)
    print(f"{game}: {failed} of {len(packs.read(game))} fail", flush=True)
    return failed


def main() -> None:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("command", choices=["mine", "pack", "explain", "trim", "report", "verify"])
    parser.add_argument("folder", metavar="DIR", type=Path, nargs="?")
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = [arguments.game] if arguments.game else list(GAMES)
    if arguments.command in ("mine", "pack") and arguments.folder is None:
        parser.error(f"{arguments.command} needs DIR")
    if arguments.command == "mine":
        return mine_all(arguments.folder, games, arguments.seed)
    if arguments.command == "verify":
        sys.exit(sum(verify(game, arguments.seed) for game in games) > 0)
    for game in games:
        if arguments.command == "pack":
            pack(arguments.folder, game, arguments.seed)
        elif arguments.command == "explain":
            packs.write(game, [packs.explained(game, each) for each in packs.read(game)])
        elif arguments.command == "trim":
            trim(game, arguments.seed)
        else:
            report(game)
    return None


if __name__ == "__main__":
    main()
