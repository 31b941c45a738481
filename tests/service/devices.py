"""Devices that call the service directly, where the test sets the clock and moves the bots."""

import asyncio
import json
from contextlib import contextmanager
from datetime import UTC, datetime
from inspect import isawaitable
from random import Random
from unittest.mock import patch

from cubebag.service import service as service_module
from cubebag.service.caller import Caller
from cubebag.service.files.exports import export_games
from cubebag.service.files.imports import import_games
from cubebag.service.people import days, devices, handovers, profiles, rungs
from cubebag.service.refusals import code_of
from cubebag.service.service import Service
from cubebag.service.store.store import Store
from cubebag.service.tables import gameplay, lobby, new_tables, rematch
from cubebag.service.thinkers import think_here

ONE_HOLE = {"holes": 1, "pick_up": 4}
WINNERS = {"won": [0], "lost": [1], "tied": [0, 1]}
NOON = datetime(2026, 12, 22, 12, tzinfo=UTC).timestamp()


class World:
    """Any number of servers, which share a clock that ticks whenever it is read."""

    def __init__(self, runner):
        self.run, self.now, self.rng = runner.run, NOON, Random(0)

    def clock(self):
        self.now += 1
        return self.now

    @property
    def today(self):
        return str(datetime.fromtimestamp(self.now, UTC).date())

    def server(self, path=":memory:"):
        return Service(Store(path), think_here, self.rng, self.rng, self.clock)

    def device(self, server=None, token=None):
        token = token or f"key.{self.rng.randbytes(16).hex()}"
        return Device(self, Caller(server or self.server(), token))


@contextmanager
def a_world():
    async def never_move(table, think):
        await asyncio.Future()

    with patch.object(service_module, "play_bots", never_move), asyncio.Runner() as runner:
        yield World(runner)


class Device:
    def __init__(self, world, caller):
        self.world, self.caller, self.service = world, caller, caller.service

    def do(self, work):
        """On the event loop, which a table needs whenever a bot is due."""

        async def run():
            answer = work()
            return await answer if isawaitable(answer) else answer

        return self.world.run(run())

    def ask(self, operation, *arguments, **named):
        return self.do(lambda: operation(self.caller, *arguments, **named))

    def open(self, operation, *arguments, **named):
        """Ask for a table, and give that."""
        return self.find(self.ask(operation, *arguments, **named)["id"])

    def find(self, table_id):
        return self.do(lambda: self.service.find(table_id))

    def beside(self):
        """Another device on the same server."""
        return self.world.device(self.service)

    # People.

    def add(self, name):
        return self.ask(devices.add_person, name)["id"]

    @property
    def people(self):
        return {one["name"]: one["id"] for one in self.ask(devices.list_people)["people"]}

    @property
    def names(self):
        return [one["name"] for one in self.ask(devices.list_people)["people"]]

    def hand_over(self, person, other):
        return other.ask(handovers.claim_person, self.ask(handovers.offer_person, person))["id"]

    def rung(self, person=None, game="golf"):
        return self.ask(rungs.my_rungs, person)["games"][game]["rung"]

    def record(self, person=None, game="golf"):
        return self.ask(profiles.my_record, self.world.today, person)["games"][game]

    def days(self, person=None, today=None):
        return self.ask(days.my_days, today or self.world.today, person)

    # Games.

    def table(self, *players, game="golf", **rules):
        players = [{"name": one} if isinstance(one, str) else one for one in players]
        rules = rules if game == "box" else ONE_HOLE | rules
        return self.open(new_tables.create_table, game, players, rules)

    def tables(self, person=None):
        return [self.find(one["id"]) for one in self.ask(lobby.my_tables, person=person)["tables"]]

    def against(self, rung, outcome=None, person=None, **rules):
        you = {"person": person} if person else "Player 1"
        table = self.table(you, {"bot": f"rung-{rung}"}, **rules)
        return self.finish(table, WINNERS[outcome]) if outcome else table

    def daily(self, date=None, finish=True, **more):
        more = {"today": self.world.today} | more
        table = self.open(days.play_day, "golf", date or self.world.today, **more)
        return self.finish(table) if finish else table

    def play(self, table, *moves):
        """For whoever's go it is. With no move given, the first that is legal."""
        self.do(lambda: [table.play(move) for move in moves or table.game.legal_moves()[:1]])
        return table

    def move(self, table):
        """As this device, which may be refused."""
        self.ask(gameplay.make_move, table, table.game.legal_moves()[0], table.revision)

    def finish(self, table, winners=None):
        """With `winners`, it must be one hole of Golf that they can still win."""
        if winners is not None:
            moves = route_to(table.game, winners, self.world.rng)
            assert moves, "This deal cannot end that way"
            return self.play(table, *moves)
        while not table.game.over:
            self.play(table)
        return table

    def again(self, table, **choice):
        return self.open(rematch.play_again, table, **choice)

    def delete(self, table):
        self.ask(gameplay.delete_table, table.id)

    # Files.

    def export(self):
        return json.loads(json.dumps(self.ask(export_games)))

    def take_in(self, export, **more):
        body = {key: value for key, value in export.items() if key != "left_out"}
        return self.ask(import_games, **body | more)


def route_to(game, winners, rng):
    """Placed shots, which need no luck, that end a hole with these winners, if any are found."""
    for _ in range(1500):
        trial, moves = game.at(game.ply), []
        while not trial.over:
            moves.append(rng.choice([m for m in trial.legal_moves() if m.startswith("place")]))
            trial.play(moves[-1])
        if trial.winners == winners:
            return moves
    return None


def fates(done):
    return done["added"], done["updated"], done["known"], len(done["refused"])


@contextmanager
def refused(code):
    try:
        yield
    except Exception as error:
        assert code_of(error) == code, error
    else:
        raise AssertionError(f"It was not refused with {code}")
