"""In Golf, help is a handicap. `benchmarks/help.py` shows what the amounts do."""

from collections.abc import Mapping

from cubebag.game_types.help import Help
from cubebag.golf.rules.house_rules import GolfRules
from cubebag.golf.view import GolfView

RULE = "handicaps"
SHOTS_A_HOLE: Mapping[Help, float] = {"none": 0, "little": 0.22, "lot": 0.8}
FAR_BEHIND_A_HOLE = 0.45


def amounts(rules: GolfRules) -> Mapping[Help, int]:
    holes = 0 if rules.match else rules.holes  # Match play has no handicaps.
    return {help: round(shots * holes) for help, shots in SHOTS_A_HOLE.items()}


def far_behind(last: GolfView) -> list[int]:
    gap, best = max(2, FAR_BEHIND_A_HOLE * last.rules.holes), min(last.scores)
    beaten = [seat for seat, score in enumerate(last.scores) if score - best >= gap]
    return [] if last.rules.match else beaten
