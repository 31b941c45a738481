from pathlib import Path

import pytest

import cubebag
from cubebag.core.errors import BadInput
from tests.cli.commands import run

BAD = {
    "~nobody9/x": "no home folder '~nobody9'",
    "x" * 300: "name too long",
    "loop/x": "symbolic links",
    "a\0b": "a character that no file's name can",
    "~a\0b/x": "a character that no file's name can",
    "\ud800": "a character that no file's name can",
}


@pytest.fixture(autouse=True)
def loop(write):
    Path("loop").symlink_to("loop")


def simulate(**options):
    return cubebag.lab.simulate("golf", games=1, rules={"holes": 1}, **options)


@pytest.mark.parametrize("name", list(BAD)[:3], ids=lambda name: name[:10])
@pytest.mark.parametrize(
    "option", ["--csv={}", "--plot={}.png", "--records={}", "--cubes={}", "--bots=easy,{}.py:Bot"]
)
def test_the_command_refuses_a_bad_path(option, name):
    assert run("simulate", "golf", "--games", 1, option.format(name)).refused(BAD[name])
    assert list(Path().iterdir()) == [Path("loop")]


@pytest.mark.parametrize("name", BAD, ids=lambda name: ascii(name[:10]))
def test_python_refuses_a_bad_path(name):
    for options in ({"csv": name}, {"records": name}, {"bots": ["easy", f"{name}.py:Bot"]}):
        with pytest.raises(BadInput, match=BAD[name]):
            simulate(**options)
    with pytest.raises(BadInput, match=BAD[name]):
        simulate().plot(f"{name}.png")


@pytest.mark.parametrize("argument", ["csv", "records", "progress"])
def test_an_argument_of_the_wrong_type_is_refused(argument):
    with pytest.raises(BadInput, match="not 5"):
        simulate(**{argument: 5})


def test_a_tilde_is_the_home_folder_or_else_part_of_a_name(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    simulate(csv="~nobody9.csv", records="~/games")
    assert {path.name for path in tmp_path.iterdir()} == {"~nobody9.csv", "games", "loop"}
