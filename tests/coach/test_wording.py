import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hayya.coach.wording import WORDING, percent, reason

ROOT = Path(__file__).parents[2]


def slots(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", ["en", "fr", "ar", "cs"])
def test_the_client_words_every_reason_with_its_data(language):
    text = (ROOT / "web/src/i18n/locales" / language / "coach.json").read_text(encoding="utf-8")
    worded = {}
    for key, message in json.loads(text).items():
        if found := re.fullmatch(r"reason\.(\w+?)(_(zero|one|two|few|many|other))?", key):
            worded.setdefault(found[1], set()).update(slots(message))
    assert worded == {code: slots(message) for code, message in WORDING.items()}


def test_a_suit_is_a_letter_in_the_data_and_a_name_in_the_message():
    said = reason("makes_void", suit="H")
    assert said.data == {"suit": "H"}
    assert "hearts" in said.message


def test_only_a_certainty_is_0_or_100_percent():
    assert list(map(percent, [0, 0.001, 0.5, 0.999, 1])) == [0, 1, 50, 99, 100]


def test_importing_hints_and_reviews_loads_no_numba():
    program = "import sys, hayya.coach.hints, hayya.coach.review; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
