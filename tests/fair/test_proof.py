"""The commitment, the entropy and `hayya verify`."""

import hashlib
import hmac
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from hayya.cli import app
from hayya.games.shuffle import RandomStream


@pytest.fixture(scope="module")
def played(server):
    """The commitment shown beforehand, and the record of a series with gathered packs."""
    guest = server.guest()
    commitment = guest.http.get("/api/me/commitment").json()["commitment"]
    seats = ["me"] + ["bot:greedy"] * 3
    table = guest.create("stovkahra", seats, rules={"matchsticks": 5}, entropy="نرد 1")
    assert table["commitment"] == commitment
    assert guest.http.get("/api/me/commitment").json()["commitment"] != commitment
    return commitment, guest.record(guest.play_out(table))


def verify(record, *options):
    return CliRunner().invoke(app, ["verify", "-", *options], input=json.dumps(record))


def test_a_finished_match_verifies_against_the_commitment_shown_beforehand(played):
    commitment, record = played
    assert record["proof"]["entropy"] == ["نرد 1", "", "", ""]
    assert verify(record).exit_code == 0
    result = verify(record, "--commitment", commitment.upper(), "--json")
    assert (result.exit_code, json.loads(result.stdout)["decks"]) == (0, len(record["decks"]))
    assert verify(record, "--commitment", "0" * 64).exit_code == 1


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"secret": "0" * 64}, "does not fit the commitment"),
        ({"entropy": ["other", "", "", ""]}, "the secret and entropy give"),
        ({"entropy": ["", "نرد 1", "", ""]}, "the secret and entropy give"),
        ({"entropy": []}, "each seat"),
        ({"version": 2}, "version"),
    ],
)
def test_a_changed_proof_fails(played, change, problem):
    record = played[1] | {"proof": played[1]["proof"] | change}
    result = verify(record, "--json")
    assert (result.exit_code, json.loads(result.stdout)["valid"]) == (1, False)
    assert problem in json.loads(result.stdout)["problem"]


def test_a_changed_deck_fails_even_when_the_moves_still_replay(played):
    *earlier, last = played[1]["decks"]
    result = verify(played[1] | {"decks": [*earlier, [last[1], last[0], *last[2:]]]})
    assert result.exit_code == 1
    assert f"Deck {len(earlier) + 1} is not" in result.stderr


def test_a_record_without_a_proof_fails(played):
    result = verify(played[1] | {"proof": None})
    assert (result.exit_code, "no proof" in result.stderr) == (1, True)


def test_the_deal_follows_the_documented_procedure(played):
    """Written from docs/fair-deals.md alone."""
    commitment, record = played
    secret = bytes.fromhex(record["proof"]["secret"])
    assert hashlib.sha256(secret).hexdigest() == commitment
    hashes = [hashlib.sha256(text.encode()).digest() for text in record["proof"]["entropy"]]
    key = hmac.digest(secret, b"hayya/1" + b"".join(hashes), "sha256")

    def words(label):
        stream = b"".join(hmac.digest(key, f"{label}:{n}".encode(), "sha256") for n in range(9))
        return (int.from_bytes(stream[at : at + 4]) for at in range(0, len(stream), 4))

    def below(n, words):
        return next(word for word in words if word < 2**32 - 2**32 % n) % n

    def shuffled(items, words):
        for i in reversed(range(1, len(items))):
            j = below(i + 1, words)
            items[i], items[j] = items[j], items[i]
        return items

    assert record["dealer"] == below(4, words("dealer"))
    pack = [rank + suit for suit in "CDHS" for rank in "789TJQKA"]
    assert record["decks"][0] == shuffled(pack, words("deck:0"))
    # A deal that is played out and followed by the next one's declarations was gathered.
    games = " ".join(record["moves"]).split(" add ")
    number = 0
    for game in games:
        cards = [move for move in game.split() if len(move) == 2]
        deals = game.split().count("pass")
        if len(cards) >= 32 and deals > 4:
            draws = words(f"deck:{number + 1}")
            tricks = shuffled(
                [shuffled(cards[at : at + 4], draws) for at in range(0, 32, 4)], draws
            )
            joined, cut = [card for trick in tricks for card in trick], 1 + below(31, draws)
            assert record["decks"][number + 1] == joined[cut:] + joined[:cut]
            return
        number += 1 + (len(cards) == 32 and game.endswith("enough"))
    pytest.skip("Every game of this series ended in its first deal.")


def test_a_draw_skips_the_words_that_would_bias_it():
    bound = 3 * 2**30
    draws = RandomStream(b"key", "label")
    thirds = Counter(draws.below(bound) // 2**30 for _ in range(3000))
    # Plain remainders would put half of them in the first third.
    assert all(900 < count < 1100 for count in thirds.values())
