"""A game of Box, in words."""

from functools import lru_cache

from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, WILD, faces_of
from cubebag.core.game_type import Told
from cubebag.core.words import listed


def told(view: BoxView, start: int) -> list[Told]:
    first = max(start, 1)
    return [
        {"ply": ply, "seat": seat, "says": _took(at, cube, need, kept), "result": "", "ends": kept}
        for ply, (seat, at, _, cube, need, kept) in enumerate(view.log[first - 1 :], first)
    ]


def seen_since(view: BoxView, ply: int) -> str:
    cubes = listed(
        f"{take.column} ({'a wildcube' if take.cube == WILD else _faces(take.cube)})"
        for take in view.log[ply:]
    )
    return f"Everyone has seen {cubes}, and what lay behind."


def _took(column: str, cube: str, need: str, kept: bool) -> str:
    if kept and cube != WILD:
        return f"kept {column} [{need}] with [{_faces(cube, but=need)}]"
    return f"{'kept' if kept else 'discarded'} {column} [{BLANK if cube == WILD else _faces(cube)}]"


@lru_cache(maxsize=2048)
def _faces(cube: str, but: str = "") -> str:
    return " ".join(face for face in faces_of(cube) if face != but)
