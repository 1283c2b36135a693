"""The files that commands write, and the batched environment's actions."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import hayya
from tests.support.filled import write

# Baselines only, whose play does not change.
TERMINAL_GAMES = {
    "chkobba": "--level greedy --seat 1 --rule target=5 --rule cut_keep=true",
    "stovkahra": "--level random --partner greedy --seat 2 --rule when_void=overtrump",
}
DUEL = "chkobba greedy+random greedy --rule players=4 --seed 5 --jobs 1"


def _written_by(words, typed=""):
    """The file that this command writes. Its name is the command's last argument."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "out"
        command = [sys.executable, "-m", "hayya", *words.split(), file]
        subprocess.run(command, input=typed, text=True, capture_output=True, check=True)
        return file.read_text(encoding="utf-8")


def write_terminal_games(version):
    for game, options in TERMINAL_GAMES.items():
        saved = _written_by(f"play {game} {options} --seed 1 --save", "1\n" * 5)
        write(f"terminal-{version}-{game}.json", saved)


def write_arena_results(version):
    write(f"arena-{version}.jsonl", _written_by(f"arena {DUEL} --pairs 2 --out"))


def _random_deal(game, seed, **options):
    """Its record, and the legal actions before each move. It prefers to lay, for full tables."""
    match, rng, actions = hayya.new_match(game, seed=seed, **options), random.Random(seed), []
    while match.deal_number == 1 and match.winner is None:
        actions.append(hayya.vector.actions_of(match.view(match.to_move)))
        moves = list(actions[-1].values())
        match = match.play(rng.choice([each for each in moves if ":" not in each] or moves))
    return {"record": json.loads(hayya.dumps(match)), "actions": actions}


def write_vector_actions(version):
    """Of many deals, the few that together show the most actions."""
    kept = []
    for game, options in {
        "chkobba": {"cut_keep": True},
        "stovkahra": {"combinations": "sumice"},
    }.items():
        deals, seen = [_random_deal(game, seed, **options) for seed in range(2000)], set()
        for _ in range(12):
            best = max(deals, key=lambda deal: len(set().union(*deal["actions"]) - seen))
            if new := set().union(*best["actions"]) - seen:
                kept.append(best)
                seen |= new
    write(f"vector-{version}.jsonl", "".join(json.dumps(deal) + "\n" for deal in kept))
