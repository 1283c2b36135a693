"""Whatever is listed here must work in every later release, so a new name is a decision."""

import re

import hayya
from hayya.games.errors import illegal
from tests.support.filled import RELEASED
from tests.support.server import ROOT
from tools.openapi import VERSION


def public(thing):
    return " ".join(name for name in dir(thing) if not name.startswith("_"))


def test_the_public_names():
    assert " ".join(hayya.__all__) == (
        "BadOption Bot IllegalMove Match RecordError View bot dumps loads new_match sample"
    )
    assert public(hayya.new_match("chkobba")) == (
        "deal_number first_dealer game legal_moves matchsticks moves play rules scores to_move"
        " view winner"
    )
    assert public(hayya.bot("master")) == "choose values"
    assert public(hayya.bot("expert")) == "choose"
    assert " ".join(hayya.vector.__all__) == "ACTIONS_VERSION Step VectorEnv actions_of"
    assert set(public(illegal("", "")).split()) - set(dir(ValueError)) == {"code"}


def test_the_version_is_the_changelogs_latest_and_each_release_left_a_filled_club():
    releases = re.findall(r"(?m)^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))
    assert releases[0] == VERSION
    assert [each for each in releases if not (RELEASED / f"club-{each}.sql").exists()] == []
