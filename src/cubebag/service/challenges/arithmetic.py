"""Tell what kind a sum is, whether it takes any work, and how it looks on a number line."""

import re
from typing import NamedTuple, Self

from typing_extensions import TypedDict

NUMBER = r"(\d+|\(2 × \d+\))"
NOTATION = re.compile(f"{NUMBER} ([−+×]) {NUMBER}")


class Jump(TypedDict):
    """A jump is a sum on a number line."""

    start: int
    steps: list[int]
    """Each step is added in turn, so one that takes away is negative."""


class Terms(NamedTuple):
    left: int
    sign: str
    right: int
    doubled: bool

    @classmethod
    def read(cls, written: str) -> Self:
        """Read a sum as it is written and stored, such as "13 − 7" or "13 − (2 × 4)"."""
        found = NOTATION.fullmatch(written)
        assert found, written
        left, sign, right = found.groups()
        return cls(_value(left), sign, _value(right), "(" in written)

    @property
    def takes_work(self) -> bool:
        """Say whether the answer must be worked out. That of 4 − 4, 4 + 0 or 4 × 1 need not be."""
        if self.sign == "×":
            return min(self.left, self.right) > 1
        cancels = self.sign == "−" and self.left == self.right and not self.doubled
        return min(self.left, self.right) > 0 and not cancels

    @property
    def kind(self) -> str:
        if self.sign == "×":
            return "Times tables"
        if self.doubled:
            return "Doubling first"
        if self.sign == "+":
            return "Adding through ten" if self._to_a_ten else "Adding"
        if self._to_a_ten:
            return "Taking away through ten"
        if self.left <= 10:
            return "Taking away within ten"
        return "Taking away above ten" if self.left % 10 else "Taking away from a whole ten"

    @property
    def jump(self) -> Jump | None:
        """Give the jump, with a stop at any ten on the way. A product is no single jump."""
        if self.sign == "×" or not self.right:
            return None
        way, first = 1 if self.sign == "+" else -1, self._to_a_ten
        steps = [way * step for step in (first, self.right - first) if step]
        return {"start": self.left, "steps": steps}

    @property
    def _to_a_ten(self) -> int:
        """Give the distance to the first ten that the sum goes through, or 0 if there is none."""
        distance = (-self.left if self.sign == "+" else self.left) % 10
        return distance if distance < self.right else 0


def _value(written: str) -> int:
    return int(written) if written.isdecimal() else 2 * int(written.strip("()").split()[-1])
