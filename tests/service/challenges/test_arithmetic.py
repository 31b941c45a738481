import pytest

from cubebag.game_types.sums import Sum
from cubebag.service.challenges.arithmetic import Terms
from cubebag.service.challenges.marks import marked, sums_done
from cubebag.service.challenges.term import kinds_missed
from cubebag.service.tables.purpose import Marks


@pytest.mark.parametrize(
    ("written", "kind", "steps", "takes_work"),
    [
        ("13 − 7", "Taking away through ten", [-3, -4], True),
        ("24 − 9", "Taking away through ten", [-4, -5], True),
        ("13 − 3", "Taking away above ten", [-3], True),
        ("20 − 6", "Taking away from a whole ten", [-6], True),
        ("10 − 6", "Taking away within ten", [-6], True),
        ("4 − 4", "Taking away within ten", [-4], False),
        ("9 − 0", "Taking away within ten", None, False),
        ("8 + 5", "Adding through ten", [2, 3], True),
        ("12 + 3", "Adding", [3], True),
        ("(2 × 7) − 5", "Doubling first", [-4, -1], True),
        ("8 − (2 × 4)", "Doubling first", [-8], True),
        ("4 × 5", "Times tables", None, True),
        ("4 × 1", "Times tables", None, False),
    ],
)
def test_a_sum_has_a_kind_and_a_jump(written, kind, steps, takes_work):
    terms = Terms.read(written)
    assert (terms.kind, terms.jump and terms.jump["steps"]) == (kind, steps)
    assert terms.takes_work == takes_work


def test_only_a_sum_that_takes_work_and_is_right_first_time_earns_credit():
    marks, answers = Marks(), [(13, 7, [5, 6]), (12, 5, [7]), (4, 4, [0]), (3, 3, [1, 0])]
    for ply, (left, right, tries) in enumerate(answers, 1):
        for answer in tries:
            marks = marked(marks, Sum("", f"{left} − {right}", left - right, False), answer, ply)
        assert (marks.done, marks.tried) == (ply, False)
    assert sums_done(marks) == {"asked": 3, "right": 1, "missed": ["13 − 7", "3 − 3"]}
    assert kinds_missed([marks, marks])[0] == {
        "kind": "Taking away through ten",
        "example": "13 − 7",
        "missed": 2,
        "asked": 4,
    }
