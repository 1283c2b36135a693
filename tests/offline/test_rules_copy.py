"""The browser's rules against the Python's, move for move.

Python plays seeded matches, and web/node/replay.js plays the same moves. Both write down what they
see as JSON, and the checksums are compared.
"""

import re
from dataclasses import asdict
from itertools import product
from pathlib import Path
from random import Random
from zlib import crc32

import msgspec
import pytest

import hayya.games
from hayya.games import GAMES
from hayya.games.errors import BadOption, IllegalMove, reason_of
from hayya.games.match import last_move, new_match, new_sheet, read_rules, rewound, start
from hayya.games.stovkahra.deductions import gone, ruled_out
from hayya.games.stovkahra.rules import in_order
from hayya.record import model, proof
from tools.node_program import NodeProgram, bundle

MOVES_A_GAME = 50_000
OPTIONS = {
    "chkobba": {
        "players": [2, 4],
        "target": [1, 11, 21, 31, 101],
        "margin": [1, 2],
        "cut_keep": [False, True],
    },
    "stovkahra": {
        "matchsticks": [0, 1, 3, 10, 20],
        "combinations": ["club", "sumice"],
        "when_void": ["trump", "overtrump", "free"],
        "shuffle": ["game", "deal"],
    },
}
WORDS = ["keep", "table", "pass", "enough", "add", "subtract", "", "7X", "10 ♦\ufe0f", "x" * 201]


@pytest.fixture(scope="module")
def browser_rules(tmp_path_factory):
    program = NodeProgram(bundle("replay", tmp_path_factory.mktemp("replay")))
    yield program
    program.close()


def doubtful_move(match, random):
    """Text that is close to a move, and is usually refused."""
    view, cards = match.view(match.to_move or 0), GAMES[match.game].cards
    card, kind = random.choice(view.hand or cards), random.randrange(6)
    if kind == 0:
        return random.choice(WORDS)
    if kind == 1:
        return random.choice(cards)
    if kind == 2:
        return " ".join(random.choice(view.moves or cards).lower()).replace("d", "♦", 1)
    if match.game == "chkobba" and kind > 3:
        takes = random.choices([*view.table, *view.table, card], k=random.randint(1, 3))
        return f"{card}:{'+'.join(takes)}"
    if match.game == "stovkahra" and view.phase == "declare":
        return f"declare:{random.choice('23334')}{card[0]}"
    return "subtract" if view.phase == "settle" else card


def choose(match, random):
    moves = match.legal_moves()
    if "enough" not in moves:
        return random.choice(moves)
    is_true = match.scores[match.to_move % 2] >= 100
    if random.random() < (0.1 if is_true else 0.002):
        return "enough"
    return random.choice(moves[:-1])


def attempt(match, text):
    try:
        return last_move(match.play(text))
    except IllegalMove as error:
        return reason_of(error)


def begin(script):
    if not script["secret"]:
        return new_match(script["game"], seed=script["seed"], **script["rules"])
    game, shuffler = GAMES[script["game"]], proof.mix(script["secret"], script["entropy"])
    rules = read_rules(game, script["rules"])
    return start(game, rules, shuffler.dealer(rules.players), shuffler)


def summarize(match, script):
    secret, details = script["secret"], script["details"]
    ending = details.get("ending")
    record = model.Record(
        match,
        players=tuple(model.Player(**each) for each in details.get("players", ())) or None,
        started=details.get("started"),
        finished=details.get("finished"),
        ending=ending and model.Ending(**ending),
        proof=secret
        and proof.Proof(proof.VERSION, proof.commit(secret), secret, script["entropy"]),
        assisted=details.get("assisted", False),
        events=tuple(model.Event(**each) for each in details.get("events", ())),
        move_times=details.get("moveTimes"),
    )
    view, deduced = rewound(match, script["rewind"]).view(0), []
    if match.game == "stovkahra":
        deduced = [gone(view), [in_order(ruled_out(view, seat)) for seat in range(4)]]
    return [model.write_record(record), model.write_running(record), view, deduced]


def record_details(match):
    moves, resigned = len(match.moves), match.winner is None
    return {
        "players": [{"name": 'ليلى "L",\n', "bot": None}]
        + [{"name": None, "bot": "casual"}] * (match.rules.players - 1),
        "started": "2026-01-02T03:04:05+00:00",
        "finished": "2026-01-02T03:24:05+00:00",
        "ending": {"reason": "resigned", "winner": 1, "seat": 0} if resigned else None,
        "assisted": True,
        "events": [{"kind": "resigned", "seat": 0, "move": moves, "time": 1.5}] * resigned,
        "moveTimes": [None] + [0.5 + move for move in range(moves - 1)],
    }


def play(game, rules, seed):
    """A random match as a script for the browser's rules, and Python's transcript of it."""
    random, seats = Random(f"{game} {seed}"), rules.get("players", 4)
    script = {"game": game, "rules": rules, "seed": seed, "turns": []}
    script["secret"] = random.choice([None, random.randbytes(32).hex()])
    script["entropy"] = ["هيّا", "", "b", ""][:seats]
    match, transcript = begin(script), []
    # Half of the matches are cut short, so that long ones do not use up the moves.
    limit, move = random.choice([random.randint(1, 300), 3000]), None
    while move != "":
        goes_on = match.to_move is not None and len(transcript) < limit
        move, texts = choose(match, random) if goes_on else "", [doubtful_move(match, random)]
        after = match.play(move) if move else match
        views = [match.view(seat) for seat in (None, *range(seats))]
        seen = [match.legal_moves(), match.matchsticks, views, [attempt(match, texts[0])]]
        transcript.append([*seen, new_sheet(match, after), GAMES[game].keeps_turn(move)])
        script["turns"].append([move, texts])
        match = after
    script["rewind"] = random.randrange(len(match.moves))
    script["details"] = random.choice([{}, record_details(match)])
    return script, [*transcript, summarize(match, script)]


def refusal_codes(game):
    folder = Path(hayya.games.__file__).parent
    source = "".join(
        file.read_text() for file in [folder / "match.py", *folder.glob(f"{game}/*.py")]
    )
    return set(re.findall(r'(?:illegal|Reason)\(\s*"(\w+)"', source))


def compare(browser_rules, game, moves):
    """Plays every combination of options, and at least so many moves. Returns the refusals met."""
    options = OPTIONS[game]
    combinations = [dict(zip(options, each, strict=True)) for each in product(*options.values())]
    Random(0).shuffle(combinations)
    seed, played, codes = 0, 0, set()
    while played < moves or seed < len(combinations):
        script, transcript = play(game, combinations[seed % len(combinations)], seed)
        written = list(map(msgspec.json.encode, transcript))
        if browser_rules.ask(script) != list(map(crc32, written)):
            theirs = browser_rules.ask(script | {"full": True})
            for number, (ours, its) in enumerate(zip(written, theirs, strict=False)):
                assert its == msgspec.json.decode(ours), f"seed {seed}, after {number} moves"
            pytest.fail(f"Seed {seed}: the values are equal, but their fields' order is not.")
        played += len(script["turns"]) - 1
        codes |= {getattr(entry[3][0], "code", None) for entry in transcript[:-1]} - {None}
        seed += 1
    return codes


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_both_copies_of_the_rules_agree(browser_rules, game):
    assert list(OPTIONS[game]) == list(asdict(GAMES[game].rules()))
    assert compare(browser_rules, game, MOVES_A_GAME) == refusal_codes(game)


@pytest.mark.parametrize("game", GAMES)
def test_both_copies_take_the_same_options_and_defaults(browser_rules, game):
    texts = [value for each in OPTIONS["stovkahra"].values() for value in each[:3]]
    values = [*range(-1, 5), 20, 21, 101, 102, 1.5, True, False, None, "2", *texts]
    tried = [{name: value} for name in [*OPTIONS[game], "jokers"] for value in values]
    for rules in [{}, *tried]:
        script = {"game": game, "rules": rules, "seed": 0, "turns": [], "rewind": 0, "full": True}
        (answer,) = browser_rules.ask(script)
        try:
            expected = new_match(game, seed=0, **rules).view(0).to_dict()
        except BadOption:
            assert answer == "BadOption", rules
        else:
            assert answer[2] == expected
