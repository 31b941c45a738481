import os

import pytest

import cubebag
from cubebag.core.errors import BadInput
from cubebag.terminal.save_file import SaveFile
from tests.cli.commands import saved


def test_a_file_that_another_program_wrote_is_left_alone(tmp_path):
    path = tmp_path / "game.json"
    file = SaveFile(path)
    path.write_text("theirs")
    with pytest.raises(BadInput, match="something else has changed"):
        file.write(cubebag.new("box", seed=1).record())
    assert path.read_text() == "theirs"


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    SaveFile(link).write(cubebag.new("box", seed=1).record())
    assert link.is_symlink()
    assert (saved(real).name, real.stat().st_mode & 0o777) == ("box", 0o600)
