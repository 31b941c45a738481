"""What a table tells its clients. No token, hash or hidden cube goes into any of it."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Any, cast

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.core.game_type import Told
from cubebag.core.names import Former, name_at
from cubebag.core.view import RECENT, View
from cubebag.core.winners_rule import describe_change
from cubebag.tables.ladder import climb
from cubebag.tables.messages import (
    Guide,
    InChallenge,
    Line,
    OpenSum,
    Presence,
    SeatJson,
    Snapshot,
    You,
)
from cubebag.tables.state import TableState
from cubebag.tables.table import Table


def snapshot(table: Table, earlier: Game | None = None) -> Snapshot:
    """With `earlier`, the view is that of the table's game at an earlier move."""
    state, setup, game = table.state, table.setup, earlier or table.game
    view, proposal = game.view() if game else None, table.proposal
    winners = [*state.earlier_wins, table.game.winners if table.game else []]
    labels = state.labels
    return {
        "id": table.id,
        "game": state.game,
        "revision": table.revision,
        "view": view.to_send(RECENT) if view else None,
        "log": lines(view, view.ply - RECENT + 1, labels, state.former) if view else [],
        "seats": seats(state),
        "labels": labels,
        "from_file": state.from_file,
        "former": [one._asdict() for one in state.former],
        "own_bots": [n for n, seat in enumerate(state.seats) if seat.bot and seat.holder],
        **presence(table),
        "in_force": setup.rules.in_force(labels),
        "rule_cards": [
            {"title": rule.title, "sentence": rule.sentence, "sign": rule.effect.sign}
            for rule in setup.rules.inventions
        ],
        "by_hand": list(view.by_hand) if view else [],
        "pace": state.policy.pace,
        "hints": state.policy.hints,
        "stack_known": state.stack_known,
        "notes": list(state.notes),
        "take_back": table.take_back,
        "lesson": _guide(table, game) if state.policy.lesson and game else None,
        "round": len(winners),
        "tally": [sum(seat in won for won in winners) for seat in range(len(state.seats))],
        "proposal": describe_change(table.game_type, setup, *proposal) if proposal else None,
        "new_rule": state.new_rule,
        "next": state.next,
        "counts": state.policy.counts,
        "sums": state.policy.sums,
        "sum": open_sum(table),
        "day": state.day.date if state.day else None,
        "challenge": in_challenge(state),
        "climb": (step := climb(state)) and step._asdict(),
    }


def after_move(before: Snapshot, table: Table) -> Snapshot:
    """The snapshot, in half the time, from the one before a move that changed nothing else."""
    view = table.started().view()
    special = before["lesson"] or view.rules.invented or view.rules.spoken
    if view.over or special or table.game_type.scorepad_for:
        return snapshot(table)
    told = lines(view, view.ply, before["labels"], ())
    earlier, now = cast(Any, before["view"]), cast(Any, view.to_send(len(told)))
    now["recent"] = [*earlier["recent"], *now["recent"]][-RECENT:]
    log = [line for line in before["log"] if line["ply"] > view.ply - RECENT] + told
    return {
        **before,
        "revision": table.revision,
        "view": now,
        "log": log,
        "sum": open_sum(table, view),
    }


def open_sum(table: Table, view: View | None = None) -> OpenSum | None:
    if not table.game or not table.state.owes_a_sum(table.game.ply):
        return None
    question = table.game_type.teaching().last_sum(view or table.game.view()).question
    return {"ply": table.game.ply, "question": question, "tried": table.state.marks.tried}


def lines(view: View, start: int, now: Sequence[str], former: Sequence[Former]) -> list[Line]:
    """The log from move `start` on, with each move put down to whoever made it."""

    def named(told: Told) -> Line:
        seat = told["seat"]
        name = None if seat is None else name_at(told["ply"], seat, now, former)
        return cast(Line, {**told, "name": name})

    found = [named(told) for told in catalogue.find(view.game).story().told(view, start)]
    for ruling in view.rulings_from(start):
        if ruling.what != "banned":
            ply, seat, says = ruling.ply, ruling.seat, ruling.says(view.rules.inventions)
            line = named(Told(ply=ply, seat=seat, says=says, result="", ends=False))
            line["ruling"] = ruling._asdict()
            # A rule applies straight after its move, before any deal or new hole.
            place = bisect_right(found, ply, key=itemgetter("ply"))
            while ruling.rule is not None and _follows_the_move(found, place - 1):
                place -= 1
            found.insert(place, line)
    return found


def _follows_the_move(lines: Sequence[Line], place: int) -> bool:
    line = lines[place]
    return place > 0 and lines[place - 1]["ply"] == line["ply"] and "ruling" not in line


def in_challenge(state: TableState) -> InChallenge | None:
    if not (entry := state.entry):
        return None
    return {
        "id": entry.challenge,
        "title": entry.title,
        "closed": entry.frozen is not None,
        "next": entry.next,
    }


def presence(table: Table) -> Presence:
    onlookers = {*table.watchers.values()} - {None, *(seat.holder for seat in table.state.seats)}
    return {"present": table.present, "watching": len(onlookers)}


def you(state: TableState, holder: str | None) -> You:
    return {"you": {"seats": state.seats_of(holder), "host": holder in state.hosts}}


def seats(state: TableState) -> list[SeatJson]:
    return [
        {"name": seat.name, "colour": seat.colour, "bot": seat.bot, "open": seat.open}
        for seat in state.seats
    ]


def _guide(table: Table, game: Game) -> Guide:
    says, moves = table.game_type.lesson().says, table.wanted(game)
    latest = max(ply for ply in says if ply <= game.ply)
    return {"says": says[latest], "move": moves[0] if moves else None, "moves": moves}
