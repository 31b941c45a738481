"""The player who has memorised the cube list."""

from random import Random

from cubebag.box.bots.sharp import most_tactical
from cubebag.box.sight import Sight
from cubebag.box.view import BoxView
from cubebag.core.cubes import BLANK, INITIALS


class _Memory(Sight):
    def chance(self, place: str, need: str | None) -> float:
        faces = self.faces(place)
        if need is None or faces[0] == BLANK:
            return super().chance(place, need)
        fits = list(self.view.cubes)
        for initial, digit in map(tuple, faces):
            colour = INITIALS.index(initial)
            fits = [cube for cube in fits if cube[colour] == digit]
        return sum(cube[INITIALS.index(need[0])] == need[1] for cube in fits) / len(fits)


class Expert:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: BoxView) -> str:
        return most_tactical(_Memory(view), self._chance)
