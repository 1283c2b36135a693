"""Play Master against an opponent and, on the same deals, Master without one of its parts."""

import argparse
from statistics import fmean, stdev

from benchmarks.ablations.deals import Setting, play_pair
from benchmarks.ablations.parts import PARTS
from hayya.bots import NAMES, strategy, warm
from hayya.games import GAMES
from hayya.games.match import read_rules


def summary(values: list[float]) -> str:
    return f"{fmean(values):+.4f} ± {1.96 * stdev(values) / len(values) ** 0.5:.4f}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.ablations", description=__doc__)
    parser.add_argument("game", choices=PARTS)
    parser.add_argument("opponent", choices=NAMES)
    parser.add_argument("--part", choices=[part for parts in PARTS.values() for part in parts])
    parser.add_argument("--players", type=int, choices=[2, 4], help="of Chkobba")
    parser.add_argument("--pairs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    game, part = asked.game, asked.part
    if part and part not in PARTS[game]:
        parser.error(f"the parts of {game}'s Master are {', '.join(PARTS[game])}")
    if asked.pairs < 2:
        parser.error("an interval needs at least two pairs")
    options = {"players": asked.players, "cut_keep": part == "cut"}
    rules = read_rules(GAMES[game], {name: value for name, value in options.items() if value})
    for_match = bool(part) and part.startswith("match-play")
    setting = Setting(game, rules, strategy(game, asked.opponent), for_match)
    candidates = PARTS[game][part] if part else [strategy(game, "master")]
    warm(game)
    pairs = [play_pair(setting, candidates, f"{asked.seed} {at}") for at in range(asked.pairs)]
    print("Chance of the match, above one half" if for_match else "Lead in points a deal")
    print("Whole:           ", summary([pair[0] for pair in pairs]))
    if part:
        print("Without the part:", summary([without for _, without in pairs]))
        print("The part earns:  ", summary([whole - without for whole, without in pairs]))


if __name__ == "__main__":
    main()
