"""The manual's examples run, its links lead somewhere, and its tables match the code."""

import doctest
import importlib
import re
import shlex
import subprocess
import sys
from dataclasses import asdict

import pytest

import cubebag
from cubebag.core import records as records
from cubebag.web.limits import Limits
from tests.conftest import WITH_OPEN_SPIEL
from tests.server import Server
from tests.support import ROOT
from tests.web.client import http_client

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def can_run_here(source):
    return WITH_OPEN_SPIEL or "pyspiel" not in source


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=[page.name for page in found])


@pages_with("pycon")
def test_python_examples_give_what_they_show(page, server):
    source = "\n".join(filter(can_run_here, blocks(page, "pycon")))
    examples = doctest.DocTestParser().get_doctest(source, {"SERVER": server.url}, page.name, "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize(
    "path",
    [path for path in (ROOT / "src").rglob("*.py") if ">>> " in path.read_text("utf-8")],
    ids=lambda path: path.name,
)
def test_docstring_examples_give_what_they_show(path):
    if not can_run_here(path.read_text("utf-8")):
        pytest.skip("OpenSpiel is not installed")
    name = ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@pytest.mark.long
@pages_with("console")
def test_commands_run(page, tmp_path, monkeypatch):
    """With few games, and without the Dask cluster, which has a test of its own."""
    for name in ("XDG_STATE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))  # The terminal keeps every game there.
    for source in blocks(ROOT / "docs" / "writing-bots.md", "python"):
        (tmp_path / source.split()[1]).write_text(source)  # each starts with "# NAME.py"
    text = "".join(blocks(page, "console")).replace("\\\n", "")
    for line, refused in re.findall(r"^\$ cubebag (.*)\n(cubebag: )?", text, re.M):
        line, _, output = line.partition(" > ")
        arguments = shlex.split(line, comments=True)
        if refused or "--scheduler" in arguments:
            continue
        if arguments[0] == "serve":
            with Server(tmp_path / "data", *arguments[1:]):
                continue
        if arguments[0] == "simulate":
            arguments += ["--games", "2", "--jobs", "1"]
        command = [sys.executable, "-m", "cubebag", *arguments]
        done = subprocess.run(command, cwd=tmp_path, input=b"", capture_output=True, timeout=120)
        assert done.returncode == 0, (line, done.stderr)
        if output:
            (tmp_path / output.split()[0]).write_bytes(done.stdout)


def test_the_example_record_loads():
    [example] = blocks(ROOT / "docs" / "python.md", "json")
    assert cubebag.load(records.parse(example.encode())).view().distance == 6


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(
        r"^\| `(\w+)` \| ([\d,]+) \|", (ROOT / "docs/hosting.md").read_text("utf-8"), re.M
    )
    assert {name: int(number.replace(",", "")) for name, number in rows} == asdict(Limits())


def test_every_route_is_in_the_manual(server):
    manual = (ROOT / "docs" / "http.md").read_text("utf-8")
    with http_client(server) as http:
        paths = http.get(f"{server.url}/openapi.json").json()["paths"]
    for path, methods in paths.items():
        forms = path.removeprefix("/api"), path.removeprefix("/api/tables/{id}")
        for method in map(str.upper, methods):
            assert any(f"`{f'{method} {form}'.strip()}`" in manual for form in (path, *forms)), path


def test_players_teachers_and_hosts_meet_no_route_and_no_measurement():
    index = (ROOT / "docs" / "README.md").read_text("utf-8")
    pages = re.findall(r"^\| \[.*?\]\((.*?)\)", index, re.M)
    assert "playing.md" in pages
    for page in pages:
        text = (ROOT / "docs" / page).read_text("utf-8")
        assert not re.search(r"`(GET|POST|PUT|PATCH|DELETE) /|benchmarks\.|±", text), page
