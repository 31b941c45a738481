"""Measure each tip on the rules pages: a bot that follows it plays one that does not."""

from random import Random

from cubebag import BoxView, GolfView
from cubebag.core.cubes import COLOURS
from cubebag.lab import simulate

GAMES = 720
SEED = 2027


class Hunter:
    """It takes its number when that shows, and otherwise any cube."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def choose(self, view: BoxView) -> str:
        faces = {move: view.top_faces(move) for move in view.legal}
        best = max(self.worth(view, showing) for showing in faces.values())
        return self.chance.choice([one for one in faces if self.worth(view, faces[one]) == best])

    def worth(self, view: BoxView, faces: tuple[str, ...]) -> tuple[bool, ...]:
        return (view.needs[view.turn] in faces,)


class Gambler(Hunter):
    """Failing its number, it takes a cube that hides its colour."""

    def worth(self, view: BoxView, faces: tuple[str, ...]) -> tuple[bool, ...]:
        need = view.needs[view.turn]
        return need in faces, all(face[0] != need[0] and face != "blank" for face in faces)


class Blocker(Gambler):
    """Failing its number, it takes the rival's before it gambles."""

    def worth(self, view: BoxView, faces: tuple[str, ...]) -> tuple[bool, ...]:
        sure, gamble = super().worth(view, faces)
        return sure, view.needs[1 - view.turn] in faces, gamble


class Hitter:
    """It holes out if it can, or else hits as far as it can without going past."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def choose(self, view: GolfView) -> str:
        own = COLOURS.index(view.players[view.turn].colour)
        return self.shot(view, {cube: int(cube[own]) for cube in view.hands[view.turn]})

    def shot(self, view: GolfView, values: dict[str, int]) -> str:
        short = [cube for cube, value in values.items() if 0 < value <= view.distance]
        if short:
            return f"place {max(short, key=values.get)}"
        return f"roll {self.chance.choice(list(values))}"


class Planner(Hitter):
    """It looks for two cubes that finish the hole, even by going past and coming back."""

    def shot(self, view: GolfView, values: dict[str, int]) -> str:
        if view.distance not in values.values():
            for cube, value in values.items():
                others = [other for one, other in values.items() if one != cube]
                if value and abs(view.distance - value) in others:
                    return f"place {cube}"
        return super().shot(view, values)


TIPS = [
    ("box", "Look all round", "rung-4", "rung-3"),
    ("box", "Gamble on a cube that hides your colour", Gambler, Hunter),
    ("box", "Take the cube that a rival needs", Blocker, Gambler),
    ("golf", "Look for two cubes that finish", Planner, Hitter),
    ("golf", "Look at every cube", "rung-6", "rung-4"),
]

if __name__ == "__main__":
    for game, tip, follows, ignores in TIPS:
        wins = simulate(game, [follows, ignores], GAMES, seed=SEED, jobs=1).bots[0].win_rate
        print(f"{game}: {tip}: {wins.value:.0%} ({wins.low:.0%} to {wins.high:.0%})")
