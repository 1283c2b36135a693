"""Notifications on a page, and from the stand-in push service to the service worker."""

import re

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import OVERFLOW, assert_layout
from tests.support.browser.pages import button
from tests.support.browser.push import Tray, push_deliverer, stub_push_manager
from tests.support.browser.table import open_table
from tests.support.push import push_service
from tests.support.server import gather, running, until

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"


def listed(guest):
    return guest.http.get("/api/me/notifications").json()["notifications"]


def test_any_page_announces_and_withdraws_and_a_match_stays_uncovered(server, open_page):
    over, (host, guest) = gather(server, "chkobba", people=2, seats=2)
    host.do(over, "resign")
    page = open_page(server, guest=guest, user_agent=IPHONE)
    page.add_init_script("delete window.PushManager")
    page.goto("/rules/chkobba")
    expect(button(page, "Notifications")).to_be_visible()
    rematch = host.do(over, "rematch")
    banner = page.locator(".notification-banner")
    expect(banner.get_by_role("link")).to_have_attribute("href", f"/t/{rematch['id']}")
    expect(banner).to_contain_text("Player 0 offers a rematch")
    until(lambda: listed(guest)[0]["seen"])
    assert_accessible(page)
    host.do(rematch, "leave")
    expect(banner).to_have_count(0)

    page.goto(f"/t/{guest.create()['id']}")
    expect(page.locator(".hand .card")).to_have_count(3)
    host.do(over, "rematch")
    expect(page.locator(".event-line")).to_have_text("Player 0 offers a rematch")
    expect(banner).to_have_count(0)
    assert_layout(page)
    page.locator(".top-bar .icon-menu").click()
    button(page, "Notifications (1)").click()
    dialog = page.get_by_role("dialog", name="Notifications")
    expect(dialog).to_contain_text("Add to Home Screen")
    rematches = dialog.get_by_role("switch", name="Rematches")
    rematches.click()
    expect(dialog.get_by_role("link")).to_have_count(0)
    rematches.click()
    assert_accessible(page)
    dialog.get_by_role("link").click()
    expect(page.locator(".waiting-room")).to_be_visible()
    expect(button(page, "Notifications")).to_be_visible()
    host.do(over, "friend", seat=1)
    expect(page.locator(".waiting-room-heading")).to_contain_text("asks to be your friend")
    button(page, "Notifications (1)").click()
    button(dialog, "Accept").click()
    expect(button(dialog, "Close")).to_be_focused()
    assert len(host.http.get("/api/friends").json()["friends"]) == 1
    assert page.evaluate(OVERFLOW)["across"] == 0


def test_a_push_goes_from_a_move_to_the_device_in_its_language(tmp_path, open_page):
    constants = {
        "club.notifications.service.PUSH_DELAY_SECONDS": 0,
        "club.live.presence._OFFLINE_AFTER": {"dropped": 0.1},
    }
    with (
        push_service(tmp_path) as service,
        running(tmp_path, constants, service.env, options=["--push-service", service.host]) as club,
    ):
        table, guests = gather(club, "chkobba", people=2, seats=2)
        other, guest = guests[table["to_move"]], guests[1 - table["to_move"]]
        name, device = f"Player {table['to_move']}", service.device()
        page = open_table(open_page, club, table, guest, service_workers="allow", locale="fr")
        stub_push_manager(page, device)
        page.reload()
        page.locator(".top-bar .icon-menu").click()
        offer = button(page, "Me prévenir quand c’est mon tour")
        expect(offer).to_be_visible()
        assert page.evaluate("localStorage.asked") is None
        offer.click()
        expect(page.locator(".push-offer")).to_have_count(0, timeout=60_000)
        assert page.evaluate("[localStorage.asked, localStorage.subscribed]") == ["1", "65"]

        # A hidden tab is still at the table, so it shows the turn by itself.
        tray = Tray(page)
        page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        other.move(table)
        tray.await_titles("À vous de jouer")
        guest.move(table)
        tray.await_titles()
        assert device.requests == []

        page.goto("/healthz")
        deliver, tray = push_deliverer(page, club.url), Tray(page.context.service_workers[-1])
        other.await_table(table, lambda seen: any(each["offline"] for each in seen["seats"]))
        other.move(table)
        deliver(turn := until(lambda: device.payloads)[0])
        (shown,) = tray.await_titles("À vous de jouer")
        assert (shown["body"], shown["renotify"]) == (f"Chkobba · avec {name}", True)
        assert shown["data"]["path"] == f"/t/{table['id']}"
        deliver(turn)
        until(lambda: tray.shown()[0].get("silent"))

        other.do(table, "resign")
        deliver(until(lambda: device.payloads[1:])[0])
        assert tray.await_titles("Ce n’est plus à vous de jouer")[0]["silent"]
        rematch = other.do(table, "rematch")
        deliver(until(lambda: device.payloads[2:])[0])
        tray.await_titles(f"Revanche proposée par {name}")
        deliver("Something that this worker cannot read")
        until(lambda: len(tray.shown()) == 2)

        tray.replace_subscription(renewed := service.device())
        status = guest.http.get("/api/me/push").json()
        assert (status["endpoint"], status["language"]) == (renewed.endpoint, "fr")

        # The page puts the browser's own subscription back, which the stub has not changed.
        page.goto("/learn")
        until(lambda: guest.http.get("/api/me/push").json()["endpoint"] == device.endpoint)
        button(page, "Notifications (1)").click()
        button(page, "Envoyer un essai").click()
        expect(page.get_by_role("dialog")).to_contain_text("l’a accepté")
        assert device.payloads[3]["notification"] is None
        tray.click()
        expect(page).to_have_url(f"{club.url}/t/{rematch['id']}")
        page.evaluate("localStorage.permission = 'denied'")
        page.reload()
        page.get_by_role("button", name=re.compile("^Notifications")).click()
        expect(page.get_by_role("dialog")).to_contain_text("bloque les notifications")
        until(lambda: guest.http.get("/api/me/push").json()["endpoint"] is None)
