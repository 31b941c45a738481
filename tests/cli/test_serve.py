"""The options of `cubebag serve`, and `cubebag backup`, up to the point where a server starts."""

import os
import socket
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest
import typer

from cubebag.cli import app
from cubebag.service.store.store import Store
from cubebag.web import ports
from cubebag.web.addresses import Addresses
from cubebag.web.settings import trusted_networks
from tests.cli.commands import run
from tests.support import ROOT

OPTIONS = typer.main.get_command(app).commands["serve"].params


def test_every_option_has_a_variable_of_its_name_and_is_in_the_manual():
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    for option in OPTIONS:
        assert option.envvar == f"CUBEBAG_{option.name.upper()}"
        assert f"| `{option.opts[0]}" in manual
    assert "--passphrase" not in [option.opts[0] for option in OPTIONS]


def test_variables_are_read_and_an_option_beats_its_variable(monkeypatch):
    monkeypatch.setattr("cubebag.web.server.run", (served := []).append)
    given = {"HOST": "127.0.0.2", "PORT": "1", "NO_BROWSER": "true", "EXPIRE_AFTER": "30"}
    given |= {"TRUSTED_PROXY": "10.0.0.1, 10.0.0.2 ::1", "LIMIT": "tables=5,uploads=6"}
    for name, value in (given | {"PASSPHRASE": "open sesame"}).items():
        monkeypatch.setenv(f"CUBEBAG_{name}", value)
    assert run("serve", "--port", "2").code == 0
    [got] = served
    assert (got.host, got.port, got.browser, got.expire_after) == ("127.0.0.2", 2, False, 30)
    assert got.trusted_proxies == ["10.0.0.1", "10.0.0.2", "::1"]
    assert (got.limits.tables, got.limits.uploads) == (5, 6)
    assert got.passphrase == "open sesame" and "sesame" not in repr(got)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--host games.example", "goes in --public-url"),
        ("--host 127.0.0.1 --share", "Choose --host or --share"),
        ("--trusted-proxy *", "trusted proxy must be"),
        ("--push-host a/b", "push host must"),
        ("--expire-after 0", "above 0"),
        ("--expire-after nan", "above 0"),
        ("--require-passphrase", "needs a passphrase"),
    ],
)
def test_a_bad_setting_is_explained_before_anything_starts(flags, cause, tmp_path, monkeypatch):
    monkeypatch.setattr("signal.signal", Mock())
    monkeypatch.setattr("logging.basicConfig", Mock())
    monkeypatch.setenv("CUBEBAG_PASSPHRASE", " ")
    assert run("serve", "--data", tmp_path / "new", *flags.split()).refused(cause)
    assert not (tmp_path / "new").exists()


def test_only_loopback_is_trusted_by_default_and_only_with_a_public_url():
    assert trusted_networks([], None) == []
    loopback = ["127.0.0.1/32", "::ffff:127.0.0.1/128", "::1/128"]
    assert trusted_networks([], "https://games.example") == loopback
    assert trusted_networks(["fd00::/8"], "https://games.example") == ["fd00::/8"]


@pytest.mark.parametrize(
    ("host", "local"),
    [("0.0.0.0", "127.0.0.1"), ("::", "127.0.0.1"), ("192.0.2.5", "192.0.2.5"), ("::1", "[::1]")],
)
def test_a_chosen_host_is_listened_at_and_named(monkeypatch, host, local):
    monkeypatch.setattr(socket, "create_server", create := Mock())
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    ports.listen(8300, False, host)
    assert create.call_args.args == ((host, 8300),)
    assert create.call_args.kwargs["dualstack_ipv6"] == (host == "::")
    assert Addresses(8300, host=host).local == f"http://{local}:8300"


def test_a_backup_has_what_is_committed_and_nothing_half_done(tmp_path):
    (data := tmp_path / "our #1 games").mkdir()
    with closing(Store(data / "tables.sqlite3")) as store:
        store.server.secret("kept", lambda: "yes")
        with store.transaction():
            store.server.secret("unfinished", lambda: "no")
            assert run("backup", tmp_path / "copy", "--data", data).code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", data.name]
    assert os.name != "posix" or (tmp_path / "copy").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT * FROM secrets").fetchall() == [("kept", "yes")]


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path):
    copy, database = tmp_path / "copy", tmp_path / "tables.sqlite3"
    assert run("backup", copy, "--data", tmp_path).refused("There are no games")
    database.write_text(damage := "This is not a database. " * 50)
    assert run("backup", copy, "--data", tmp_path).refused("could not be copied")
    assert run("backup", database, "--data", tmp_path).refused("exists already")
    assert run("backup", tmp_path / "no" / "copy", "--data", tmp_path).refused("Cannot write")
    assert list(tmp_path.iterdir()) == [database] and database.read_text() == damage
