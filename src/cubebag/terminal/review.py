"""Print a game's review: its turning points, its course as a graph, and each player's figures."""

import sys
from collections.abc import Sequence
from functools import cache, partial
from string import ascii_uppercase

from rich.console import Console
from rich.progress import Progress

from cubebag import catalogue
from cubebag.coach import reviews
from cubebag.core.game import Game
from cubebag.core.names import Former
from cubebag.core.view import View
from cubebag.core.words import count
from cubebag.game_types.coaching import Review, Verdict
from cubebag.game_types.text_art import Line, Span, name_of, name_room, side_by_side
from cubebag.terminal.graph import graph
from cubebag.terminal.pages import with_credits
from cubebag.terminal.screen import Screen


def judge(game: Game, former: Sequence[Former]) -> Review:
    doing, live = f"Judging {count(game.ply, 'move')}", sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=not live) as bar:
        task, say = bar.add_task(doing, total=game.ply), cache(partial(print, file=sys.stderr))

        def progress(done: int) -> None:
            bar.update(task, completed=done)
            if not live:
                # Progress is printed once for each tenth.
                say(f"{doing}: {10 * done // game.ply * 10}%")

        return reviews.review(game, former, progress)


def show(screen: Screen, review: Review, game: Game, former: Sequence[Former]) -> None:
    """The summary comes last, so that it is what stays on the screen."""
    points = dict(zip(ascii_uppercase, review.turning_points, strict=False))
    for letter, place in points.items():
        _turning_point(screen, letter, review.moves[place], game.at(place).view())
    last = with_credits(game.view(), former)
    pens = [Span(str(seat), "strong", player.colour) for seat, player in enumerate(last.players, 1)]
    screen.heading(
        f"{review.measure} ({'higher' if review.higher_is_better else 'lower'} is better)"
    )
    screen.show(graph(review.course, pens, {place + 1: key for key, place in points.items()}))
    screen.show(_figures(review, last, pens))
    screen.say(Span(review.note, "faint"))


def _turning_point(screen: Screen, letter: str, verdict: Verdict, before: View) -> None:
    drawing = catalogue.dealt(before.game).drawing
    tag = f" · {verdict.tag}" if verdict.tag else ""
    screen.heading(f"Turning point {letter} · move {verdict.ply + 1}{tag}")
    if verdict.best != verdict.move:
        played, better = (drawing.short_move(before, move) for move in (verdict.move, verdict.best))
        key = Span(f"The ! marks {better}. The move made was {played}.", "faint")
        screen.show([*drawing.picture(before, 0, verdict.best), [key], []])
    screen.show([[verdict.text], []])


def _figures(review: Review, view: View, pens: Sequence[Span]) -> list[Line]:
    columns: list[list[Line]] = []
    for key, title in review.columns.items():
        numbers = [figures[key] for figures in review.players]
        places = 0 if all(number == round(number) for number in numbers) else 1
        texts = [f"{number:z.{places}f}" for number in numbers]
        room = max(map(len, [title, *texts]))
        columns.append([[Span(title.rjust(room), "faint")], *([t.rjust(room)] for t in texts)])
    room = name_room(view, 20)
    names: list[Line] = [[pen, " ", name_of(view, seat, room)] for seat, pen in enumerate(pens)]
    return side_by_side([[[], *names], *columns], gap=2)
