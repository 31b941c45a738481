"""Put a game of Box into words."""

from collections.abc import Sequence
from functools import lru_cache

from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, WILD, faces_of
from cubebag.core.phrases import Faces, Phrase, in_brackets
from cubebag.game_types.story import Seen, Told


def told(view: BoxView, start: int) -> list[Told]:
    return [
        Told(ply, seat, _took(column, cube, need, kept), ends=kept)
        for seat, column, _, cube, need, kept, ply in view.takes_after(start - 1)
    ]


def seen_since(view: BoxView, ply: int) -> list[Seen]:
    return [Seen(take.column, take.cube) for take in view.takes_after(ply)]


def after_a_take_back(seen: Sequence[Seen], shared_deal: bool) -> Phrase:
    parts: list[str | Faces] = ["Everyone has seen "]
    for number, (column, cube) in enumerate(seen, 1):
        joint = "" if number == 1 else " and " if number == len(seen) else ", "
        faces = Faces(tuple(faces_of(cube)), f"({' '.join(faces_of(cube))})")
        parts += [f"{joint}{column} ", "(a wildcube)" if cube == WILD else faces]
    return (*parts, ", and what lay behind.")


@lru_cache(maxsize=16_384)  # A server words each take again for two dozen snapshots.
def _took(column: str, cube: str, need: str, kept: bool) -> Phrase:
    did = f"{'kept' if kept else 'discarded'} {column} "
    if cube == WILD:
        return did, in_brackets([BLANK])
    if not kept:
        return did, in_brackets(faces_of(cube))
    others = (face for face in faces_of(cube) if face != need)
    return did, in_brackets([need]), " with ", in_brackets(others)
