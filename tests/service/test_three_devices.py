"""Two people play on three devices and pass files between them. A small model keeps the score."""

from contextlib import ExitStack, suppress
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cubebag.service.people.household import read_household
from cubebag.service.people.profiles import my_record
from cubebag.service.refusals import NotNow
from cubebag.service.tables.details import origin_of
from cubebag.service.tables.new_tables import start_lesson, try_again
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.take_backs import ask_take_back
from tests.service.devices import WINNERS, a_world, route_to

NAMES = ("Ann", "Bo")


class Fact(NamedTuple):
    """One person's finished game, as the model has it."""

    when: int
    who: str
    outcome: str | None
    rung: int | None
    day: str | None


def model(facts, who, today):
    """Games, wins, wins in a row, the rung and the streak."""
    facts, rung, streak = [fact for fact in sorted(facts) if fact.who == who], 3, 0
    for fact in facts:
        if fact.rung and fact.outcome == "won" and fact.rung >= rung:
            rung = min(fact.rung + 1, 10)
        elif fact.rung and fact.outcome == "lost" and fact.rung <= rung:
            rung = max(rung - 1, 1)
    days, day = {fact.day for fact in facts}, date.fromisoformat(today)
    day -= timedelta(today not in days)
    while str(day - timedelta(streak)) in days:
        streak += 1
    won = [fact.outcome == "won" for fact in reversed(facts) if fact.outcome]
    return len(facts), sum(won), len(list(takewhile(bool, won))), rung, streak


devices, names, picks = st.integers(0, 2), st.sampled_from(NAMES), st.integers(0, 30)
outcomes = st.sampled_from([*WINNERS, "won"])


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.world = self.stack.enter_context(a_world())
        first = self.world.device()
        self.devices = [first, first.beside(), self.world.device()]
        self.heard = [set() for _ in self.devices]
        """For each device, the endings that it knows of, each with a fact or, if undone, None."""
        self.files = []
        self.on_time = {}
        self.uncounted = set()
        """The origins of retries and lessons."""

    def teardown(self):
        self.stack.close()

    @initialize(looked_round=st.booleans())
    def the_family_arrives(self, looked_round):
        for name in NAMES:
            self.devices[0].add(name)
        for device in self.devices[1:]:
            if looked_round:
                device.against(3)
                self.begun(device.daily(finish=False), True)
            device.take_in(self.devices[0].export())

    def origin(self, table):
        return origin_of(table.id, table.details)

    def begun(self, table, on_time):
        self.on_time.setdefault(self.origin(table), on_time)
        return table

    def pick(self, d, pick, over):
        tables = [table for table in self.devices[d].tables() if table.game.over == over]
        return tables[pick % len(tables)] if tables else None

    def finish(self, d, table, outcome):
        device, state = self.devices[d], table.details
        if table.game.over or snapshot(table)["lesson"]:
            return
        if state.game == "scorepad":
            device.play(table, *["hole 0"][table.game.ply :])
            while not table.game.over:
                device.play(table, f"shot {self.world.rng.choice((5, 5, 0, 3))}")
        else:
            short = state.game == "golf" and len(state.seats) == 2
            moves = short and route_to(table.game, WINNERS[outcome], self.world.rng)
            device.play(table, *moves) if moves else device.finish(table)
        if self.origin(table) in self.uncounted:
            return
        bot, winners, now = state.seats[-1].bot, table.game.winners, snapshot(table)
        rung = int(bot[5:]) if bot and not {"handicaps", "head_start"} & {*state.rules} else None
        day = now["day"] if self.on_time.get(self.origin(table)) else None
        people, facts = {id: name for name, id in device.people.items()}, set()
        for number, seat in enumerate(state.seats):
            if not seat.bot:
                outcome = "lost" if number not in winners else "tied" if winners[1:] else "won"
                facts.add(
                    Fact(
                        self.world.now,
                        people[seat.person],
                        (state.seats[1:] and outcome) or None,
                        rung,
                        day,
                    )
                )
        # The same moves on two devices are one game, which ended when it first did.
        ending = self.origin(table), state.helped.taken_back, *table.game.entries
        self.heard[d] |= {(ending, fact) for fact in facts}

    def facts(self, d):
        gone = {ending for ending, fact in self.heard[d] if fact is None}
        standing = [one for one in self.heard[d] if one[0] not in gone]
        return {
            (ending, fact.who): fact for ending, fact in sorted(standing, reverse=True)
        }.values()

    @rule(
        d=devices,
        who=names,
        rung=st.integers(1, 10),
        outcome=st.none() | outcomes,
        helped=st.sampled_from([0, 0, 0, 9]),
        then_again=st.booleans(),
    )
    def play_a_rung_or_only_look(self, d, who, rung, outcome, helped, then_again):
        device = self.devices[d]
        table = device.against(
            rung, person=device.people[who], **({"handicaps": [helped, 0]} if helped else {})
        )
        if outcome:
            self.finish(d, table, outcome)
        if then_again:
            self.play_again(d, 0)

    @rule(d=devices, outcome=outcomes)
    def share_the_screen(self, d, outcome):
        device = self.devices[d]
        self.finish(d, device.table(*({"person": device.people[name]} for name in NAMES)), outcome)

    @rule(d=devices, who=names, ago=st.sampled_from([0, 0, 0, 1]), finishes=st.booleans())
    def play_a_day(self, d, who, ago, finishes):
        device, day = self.devices[d], str(date.fromisoformat(self.world.today) - timedelta(ago))
        table = self.begun(device.daily(day, finish=False, person=device.people[who]), not ago)
        if not snapshot(table)["day"]:
            self.uncounted.add(self.origin(table))
        if finishes:
            self.finish(d, table, "won")

    @rule()
    def sleep(self):
        self.world.now += 86_400

    @rule(d=devices, who=names, other=st.integers(1, 2), deleted_there=st.booleans())
    def correct_a_pad_round_that_has_travelled(self, d, who, other, deleted_there):
        device, there = self.devices[d], (d + other) % 3
        pad = device.table({"person": device.people[who]}, game="scorepad")

        def copies():
            self.send(d, there)
            return [
                one for one in self.devices[there].tables() if self.origin(one) == self.origin(pad)
            ]

        self.finish(d, pad, "won")
        [copy] = copies()
        if deleted_there:
            self.devices[there].delete(copy)
        self.undo(d, 0)
        self.finish(d, pad, "won")
        assert [one.game.record() for one in copies()] == [pad.game.record()]

    def send(self, giver, taker):
        self.export(giver)
        self.take_in_any_file(taker, len(self.files) - 1)

    @rule(d=devices, pick=picks)
    def undo(self, d, pick):
        table = self.pick(d, pick, over=True)
        if table and table.details.game == "scorepad" and not table.details.series.next:
            ending = self.origin(table), table.details.helped.taken_back, *table.game.entries
            self.devices[d].ask(ask_take_back, table, table.revision)
            self.heard[d].add((ending, None))

    @rule(d=devices, pick=picks, outcome=st.none() | outcomes)
    def go_back_to_an_unfinished_game(self, d, pick, outcome):
        if table := self.pick(d, pick, over=False):
            view = table.game.view()
            if outcome:
                self.finish(d, table, outcome)
            elif table.details.game == "golf" and view.ply == 0 and not snapshot(table)["lesson"]:
                self.devices[d].play(table)

    @rule(d=devices, pick=picks, outcome=outcomes, then_again=st.booleans())
    def try_again(self, d, pick, outcome, then_again):
        if (table := self.pick(d, pick, over=True)) and table.details.game == "golf":
            retry = self.devices[d].open(try_again, table, 0)
            self.uncounted.add(self.origin(retry))
            self.finish(d, retry, outcome)
            if then_again:
                self.play_again(d, 0)

    @rule(d=devices, pick=picks)
    def play_again(self, d, pick):
        if (table := self.pick(d, pick, over=True)) and not table.details.series.next:
            again = self.devices[d].again(table)
            yours = self.devices[d].rung(again.details.seats[0].person)
            assert snapshot(again)["climb"] in (None, {"seat": 0, "rung": yours})

    @rule(d=devices, who=names)
    def begin_a_lesson(self, d, who):
        device = self.devices[d]
        self.uncounted.add(self.origin(device.open(start_lesson, "box", device.people[who])))

    @rule(d=devices, pick=picks, over=st.booleans())
    def delete(self, d, pick, over):
        if table := self.pick(d, pick, over):
            with suppress(NotNow):  # Today's game is kept until the day is over.
                self.devices[d].delete(table)

    @rule(d=devices)
    def export(self, d):
        self.files.append((export := self.devices[d].export(), {*self.heard[d]}))
        assert export["left_out"] == []

    @precondition(lambda self: self.files)
    @rule(d=devices, pick=picks)
    def take_in_any_file(self, d, pick):
        export, heard = self.files[pick % len(self.files)]
        assert self.devices[d].take_in(export)["refused"] == []
        self.heard[d] |= heard

    @rule(order=st.permutations(range(3)))
    def pass_files_all_round(self, order):
        for giver, taker in zip([*order, order[0]], [*order[1:], *order[:2]], strict=True):
            self.send(giver, taker)
        first, *others = map(self.everything, self.devices)
        assert others == [first, first]

    def everything(self, device):
        records = [device.ask(my_record, self.world.today, device.people[name]) for name in NAMES]
        games = [game for record in records for game in record["games"].values()]
        figures = [game | {"best": [best | {"id": 0} for best in game["best"]]} for game in games]
        return figures, device.ask(read_household)

    @invariant()
    def every_record_is_as_the_model_says(self):
        keys = "games", "wins", "wins_in_a_row", "rung", "days_in_a_row"
        for d, device in enumerate(self.devices):
            assert device.names == list(NAMES)
            for name, person in device.people.items():
                record = device.record(person)
                assert tuple(record[key] for key in keys) == model(
                    self.facts(d), name, self.world.today
                )

    @invariant()
    def a_lesson_keeps_its_guide(self):
        for device in self.devices:
            for table in device.tables():
                assert table.details.game != "box" or (
                    snapshot(table)["lesson"] and not snapshot(table)["from_file"]
                )


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=12, stateful_step_count=30)


@pytest.mark.long
def test_many_more_histories():
    run_state_machine_as_test(
        ThreeDevices, settings=settings(max_examples=200, stateful_step_count=30)
    )
