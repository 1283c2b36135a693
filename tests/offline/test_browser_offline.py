"""The cached club in a real browser, with its server stopped, hanging or upgraded."""

import json
import re
import shutil
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

import hayya
from hayya.server.pages import CLIENT
from hayya.server.static_site import site_files, write_site
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import OVERFLOW, assert_layout
from tests.support.browser.offline import (
    await_cache,
    choose_setup,
    next_release,
    play_locally,
    static_host,
    tap_play,
)
from tests.support.browser.pages import button
from tests.support.browser.plugin import BROWSER
from tests.support.browser.table import cards, expect_my_turn
from tests.support.server import running, until

LOCAL_TABLE = re.compile(r"/t/local\w+$")
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
# Resolves to the state in which the installation of the server's release ends.
CHECK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  return new Promise((resolve) => {
    registration.onupdatefound = () => {
      registration.installing.onstatechange = ({ target }) => resolve(target.state);
    };
    document.dispatchEvent(new Event("visibilitychange"));
  });
}"""


@contextmanager
def started_browser(browser, profile, server):
    """A browser process of its own, which keeps its storage when it is closed."""
    errors = []
    with browser.browser_type.launch_persistent_context(
        profile,
        executable_path=BROWSER,
        args=["--disable-gpu"],
        base_url=server.url,
        viewport={"width": 360, "height": 640},
        reduced_motion="reduce",
        locale="en-GB",
    ) as context:
        context.on("weberror", lambda error: errors.append(str(error.error)))
        yield context.new_page()
    assert errors == []


def position(page):
    expect_my_turn(page)
    return cards(page, ".hand"), sorted(cards(page, ".felt"))


def downloaded_record(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    return download.value.path().read_text(encoding="utf-8")


def test_both_games_are_played_with_no_server_and_then_join_the_history(
    browser, own_server, tmp_path
):
    with started_browser(browser, tmp_path / "profile", own_server) as page:
        page.goto("/")
        await_cache(page)
        assert [url for url in page.evaluate(CACHED) if "/api/" in url] == []
        choose_setup(page, "chkobba", bot="beginner", rules={"target": 5})
        choose_setup(page, "stovkahra", bot="beginner")
        own_server.kill()
        page.goto("/")
        expect(page.get_by_text("No connection.")).to_be_visible()
        tap_play(page, "chkobba")
        expect(page).to_have_url(LOCAL_TABLE)
        play_locally(page, 3)
        before = position(page)

    with started_browser(browser, tmp_path / "profile", own_server) as page:
        page.goto("/")
        expect(page.locator(".resume")).to_contain_text("On this device")
        assert page.evaluate(OVERFLOW) == {"across": 0, "down": 0}
        assert_accessible(page)
        page.locator(".resume").click()
        assert position(page) == before
        assert_layout(page)

        other = page.context.new_page()
        other.goto(page.url)
        play_locally(other, 1)
        after = position(other)
        expect(page.locator(".hand .card")).to_have_count(len(after[0]))
        assert position(page) == after != before
        other.close()
        page.locator(".take-back").click()
        expect(page.locator(".hand .card")).to_have_count(len(before[0]))
        assert position(page) == before
        page.locator(".hint-button").click()
        expect(page.locator(".hint li").first).to_be_visible()

        play_locally(page)
        expect(page.locator(".fair")).to_have_attribute("data-outcome", "consistent")
        records = {"chkobba": downloaded_record(page)}
        page.get_by_role("link", name="Review").click()
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")

        page.goto("/")
        expect(page.locator(".resume")).to_have_count(0)
        tap_play(page, "stovkahra")
        play_locally(page)
        records["stovkahra"] = downloaded_record(page)
        finished = page.url

        for path in ("/leaderboard", "/tournaments", "/account", "/history"):
            page.goto(path)
            expect(page.get_by_role("alert").first).to_contain_text("cannot be reached")
            expect(page.get_by_role("link", name="Score pad")).to_be_visible()
        expect(page.locator(".waiting-matches li")).to_have_count(2)
        assert_accessible(page)

        own_server.start()
        expect(page.locator(".history > ul li")).to_have_count(2, timeout=30_000)
        expect(page.locator(".history").get_by_text("Played offline")).to_have_count(2)
        for row in page.request.get("/api/me/history").json()["tables"]:
            played = json.loads(records[row["game"]])
            assert page.request.get(f"/api/tables/{row['id']}/record").json() == played
            assert hayya.loads(records[row["game"]]).winner == row["winner"] is not None
            assert (row["rated"], row["assisted"]) == (None, row["game"] == "chkobba")
        page.goto(finished)
        page.get_by_role("link", name="Review").click()
        expect(page).to_have_url(re.compile(r"/review/[0-9a-f]{24}"))
        expect(page.locator(".board")).to_be_visible()


def test_a_hanging_club_is_played_around_and_a_release_waits_for_the_match(tmp_path, open_page):
    client = shutil.copytree(CLIENT, tmp_path / "client")

    def new_script(page):
        return page.locator("script[type=module][src^='/assets/new-']")

    with running(tmp_path, env={"HAYYA_CLIENT_DIR": str(client)}) as server:
        page = open_page(server, service_workers="allow")
        page.goto("/")
        await_cache(page)
        choose_setup(page, "chkobba", bot="master")
        tap_play(page, "chkobba")
        at_club = page.url
        page.goto(f"{at_club}).")
        expect(page).to_have_url(at_club)

        server.process.send_signal(signal.SIGSTOP)
        page.goto("/")
        tap_play(page, "chkobba")
        expect(page).to_have_url(LOCAL_TABLE)
        expect(page.locator(".board")).to_contain_text("Above Expert")
        other = page.context.new_page()
        other.goto(at_club)
        expect(other.get_by_text("This match is at the club")).to_be_visible()
        other.goto("/pad")
        server.process.send_signal(signal.SIGCONT)

        next_release(client)
        missing = next(client.glob("assets/new-transport-*.js"))
        contents = missing.read_bytes()
        missing.unlink()
        assert other.evaluate(CHECK_FOR_RELEASE) == "redundant"
        missing.write_bytes(contents)
        # The server lists its files again when this one changes.
        (client / "index.html").touch()
        assert other.evaluate(CHECK_FOR_RELEASE) == "installed"
        other.reload()
        expect(other.locator("main")).to_be_visible()
        play_locally(page, 1)
        expect(new_script(page)).to_have_count(0)
        expect(new_script(other)).to_have_count(0)
        assert len(page.request.get("/api/me").json()["tables"]) == 1

        server.kill()
        button(page, "Menu and house rules").click()
        button(page, "Resign").click()
        button(page.get_by_role("dialog"), "Resign").click()
        other.evaluate(
            """async () => {
              const { waiting } = await navigator.serviceWorker.ready;
              while (waiting && waiting.state !== "activated") {
                await new Promise((resolve) => setTimeout(resolve, 20));
              }
            }"""
        )
        expect(page.locator(".match-end")).to_be_visible()
        button(page.get_by_role("dialog"), "Rematch").click()
        expect(new_script(page)).to_be_attached()
        play_locally(page, 1)
        scripts = [url for url in page.evaluate(CACHED) if url.endswith(".js")]
        assert scripts == [url for url in scripts if "/assets/new-" in url] != []

        # A file that has gone from the cache is fetched again.
        page.close()
        server.start()
        other.evaluate("async (url) => (await caches.open('hayya /')).delete(url)", scripts[0])
        other.goto("/")
        until(lambda: scripts[0] in other.evaluate(CACHED))

        # The host goes back to a release that has no service worker.
        next_release(client)
        (client / "sw.js").unlink()
        other.evaluate("delete localStorage['hayya.reload']")
        other.reload()
        expect(other.locator("script[src^='/assets/new-new-']")).to_be_attached()
        server.kill()
        other.reload()
        tap_play(other, "chkobba")


def test_the_static_site_works_under_a_sub_path_and_then_with_no_host(tmp_path, open_page):
    write_site(tmp_path / "amel/cards", site_files("https://club.example.org"))
    with static_host(tmp_path) as host:
        page = open_page(host, service_workers="allow")
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto("/amel/cards/#/rules/stovkahra")
        expect(page.locator(".rules-text h2").first).to_be_visible()
        page.get_by_role("link", name="Back to the club").click()
        links = page.locator("a").evaluate_all("all => all.map((a) => a.getAttribute('href'))")
        assert set(links) == {
            *("#/", "#/learn", "#/pad", "#/rules/chkobba", "#/rules/stovkahra"),
            "https://club.example.org",
        }
        expect(page.locator(".friends-button, .name-button, [role=alert]")).to_have_count(0)
        assert_accessible(page)
        tap_play(page, "chkobba")
        play_locally(page, 1)
        before = position(page)
        await_cache(page)
    assert {status for _, status in host.asked} <= {200, 304}

    page.reload()
    assert position(page) == before
    page.go_back()
    expect(page.locator(".resume")).to_be_visible()
    page.goto("/amel/cards/index.html#/history")
    expect(page.get_by_role("heading", name="No such page")).to_be_visible()
    page.goto("/amel/cards/#/pad")
    page.get_by_role("button", name="Language").click()
    for name, title in (("العربية", "حيّة"), ("Čeština", "Hayya"), ("Français", "Hayya")):
        page.get_by_role("radio", name=name).check()
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        expect(page).to_have_title(re.compile(f"^(?!Score pad).*{title}"))
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('blocked') }")
    page.goto("/amel/cards/index.html")
    tap_play(page, "stovkahra")
    expect(page.locator(".toast")).to_contain_text("plein ou bloqué")
    play_locally(page, 3)
    expect_my_turn(page)
    assert [url for url in asked if not url.startswith(f"{host.url}/amel/cards/")] == []
