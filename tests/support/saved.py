"""Records as people save them, and as they break them."""

import json

from tests.support.golden import golden

CLEAN = golden("chkobba.json")
FIELDS = json.loads(CLEAN)
PROOF = {"version": 1, "commitment": "ab" * 32, "secret": "cd" * 32, "entropy": ["", "mint"]}


def changed(**fields):
    return json.dumps(FIELDS | fields)


TOLERATED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 with a mark": lambda text: text.encode("utf-16"),
    "utf-16-be with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: text.upper().replace("TRUE", "true").encode(),
    "suit symbols": lambda text: text.replace('D"', '♦"').encode(),
    "numbers with a point": lambda text: text.replace('"format": 1', '"format": 1.0').encode(),
    "unknown fields": lambda text: text.replace("{", '{"event": "Café cup",', 1).encode(),
}

# Each with words that its message must have.
BROKEN = {
    "empty": (" \n", "is empty"),
    "cut short": (CLEAN[:200], "not valid JSON at line 7, column"),
    "a picture": (b"\x89PNG\r\n\x1a\n", "is no record"),
    "an old encoding": ('{"players": ["Léa"]}'.encode("latin-1"), "save it as UTF-8"),
    "half a character": (CLEAN.encode("utf-16")[:-1], "not UTF-16 text"),
    "a list": ("[]", "is a JSON object"),
    "oversized": (CLEAN + " " * 2_000_000, "too large"),
    "deeply nested": ("[" * 100_000, "nested too deeply"),
    "an endless number": ('{"format": ' + "9" * 9999 + "}", "endless number"),
    "a field twice": (CLEAN.replace("{", '{"Dealer": 0,', 1), "gives 'dealer' twice"),
    "newer": (changed(format=2, moves={}), "upgrade Hayya"),
    "format 0": (changed(format=0), "no record format 0"),
    "format as text": (changed(format="1"), "format must be a whole number"),
    "a fraction": (changed(dealer=0.5), "dealer must be a whole number"),
    "infinity": (CLEAN.replace('"format": 1', '"format": 1e999'), "format must be a whole"),
    "unknown game": (changed(game="scopa"), "game must be chkobba or stovkahra"),
    "unknown rule": (changed(rules={"seed": 1}), "no option 'seed'"),
    "bad rule": (changed(rules={"target": [21]}), "target must be"),
    "rules as a list": (changed(rules=[2]), "rules must be an object"),
    "no such dealer": (changed(dealer=2), "dealer must be a whole number from 0 to 1"),
    "only a seed": (changed(decks=None, seed=3), "has no decks"),
    "no deck": (changed(decks=[]), "no deck 1"),
    "a deck too few": (changed(decks=FIELDS["decks"][:1]), "At move 37, "),
    "a short deck": (changed(decks=[FIELDS["decks"][0][:-1]]), "deck 1 must hold all 40"),
    "a flat deck": (changed(decks=FIELDS["decks"][0]), "deck 1 must be a list"),
    "moves as text": (changed(moves="keep"), "moves must be a list"),
    "a number for a move": (changed(moves=[7]), "At move 1, 7: 7 is not a move"),
    "an illegal move": (changed(moves=["keep", "keep"]), "At move 2, 'keep': There is no cut"),
    "a move after the end": (changed(moves=[*FIELDS["moves"], "7D"]), "The match is over"),
    "too few players": (changed(players=["Amel"]), "each of 2 seats"),
    "a number for a name": (changed(players=[{"name": 1}, {}]), "name must be text"),
    "a number for a time": (changed(started=0), "started must be text"),
    "unknown ending": (changed(moves=[], ending={"reason": "rain"}), "reason must be"),
    "no such team": (changed(moves=[], ending={"reason": "closed", "winner": 2}), "winner must"),
    "two endings": (changed(ending={"reason": "resigned", "winner": 0}), "finish the match"),
    "a short secret": (changed(proof=PROOF | {"secret": "cd"}), "64 hexadecimal digits"),
    "half a surrogate": (changed(proof=PROOF | {"entropy": ["\ud800"]}), "list of texts"),
    "still running": (changed(running=True, decks=[]), "again after the match"),
}
