"""Which addresses a subscription may have. These checks connect nowhere."""

import time
from email.utils import formatdate

import pytest

from hayya.club.notifications.push_services import KNOWN, read_service, service_of
from hayya.server.api.notifications.web_push import WebPushSender, retry_after
from tests.support.club import refused
from tests.support.push import Device, encode


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/ab-c:APA9_1", "fcm.googleapis.com"),
        ("https://fcm.googleapis.com:443/wp/abc", "fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAA=", KNOWN[1]),
        ("https://web.push.apple.com/QAbc", "*.push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA%3d", "*.notify.windows.com"),
    ],
)
def test_the_browsers_services_are_known(endpoint, service):
    assert service_of(endpoint, KNOWN) == service


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "127.0.0.1",
        "2130706433",
        "10.0.0.1",
        "fcm.googleapis.com:8443",
        "fcm.googleapis.com.example.org",
        "evilfcm.googleapis.com",
        "storage.googleapis.com",
        "push.apple.com",
        "webpush.apple.com",
        "web.push.apple.com:22",
    ],
)
def test_any_other_host_is_refused(host):
    with refused("unknown_push_service"):
        service_of(f"https://{host}/fcm.googleapis.com", KNOWN)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "file:///fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org@fcm.googleapis.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org%2f.push.apple.com/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis\u3002com/a",
        "https://[::1]/a",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/" + "a" * 2001,
    ],
)
def test_an_address_that_is_not_plain_https_is_refused(endpoint):
    with refused("bad_subscription"):
        service_of(endpoint, KNOWN)


def test_a_host_adds_a_service_as_they_would_type_it():
    added = [read_service(each) for each in (" https://Push.Example.org/", "*.example.net:8443")]
    assert service_of("https://push.example.org/a", added) == "push.example.org"
    assert service_of("https://a.example.net:8443/a", added) == "*.example.net:8443"
    for text in ("", "*", "*.org", "http://example.org", "example.org/push", "example.org:70000"):
        with pytest.raises(ValueError, match="is not a host"):
            read_service(text)


def test_keys_that_nothing_can_be_encrypted_for_are_refused():
    good, check = Device("").keys, WebPushSender().check_keys
    check(**good)
    for bad in ({"p256dh": encode(b"\4" + bytes(64))}, {"p256dh": "A"}, {"auth": encode(b"short")}):
        with refused("bad_subscription"):
            check(**good | bad)


def test_retry_after_is_seconds_or_a_date():
    assert retry_after("120") == 120
    assert 500 < retry_after(formatdate(time.time() + 600, usegmt=True)) <= 600
    assert [retry_after(each) for each in ("", "soon", "-5", "nan")] == [None] * 4
