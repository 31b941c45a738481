"""The scoreboard says who holds how many numbers, and whose go comes next."""

from collections.abc import Sequence

from cubebag.core.state import Part


class Scoreboard(Part):
    def __init__(self, scores: Sequence[int], mover: int, goal: int | None) -> None:
        self.scores = list(scores)
        self.mover = mover
        self.goal = goal
        self.direction = 1
        self.owed = [0] * len(scores)
        """For each seat, this counts the goes still to be missed."""
        self.again = False
        self.extra = False
        """This says whether the mover earned this go by their last take."""
        self.interrupted: tuple[int, ...] = ()
        """These seats were to move when the host gave someone a go. The last of them is next."""

    @property
    def finished(self) -> bool:
        return self.goal in self.scores

    def rivals(self) -> list[int]:
        """Give the other seats, in the direction of play."""
        seats = len(self.scores)
        return [(self.mover + step * self.direction) % seats for step in range(1, seats)]

    def move_on(self, seat: int, by: int = 1) -> None:
        self.scores[seat] = max(0, self.scores[seat] + by)

    def pass_on(self) -> Sequence[int]:
        """End the go, and give the seats that were passed over because they owed one."""
        self.extra = self.again
        if self.again:
            self.again = False
            return ()
        owed, missed = self.owed, []
        if self.interrupted:
            seat, self.interrupted = self.interrupted[-1], self.interrupted[:-1]
        else:
            seat = (self.mover + self.direction) % len(owed)
        while owed[seat]:
            owed[seat] -= 1
            missed.append(seat)
            seat = (seat + self.direction) % len(owed)
        self.mover = seat
        return missed
