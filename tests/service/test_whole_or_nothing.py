"""Whichever of an operation's writes fails, the store and the live tables stay as they were."""

import sqlite3
from itertools import count
from unittest.mock import patch

import pytest

from cubebag.service.challenges import entrants, organisers
from cubebag.service.people import days, devices, handovers, removals
from cubebag.service.tables import gameplay, new_tables, rematch, seat_changes
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import refused


def new_table(tablet, phone):
    return lambda: tablet.table("Ann", {"bot": "casual"})


def lesson(tablet, phone):
    return lambda: tablet.ask(new_tables.start_lesson, "golf")


def daily(tablet, phone):
    return lambda: tablet.ask(days.play_day, "golf", tablet.world.today)


def join(tablet, phone):
    table = tablet.table("Ann", {"open": True})
    return lambda: phone.ask(seat_changes.join, table, "Bo")


def claim_a_seat(tablet, phone):
    table = tablet.table("Ann", "Bo")
    code = tablet.ask(seat_changes.offer_handover, table, 1)
    return lambda: phone.ask(seat_changes.claim_seat, table, code)


def last_move(tablet, phone):
    table = tablet.table("Ann")
    while (
        not (trial := table.game.at(table.game.ply)).play(trial.legal_moves()[0]) and not trial.over
    ):
        tablet.play(table)
    return lambda: tablet.move(table)


def play_again(tablet, phone):
    record = tablet.finish(tablet.table("Ann")).game.record()
    table = phone.open(new_tables.create_table, record=record)
    return lambda: phone.ask(rematch.play_again, table)


def try_again(tablet, phone):
    table = tablet.finish(tablet.table("Ann"))
    return lambda: phone.ask(new_tables.try_again, table, 0)


def delete_a_table(tablet, phone):
    table = tablet.again(tablet.finish(tablet.table("Ann")))
    return lambda: tablet.ask(gameplay.delete_table, table.id)


def enter_a_challenge(tablet, phone):
    challenge = tablet.ask(organisers.create_challenge, "golf")["id"]
    return lambda: phone.ask(entrants.enter, challenge, "Bo")


def rename(tablet, phone):
    tablet.table({"person": (ann := tablet.add("Ann"))})
    return lambda: tablet.ask(devices.change_person, ann, "Annie")


def merge(tablet, phone):
    ann, twin = tablet.add("Ann"), tablet.add("Annie")
    tablet.against(3, "won", twin)
    return lambda: tablet.ask(devices.merge_people, ann, twin)


def remove(tablet, phone):
    tablet.against(3, "won", ann := tablet.add("Ann"))
    return lambda: tablet.ask(removals.remove_person, ann)


def claim_a_person(tablet, phone):
    code = tablet.ask(handovers.offer_person, tablet.add("Ann"))
    phone.table("Player 1")
    return lambda: phone.ask(handovers.claim_person, code)


def everything(service):
    names = service.store.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {name: list(service.store.rows(f"SELECT * FROM {name}")) for name in names}
    return rows, {id: snapshot(table) for id, table in service.in_memory.items()}


@pytest.mark.parametrize(
    "prepare",
    [
        *(new_table, lesson, daily, join, claim_a_seat, last_move, play_again, try_again),
        *(delete_a_table, enter_a_challenge, rename, merge, remove, claim_a_person),
    ],
)
def test_an_operation_happens_whole_or_not_at_all(tablet, phone, prepare):
    operation, store = prepare(tablet, phone), tablet.service.store
    before, write_each = everything(tablet.service), store.write_each
    for room in count():
        writes = count()

        def write_until_full(*arguments, room=room, writes=writes):
            if next(writes) >= room:
                raise sqlite3.OperationalError("database or disk is full")
            write_each(*arguments)

        try:
            with patch.object(store, "write_each", write_until_full), refused("write_failed"):
                operation()
        except AssertionError:
            break  # There was room for all of it, as the last line checks.
        assert everything(tablet.service) == before, f"Write {room + 1} failed"
    assert next(writes) == room > 1
