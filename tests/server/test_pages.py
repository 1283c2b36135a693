"""Links as chat apps leave them, and the previews that those apps show."""

import html
import re
from urllib.parse import quote

import pytest

from tests.support.server import refusal

ID = "0123456789abcdef01234567"
BROWSER = {"accept": "text/html,*/*;q=0.8"}
PUNCTUATION = [
    ".",
    ").",
    "!!",
    "…",
    "،",
    "؟",
    "»",
    "_",
    "*",
    '">',
    "\u200f",
    " ",
    "\n",
    ".\n\n",
    "🙂",
]


def get(server, path, **headers):
    return server.spectator().http.get(path, headers=BROWSER | headers)


def preview(answer):
    tags = re.findall(r'property="og:(\w+)" content="([^"]*)"', answer.text)
    return {name: html.unescape(content) for name, content in tags}


@pytest.mark.parametrize(
    "link",
    [
        *(f"/t/{ID}", f"/review/{ID}", "/partner/AB23CD", "/join/AB23CD"),
        *(f"/tournaments/{ID}{page}" for page in ("", "/wall", "/print", "/partner/AB23CD")),
    ],
)
def test_a_link_with_an_id_survives_whatever_clings_to_it(server, link):
    for junk in [*PUNCTUATION, "See", "add", ".See you", "/)", "تعال", "\nSee you"]:
        assert get(server, link + quote(junk)).headers["location"] == link, junk
    assert get(server, link).status_code == 200
    assert get(server, f"{link}.?lang=fr").headers["location"] == f"{link}?lang=fr"


@pytest.mark.parametrize("link", ["/rules/chkobba", "/puzzles/chkobba/12", "/welcome"])
def test_any_other_link_survives_punctuation(server, link):
    for junk in PUNCTUATION:
        assert get(server, link + quote(junk)).headers["location"] == link, junk


@pytest.mark.parametrize(
    "path", ["/a.php", "/assets/gone.js", "/a%0Ab", "/api/nothing", "/a/b.c/d"]
)
def test_a_browser_gets_a_page_where_nothing_is(server, path):
    answer = get(server, path)
    assert (answer.status_code, 'id="app"' in answer.text) == (404, True)


def test_a_program_still_gets_json_from_the_api(server):
    assert refusal(server.spectator().http.get("/api/nothing")) == (404, "not_found")


def test_a_mended_link_stays_in_the_club(server):
    assert "location" not in get(server, f"{server.url}//elsewhere.").headers


@pytest.mark.parametrize(
    ("path", "browser_language", "title"),
    [
        (f"/t/{ID}", "", "Come to my card table"),
        (f"/t/{ID}?lang=fr).", "cs", "Venez jouer à ma table"),
        ("/partner/AB23CD?lang=ar", "", "لنلعب شريكين"),
        ("/welcome?lang=xx", "de, cs-CZ;q=0.8", "Máte pozvánku"),
        (f"/tournaments/{ID}?lang=fr", "", "Un tournoi de cartes"),
        ("/", "fry", "Pull up a chair."),
    ],
)
def test_a_preview_is_in_the_senders_language(server, path, browser_language, title):
    answer = get(server, path, **{"accept-language": browser_language})
    assert preview(answer)["title"] == title
    assert preview(answer)["description"]
    assert not re.search(rf"{ID}|AB23CD|\$", answer.text)


def test_a_previews_picture_has_a_whole_address(server):
    address = preview(get(server, f"/t/{ID}"))["image"]
    assert address == f"{server.url}/preview.jpg"
    picture = get(server, address)
    assert (picture.headers["content-type"], picture.content[:2]) == ("image/jpeg", b"\xff\xd8")
    # Chat apps leave out a large picture.
    assert len(picture.content) < 300_000
