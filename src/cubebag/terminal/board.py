"""The board knows what the screen has shown of one game so far, and brings that up to date."""

from collections import Counter

from cubebag.core.names import Former
from cubebag.core.view import View
from cubebag.game_types.text_art import WIDTH, Span, width
from cubebag.service.tables.messages import Line
from cubebag.terminal import pages
from cubebag.terminal.client import Client
from cubebag.terminal.screen import Screen


class Board:
    def __init__(self, screen: Screen, client: Client) -> None:
        self._screen, self._client = screen, client
        self.angle = 0
        self.drawn = False
        self._seen = client.now
        self._ply = client.view().ply
        self._lines_told = 0

    def catch_up(self) -> None:
        """Tell of all that has happened, whoever did it."""
        view, before = self._client.view(), self._seen
        now = self._seen = self._client.now
        if now["revision"] != before["revision"]:
            told = Counter(map(str, before["log"]))
            fresh = [
                line
                for line in now["log"]
                if line["ply"] > self._ply or (line["ply"] == self._ply and _is_new(line, told))
            ]
            pages.log(self._screen, view, fresh)
            self._lines_told += len(fresh)
            self.drawn, self._ply = False, view.ply
        old, new = (Counter(note["text"] for note in table["notes"]) for table in (before, now))
        for note in (new - old).elements():
            self.say(note)

    def say(self, line: Span | str) -> None:
        """Print something that the next drawing should leave on the screen."""
        self._screen.say(line)
        self._lines_told += width([line]) // WIDTH + 1

    def tell(self, moves: int) -> int:
        """Tell of this many of the latest moves, and give the number of lines printed."""
        view = self._client.view()
        lines = [line for line in self._client.now["log"] if line["ply"] > max(0, view.ply - moves)]
        pages.log(self._screen, view, lines)
        return len(lines)

    @property
    def view(self) -> View:
        """Give the view as it is drawn."""
        view = self._client.view()
        return pages.with_credits(view, [Former(**one) for one in self._client.now["former"]])

    def draw(self) -> None:
        view = self.view
        self._screen.position_to_play(
            view, self.angle, self._lines_told + view.settled, self._client.now["sums"]
        )
        if view.settled:
            self._screen.say("No move can change the result now. Type finish to play it out.")
        self.drawn, self._lines_told = True, 0


def _is_new(line: Line, told: Counter[str]) -> bool:
    """Say whether a ruling has yet to be told. One by hand may be just like the one before it."""
    told[str(line)] -= 1
    return "ruling" in line and told[str(line)] < 0
