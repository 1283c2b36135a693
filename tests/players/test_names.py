"""Nobody can pass for a computer player, or for someone else at their table."""

import json
import re

import pytest

from hayya.club.core.names import distinct_name, is_reserved, shown_name
from hayya.club.core.player import Player
from tests.support.server import ROOT, refusal, running


@pytest.mark.parametrize("name", ["\u2065", "\u3164\u200b", "\u2800", "\U000e0041", "\u0301"])
def test_a_name_must_draw_something(server, name):
    assert refusal(server.spectator().http.post("/api/guests", json={"name": name})) == (
        422,
        "bad_name",
    )


@pytest.mark.parametrize(
    "name",
    [
        "Master",
        "master 2",
        "\u041c\u0430ster",
        "Mas\u200bter",
        "CasuaI",
        "FORMER PLAYER",
        "Maitre",
        "معلم",
    ],
)
def test_the_clubs_own_names_are_refused_in_any_disguise(server, name):
    assert refusal(server.guest().http.patch("/api/me", json={"name": name})) == (
        422,
        "reserved_name",
    )


def test_every_name_that_the_page_gives_a_computer_or_a_former_player_is_reserved():
    keys = re.compile(r"bot\.\w+|\w+\.former|(table|seat)\.computer")
    names = [
        text
        for file in (ROOT / "web/src/i18n/locales").glob("*/*.json")
        for key, text in json.loads(file.read_text(encoding="utf-8")).items()
        if keys.fullmatch(key) and "{{" not in text
    ]
    assert len(names) >= 32
    assert [name for name in names if not is_reserved(name)] == []


def test_other_names_and_a_programs_are_left_alone():
    assert not any(
        map(is_reserved, ["Masterson", "Master Ali", "Amel 2", "معلمة", "7", "Guest 1234"])
    )
    assert distinct_name("Amal", ["Amel", "أمل"]) == "Amal"
    assert shown_name(Player("a", "Master", program=True)) == "Master"
    # Someone who took the name before it was reserved.
    assert shown_name(Player("a", "Master")).startswith("Guest ")


def test_names_that_look_alike_are_numbered_at_a_table(server):
    guests = [server.guest(name) for name in ("Amel", "Am\u200bel", "\u0410meI", "Sami")]
    table = guests[0].create("stovkahra", ["me", "open", "open", "open"])
    for guest in guests[1:]:
        guest.do(table, "join")
    guests[3].http.patch("/api/me", json={"name": "amel"})
    table = guests[1].do(table, "chat", phrase="hello")
    names = ["Amel", "Am\u200bel (2)", "\u0410meI (3)", "amel (4)"]
    assert [seat["name"] for seat in table["seats"]] == names
    assert table["chat"][0]["name"] == names[1]


@pytest.mark.slow
def test_two_clubs_on_one_host_keep_their_guests_and_a_released_cookie_works(server, tmp_path):
    with running(tmp_path) as second:
        old, browser = server.guest("Old"), server.spectator().http
        browser.cookies.set("hayya", old.token, "127.0.0.1")

        def name_at(club):
            return (browser.get(f"{club.url}/api/me").json()["player"] or {}).get("name")

        browser.post(f"{second.url}/api/guests", json={"name": "New"})
        for _ in range(2):
            assert (name_at(server), name_at(second)) == ("Old", "New")
        # It is all that a club reads after a backup from 1.0.0 has been restored.
        assert browser.cookies["hayya"] == old.token
        browser.post("/api/guests", json={"name": "Newer"})
        assert "hayya" not in browser.cookies
        assert (name_at(server), name_at(second)) == ("Newer", "New")
