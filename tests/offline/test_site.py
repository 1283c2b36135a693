"""`hayya site` writes a whole site, and harms nothing else in its folder."""

import hashlib
import re

import pytest
from typer.testing import CliRunner

from hayya.cli import app
from hayya.server.static_site import INVENTORY, write_site


def site(folder, *options):
    return CliRunner().invoke(app, ["site", str(folder), *options])


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_site_has_all_that_it_names_and_names_no_root(tmp_path):
    assert site(tmp_path / "new/folder").exit_code == 0
    folder = tmp_path / "new/folder"
    page, worker = (folder / "index.html").read_text("utf-8"), (folder / "sw.js").read_text("utf-8")
    linked = re.findall(r'(?:src|href)="([^"]*)"', page)
    cached = re.findall(r'"url":"([^"]*)"', worker)
    assert len(linked) >= 5
    assert len(cached) > 50
    assert [name for name in linked if not name.startswith("./")] == []
    assert [name for name in linked + cached if not (folder / name).is_file()] == []
    assert "$" not in page
    assert hashlib.md5((folder / "index.html").read_bytes()).hexdigest() in worker


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("", ""),
        (" club.example.org ", "https://club.example.org"),
        ("HTTP://192.168.1.4:8000/", "http://192.168.1.4:8000/"),
        ('https://example.org/?a=$b&c="d"', "https://example.org/?a=$b&amp;c=&quot;d&quot;"),
    ],
)
def test_a_clubs_address_is_read_as_it_is_typed(tmp_path, typed, written):
    assert site(tmp_path, "--club", typed).exit_code == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert f'<meta name="hayya-site" content="{written}" />' in page


@pytest.mark.parametrize("typed", ["javascript:alert(1)", "ftp://example.org", "my club", "/club"])
def test_what_is_no_web_address_is_refused(tmp_path, typed):
    result = site(tmp_path, "--club", typed)
    assert (result.exit_code, contents(tmp_path)) == (1, {})
    assert "must be a web address" in result.stderr


def test_a_second_run_replaces_only_its_own_unedited_files(tmp_path):
    old = {"index.html": b"old", "assets/old.js": b"old", "assets/edited.js": b"old"}
    write_site(tmp_path, old)
    others = {tmp_path / name: b"mine" for name in ("CNAME", "assets/me.png", "assets/edited.js")}
    for file, mine in others.items():
        file.write_bytes(mine)
    assert site(tmp_path).exit_code == 0
    first = contents(tmp_path)
    assert others.items() <= first.items()
    assert tmp_path / "assets/old.js" not in first
    assert b"hayya-site" in first[tmp_path / "index.html"]
    assert site(tmp_path).exit_code == 0
    assert contents(tmp_path) == first


@pytest.mark.parametrize("name", ["index.html", "icons/192.png", INVENTORY])
def test_a_file_in_the_way_stops_it_before_anything_is_written(tmp_path, name):
    (tmp_path / "icons").mkdir()
    (tmp_path / name).write_bytes(b"mine")
    result = site(tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (1, {tmp_path / name: b"mine"})
    assert name in result.stderr


def test_a_file_given_as_the_folder_gets_a_message(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    result = site(tmp_path / "file")
    assert (result.exit_code, contents(tmp_path)) == (1, {tmp_path / "file": b"mine"})
    assert "Cannot write the site" in result.stderr
