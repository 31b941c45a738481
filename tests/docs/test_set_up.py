"""The manual's set-up steps are safe to copy."""

import re

from tests.support import ROOT


def test_every_dask_process_keeps_its_ports_on_loopback():
    commands = re.findall(r"^\$ dask .*", (ROOT / "docs/lab.md").read_text("utf-8"), re.M)
    assert len(commands) == 2
    for command in commands:
        assert "--host 127.0.0.1 " in command
        assert "--dashboard-address 127.0.0.1:" in command


def test_the_readme_installs_only_into_a_virtual_environment():
    commands = re.findall(r"^.*pip install.*", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert commands
    assert all(command.startswith(".venv") for command in commands)
