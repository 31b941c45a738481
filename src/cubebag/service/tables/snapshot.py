"""What a table tells its clients. No token, hash or hidden cube goes into any of it."""

from bisect import bisect_right
from collections.abc import Sequence, Set
from operator import itemgetter
from typing import Any, cast

from cubebag import catalogue
from cubebag.core.game import Game
from cubebag.core.game_type import Told
from cubebag.core.names import Former, name_at
from cubebag.core.view import RECENT, View
from cubebag.core.winners_rule import describe_change
from cubebag.scorepad.hands import hand_now
from cubebag.scorepad.view import PadView
from cubebag.service.tables.climbing import climb
from cubebag.service.tables.messages import (
    Guide,
    InChallenge,
    Line,
    OpenSum,
    Presence,
    SeatJson,
    Snapshot,
    You,
)
from cubebag.service.tables.purpose import Day, Lesson, Round
from cubebag.service.tables.state import TableState
from cubebag.service.tables.table import Table


def snapshot(table: Table, earlier: Game | None = None) -> Snapshot:
    """With `earlier`, the view is that of the table's game at an earlier move."""
    state, setup, game = table.state, table.setup, earlier or table.game
    view, proposal = game.view() if game else None, table.proposal
    won_here = state.seating.own_wins(table.game.winners if table.game else [])
    winners = [*state.series.wins(state.seats), won_here]
    labels, purpose, step = state.labels, state.purpose, climb(state, table.game)
    return {
        "id": table.id,
        "game": state.game,
        "revision": table.revision,
        "view": view.to_send(RECENT) if view else None,
        "last_move": game.last_move if game else None,
        "log": lines(view, view.ply - RECENT + 1, labels, state.seating.former) if view else [],
        "seats": seats(state),
        "labels": labels,
        "credits": state.seating.credits,
        "from_file": purpose.from_file,
        "former": [one._asdict() for one in state.seating.former],
        "own_bots": [n for n, seat in enumerate(state.seats) if seat.bot and seat.holder],
        **presence(table),
        "in_force": setup.rules.in_force(labels),
        "rule_cards": [
            {"title": rule.title, "sentence": rule.sentence, "sign": rule.effect.sign}
            for rule in setup.rules.inventions
        ],
        "by_hand": list(view.by_hand) if view else [],
        "ruling_open": table.open_ruling is not None,
        "hand": hand_now(view, state.hands)._asdict() if isinstance(view, PadView) else None,
        "pace": state.options.pace,
        "hints": state.options.hints,
        "stack_known": state.stack_known,
        "notes": list(state.notes),
        "take_back": table.take_back,
        "lesson": _guide(table, game) if isinstance(purpose, Lesson) and game else None,
        "round": len(winners),
        "tally": [sum(seat in won for won in winners) for seat in range(len(state.seats))],
        "proposal": describe_change(table.game_type, setup, *proposal) if proposal else None,
        "new_rule": state.series.new_rule,
        "rule_removed": state.series.rule_removed,
        "next": state.series.next,
        "counts": purpose.counts,
        "sums": purpose.asks_sums,
        "sum": open_sum(table),
        "day": day_of(state),
        "challenge": in_challenge(state),
        "climb": {"seat": step.seat, "rung": step.rung} if step else None,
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
        "last_move": table.started().last_move,
        "log": log,
        "sum": open_sum(table, view),
    }


def open_sum(table: Table, view: View | None = None) -> OpenSum | None:
    if not table.game or not table.state.owes_a_sum(table.game.ply):
        return None
    question = table.game_type.teaching().last_sum(view or table.game.view()).question
    return {"ply": table.game.ply, "question": question, "tried": table.state.round.marks.tried}


def lines(view: View, start: int, now: Sequence[str], former: Sequence[Former]) -> list[Line]:
    """The log from move `start` on, with each move put down to whoever made it."""

    def named(told: Told) -> Line:
        seat = told["seat"]
        name = None if seat is None else name_at(told["ply"], seat, now, former)
        return cast(Line, {**told, "name": name})

    found = [named(told) for told in catalogue.find(view.game).story().told(view, start)]
    recent = view.rulings_from(start)
    by_hand = sum(one.by_hand for one in view.rulings) - sum(one.by_hand for one in recent)
    for ruling in recent:
        by_hand += ruling.by_hand
        if ruling.what != "banned":
            ply, seat, says = ruling.ply, ruling.seat, ruling.says(view.rules.inventions)
            line = named(Told(ply=ply, seat=seat, says=says, result="", ends=False))
            line["ruling"] = ruling._asdict()
            if ruling.by_hand or (ruling.what == "missed" and _after_a_change(found, ply)):
                line["by_hand"] = by_hand
            # A rule applies straight after its move, before any deal or new hole.
            place = bisect_right(found, ply, key=itemgetter("ply"))
            while ruling.rule is not None and _follows_the_move(found, place - 1):
                place -= 1
            found.insert(place, line)
    return found


def _after_a_change(lines: Sequence[Line], ply: int) -> bool:
    return any(line["ply"] == ply and "by_hand" in line for line in lines)


def _follows_the_move(lines: Sequence[Line], place: int) -> bool:
    line = lines[place]
    return place > 0 and lines[place - 1]["ply"] == line["ply"] and "ruling" not in line


def day_of(state: TableState) -> str | None:
    return state.purpose.date if isinstance(state.purpose, Day) else None


def in_challenge(state: TableState) -> InChallenge | None:
    if not isinstance(purpose := state.purpose, Round):
        return None
    return {
        "id": purpose.challenge,
        "title": purpose.title,
        "closed": not purpose.sealed,
        "next": purpose.next,
    }


def presence(table: Table) -> Presence:
    connected = table.connected
    present = sorted({seat for seats in connected for seat in seats})
    return {"present": present, "watching": connected.count([])}


def you(state: TableState, holders: Set[str]) -> You:
    held = state.seating.held_by(holders)
    people = [state.seats[seat].person for seat in held]
    return {
        "you": {"seats": held, "host": state.seating.hosted_by(holders)},
        "people": [person if person in holders else None for person in people],
        "unseated": state.seating.unseated(holders),
    }


def seats(state: TableState) -> list[SeatJson]:
    return [
        {"name": seat.name, "colour": seat.colour, "bot": seat.bot, "open": seat.open}
        for seat in state.seats
    ]


def _guide(table: Table, game: Game) -> Guide:
    says, moves = table.game_type.lesson().says, table.wanted(game)
    latest = max(ply for ply in says if ply <= game.ply)
    return {"says": says[latest], "move": moves[0] if moves else None, "moves": moves}
