"""These 95% intervals stay honest at 0%, at 100% and with few games.

`together` is how many intervals must all hold at once. Each is widened to match (Bonferroni's
correction), so that looking at six colours raises no more false alarms than looking at one.
"""

from math import expm1, hypot, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

FALSE_ALARMS = 0.05


class Figure(NamedTuple):
    """A figure is a measured value, with the ends of its 95% interval."""

    value: float
    low: float
    high: float

    def allows(self, value: float) -> bool:
        """Say whether the gap to `value` could be noise."""
        return self.low <= value <= self.high


def rate(hits: float, trials: float, together: int = 1) -> Figure:
    """Give Wilson's score interval, with the continuity correction.

    Shared wins make `hits` fractional. They lower the variance, so the interval errs on the
    wide side.

    >>> [round(end, 3) for end in rate(0, 20)]
    [0.0, 0.0, 0.2]
    """
    z = _normal_quantile(together)

    def end(hits: float, side: int) -> float:
        spread = z * sqrt(hits * (1 - hits / trials) + z * z / 4)
        return (hits + z * z / 2 + side * spread) / (trials + z * z)

    low = end(hits - 0.5, -1) if hits > 0.5 else 0.0
    high = end(hits + 0.5, 1) if hits < trials - 0.5 else 1.0
    return Figure(hits / trials, low, high)


class Mean:
    """This is a running mean of whole numbers, which keeps none of them."""

    def __init__(self) -> None:
        self._count = self._total = self._squares = 0

    def add(self, number: int) -> None:
        self._count += 1
        self._total += number
        self._squares += number * number

    def figure(self, together: int = 1) -> Figure:
        """Give Student's interval.

        Fewer than three numbers say too little about the spread to have one.
        """
        count, mean = self._count, self._total / self._count
        if count < 3:
            return Figure(mean, -inf, inf)
        variance = (count * self._squares - self._total**2) / (count * (count - 1))
        margin = _student_quantile(count - 1, together) * sqrt(variance / count)
        return Figure(mean, mean - margin, mean + margin)


def differ(a: Figure, b: Figure) -> bool:
    """Say whether the gap is more than noise. Newcombe's rule suits lopsided intervals."""
    lower, higher = sorted((a, b))
    return higher.value - lower.value > hypot(lower.high - lower.value, higher.value - higher.low)


def _normal_quantile(together: int) -> float:
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / together / 2)


def _student_quantile(freedom: int, together: int) -> float:
    """Use Peizer and Pratt's approximation, which saves depending on SciPy for one number."""
    scale = (freedom - 5 / 6) / (freedom - 2 / 3 + 0.1 / freedom) ** 2
    return sqrt(freedom * expm1(_normal_quantile(together) ** 2 * scale))
