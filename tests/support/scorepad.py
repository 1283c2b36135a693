"""Seeded matches as a score pad's user would enter them, with the scores that the rules gave.

`python -m tests.support.scorepad` writes them for the client's tests.
"""

import json
import random
from dataclasses import asdict
from pathlib import Path

import hayya

FILE = Path(__file__).parents[2] / "web/src/scorepad/matches.jsonl"
OPTIONS = [
    ("chkobba", {"target": 11, "margin": 2}),
    ("chkobba", {"players": 4, "cut_keep": True}),
    ("chkobba", {"target": 1, "margin": 2}),
    ("chkobba", {"target": 3}),
    ("stovkahra", {"when_void": "free"}),
    ("stovkahra", {"combinations": "sumice", "when_void": "overtrump"}),
    ("stovkahra", {"matchsticks": 3, "shuffle": "deal"}),
    ("stovkahra", {"matchsticks": 4, "combinations": "sumice"}),
]


def stovkahra_deal(last, view):
    """From the views before and after the move that ended the deal."""
    sheet, tricks = view.last_sheet, list(last.tricks)
    if sheet.last_trick and sheet.last_trick not in tricks:
        tricks.append(sheet.last_trick)
    by_seven = {number: each.winner % 2 for number, each in enumerate(tricks, 1) if each.by_seven}
    middle = [team for number, team in by_seven.items() if 1 < number < 8]
    caller = sheet.outcome and sheet.outcome.caller
    return {
        "caller": None if caller is None else caller % 2,
        "cards": [sum(seat.card_points for seat in sheet.seats[team::2]) for team in (0, 1)],
        "declared": {
            each.rank: [None, each.count] if each.seat % 2 else [each.count, None]
            for seat in sheet.seats
            for each in seat.declarations
        },
        "firstSeven": by_seven.get(1),
        "sevens": [middle.count(0), middle.count(1)],
        "last": tricks[7].winner % 2 if len(tricks) == 8 else None,
        "lastSeven": 8 in by_seven,
        "firstToHundred": view.first_to_hundred
        if last.first_to_hundred is None
        else last.first_to_hundred,
        "settle": sheet.outcome and sheet.outcome.settled,
    }


def choose(match, rng):
    moves = match.legal_moves()
    chance = 0.05 if match.scores[match.to_move % 2] >= 100 else 0.003
    if "enough" in moves and rng.random() < chance:
        return "enough"
    declarations = [move for move in moves if move.startswith("declare")]
    return rng.choice(declarations or [move for move in moves if move != "enough"])


def played(game, options, seed):
    match, rng = hayya.new_match(game, seed=seed, **options), random.Random(seed)
    deals, sheets = [], []
    while match.winner is None:
        last, match = match.view(None), match.play(choose(match, rng))
        if match.winner is None and match.deal_number == last.deal_number:
            continue
        view = match.view(None)
        sheet, outcome = view.last_sheet, None
        if game == "chkobba":
            deals.append(asdict(sheet.tally))
        else:
            deals.append(stovkahra_deal(last, view))
            if sheet.outcome:
                outcome = {"winner": sheet.outcome.winner, "earned": sheet.outcome.earned}
        sheets.append([sheet.points, sheet.scores, outcome])
    scores = match.matchsticks if options.get("matchsticks") else match.scores
    result = {"scores": scores, "winner": match.winner}
    return {"game": game, "rules": options, "deals": deals, "sheets": sheets, "result": result}


def text():
    matches = [played(*OPTIONS[seed % len(OPTIONS)], seed) for seed in range(48)]
    return "".join(json.dumps(match, separators=(",", ":")) + "\n" for match in matches)


if __name__ == "__main__":
    FILE.write_text(text())
