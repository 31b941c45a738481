"""NumPy's values are taken wherever Python's are, and never reach a record or a report."""

import numpy as np
import pytest

import cubebag
from cubebag.core.cubes import STANDARD

PLAIN = {"holes": 3, "playoff": True, "long_holes": [1, 2], "handicaps": [0, 4], "spoken": ["Hum"]}
NUMPY = {
    "holes": np.int64(3),
    "playoff": np.True_,
    "long_holes": np.arange(1, 3),
    "handicaps": [np.uint8(0), np.int32(4)],
    "spoken": np.array(["Hum"]),
}


def test_a_game_and_an_environment():
    expected = repr(cubebag.new("golf", 2, PLAIN, 1).record())
    assert repr(cubebag.new("golf", np.int8(2), NUMPY, np.int64(1)).record()) == expected
    env = cubebag.rl.env("golf", np.int64(2), NUMPY, np.array(STANDARD))
    env.reset(seed=np.uint32(1))
    assert repr(env.record()) == expected


def test_a_players_details():
    player = {"name": np.str_("Ann"), "colour": np.str_("red"), "bot": np.str_("easy")}
    seated = cubebag.new("golf", [player, {}]).record()["players"][0]
    assert repr(seated) == repr({"name": "Ann", "colour": "red", "bot": "easy"})


def test_the_lab():
    bots, one = ["easy", "casual"], np.int64(1)
    ours = cubebag.lab.simulate("golf", bots, 2, versus=PLAIN, seed=1, jobs=1)
    theirs = cubebag.lab.simulate("golf", np.array(bots), one * 2, versus=NUMPY, seed=one, jobs=one)
    assert repr(theirs.to_json()) == repr(ours.to_json())


@pytest.mark.parametrize(
    "rules",
    [
        {"holes": np.True_},
        {"holes": np.float64(2.5)},
        {"holes": np.arange(1, 3)},
        {"playoff": np.int64(1)},
        {"long_holes": np.ones((2, 2), int)},
    ],
)
def test_a_value_of_the_wrong_type_is_still_refused(rules):
    with pytest.raises(ValueError, match=f"The rule {next(iter(rules))} must be"):
        cubebag.new("golf", rules=rules)
