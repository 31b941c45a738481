"""Records whose results a separate referee worked out."""

import pytest

import cubebag
from tests.support import CASES, case

PLAYED = sorted(
    f"{path.parent.name}/{path.name.removesuffix('.views.json')}"
    for path in CASES.glob("*/*.views.json")
)
CAUSES = {
    "box-cube-twice": "used twice",
    "box-impossible-rotation": "impossible rotation",
    "box-move-1-has-two-faces": "move 1, .*Only two faces show",
    "box-move-after-the-end": "move 83, .*after the end",
    "box-same-colour": "same colour, orange",
    "golf-move-5-rolls-a-missing-face": "move 5, 'roll 903752 1'.*no face '1'",
    "golf-move-6-reuses-a-cube": "move 6, 'place 903752'.*used already",
    "golf-newer-version": "version 99, which is newer",
    "golf-unknown-rule": "Unknown rule 'mulligans'",
}


def in_any_order(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    return sorted(value) if key in ("legal", "winners") else value


@pytest.mark.parametrize("name", PLAYED)
def test_a_case_gives_its_views(name):
    for at, expected in case(f"{name}.views").items():
        view = cubebag.load(case(name)).at(int(at)).view().to_json()
        for key, value in expected.items():
            assert in_any_order(key, view[key]) == in_any_order(key, value), (at, key)


@pytest.mark.parametrize("name", PLAYED)
def test_a_case_is_written_back_as_it_was_read(name):
    assert cubebag.load(case(name)).record() == {"rules": {}, **case(name), "cubebag": 2}


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("refused/*.json")))
def test_a_refused_case_names_its_cause(name):
    with pytest.raises(cubebag.BadRecord, match=CAUSES[name]):
        cubebag.load(case(f"refused/{name}"))
