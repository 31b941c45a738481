import pytest


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path_factory, monkeypatch):
    """The terminal keeps games and tokens, which must not land among the tester's own."""
    home = str(tmp_path_factory.mktemp("home"))
    for name in ("XDG_STATE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, home)
