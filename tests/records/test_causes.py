"""Every way in which a record can be bad has a code with data, and a message in the client."""

import json
import re

import pytest

import hayya
from hayya.record.model import cause_of
from tests.support.saved import BROKEN, CLEAN, FIELDS, changed
from tests.support.server import ROOT

LOCALES = ROOT / "web/src/i18n/locales"


def cause(saved):
    with pytest.raises(hayya.RecordError) as caught:
        hayya.loads(saved)
    return cause_of(caught.value)


@pytest.mark.parametrize("fault", BROKEN)
def test_the_client_can_word_every_fault(fault):
    found = cause(BROKEN[fault][0])
    messages = json.loads((LOCALES / "en/reviews.json").read_bytes())
    assert set(re.findall(r"{{(\w+)}}", messages[f"import.{found['reason']}"])) <= found.keys()


@pytest.mark.parametrize(
    "saved",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
        b"%PDF-1.4\n1 0 obj",
        b"PK\x03\x04\x14\0\0\0\x08\0\xb7",
        b"<!doctype html>",
        b'{"name": "Amel", "matches": []}',
    ],
)
def test_another_kind_of_file_is_told_that_it_is_no_record(saved):
    assert cause(saved) == {"reason": "not_a_record"}
    with pytest.raises(hayya.RecordError, match=r"is no record|not begin as a record"):
        hayya.loads(saved)


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        (CLEAN[:200], {"reason": "cut_short"}),
        ('{"format": 1,\n  oops}', {"reason": "syntax", "line": 2, "column": 3}),
        ('{"players": ["Léa"]}'.encode("latin-1"), {"reason": "encoding"}),
        (changed(game="poker"), {"reason": "value", "field": "game"}),
        (changed(dealer=9), {"reason": "value", "field": "dealer"}),
        (changed(decks=[FIELDS["decks"][0], ["7D"]]), {"reason": "deck", "deck": 2}),
        (changed(decks=FIELDS["decks"][:1]), {"reason": "deck", "deck": 2}),
        (changed(moves=["what"]), {"reason": "move", "number": 1, "rule": "must_cut"}),
    ],
    ids=lambda value: value["reason"] if isinstance(value, dict) else "",
)
def test_the_cause_says_where(saved, expected):
    assert cause(saved) == expected
