"""Taking in one of a file's games: adding it, bringing ours up to date, or keeping both."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Literal

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.game import MOST_ENTRIES, Game, Record
from cubebag.service.caller import Caller
from cubebag.service.files.arriving_people import Arrivals
from cubebag.service.files.export_format import is_origin, optional, read_hands, read_undos, within
from cubebag.service.people.calendar import check_has_come
from cubebag.service.people.days import dealt_for
from cubebag.service.people.person import ERASED
from cubebag.service.people.result import results_of
from cubebag.service.refusals import Refusal
from cubebag.service.tables.climbing import rung_or_friendly
from cubebag.service.tables.opening import from_game, hosted_from
from cubebag.service.tables.purpose import Day, Friendly, Lesson, Retry, Round, Rung, SomeonesFile
from cubebag.service.tables.seats import ELSEWHERE
from cubebag.service.tables.state import Helped, Options, StoredTable, TableState
from cubebag.service.tables.travel import Travel, begins
from cubebag.service.tokens import short_hash

MOST_COPIES = 20

Fate = Literal["added", "updated", "known", "kept_both"]


def take_in(caller: Caller, saved: Any, arrivals: Arrivals, with_results: bool) -> Fate | None:
    """None if the game is left out, as one that only removed people played."""
    service, store = caller.service, caller.service.store
    written = optional(saved, "record", dict[str, Any]())
    caller.count_entries(written.get("moves"))
    game = catalogue.load(written, service.rng)
    if not (state := _state_for(caller, saved, game, arrivals)):
        return None
    now = service.clock()
    theirs = service.new(state, state.seated_at(game))
    theirs = theirs._replace(updated=within(saved, "updated", now, now))
    with store.transaction():
        fate, changed = _merge(caller, theirs)
        # A game that we had already has its results, unless it has just gained a person.
        if with_results and (fate != "known" or changed):
            _add_results(caller, theirs)
    service.reread(changed)
    return fate


def _add_results(caller: Caller, table: StoredTable, but_for: Set[str] = frozenset()) -> None:
    for person, result in results_of(table):
        if person not in but_for:
            caller.service.store.results.add(person, result)


# The table that the file describes.


def _state_for(caller: Caller, saved: Any, game: Game, arrivals: Arrivals) -> TableState | None:
    state, _ = from_game(game, caller.device, saved["record"])
    humans = state.seating.humans_of({caller.device})
    yours = [seat for seat in humans if seat in optional(saved, "yours", [])]
    origins = dict(enumerate(optional(saved, "people", list[Any]())))
    origins = {seat: origins[seat] for seat in yours if is_origin(origins.get(seat))}
    if yours and all(arrivals.was_removed(origins.get(seat)) for seat in yours):
        return None
    for seat in humans:
        if person := arrivals.id_of(origins.get(seat)):
            state = state.with_seat(seat, state.seats[seat].given_to(person))
        elif arrivals.was_removed(origins.get(seat)):
            state = state.with_name(seat, ERASED)
        elif game.over and yours and seat not in yours:
            state = state.with_seat(seat, replace(state.seats[seat], holder=ELSEWHERE))
    origin = optional(saved, "origin", "")
    state = replace(
        hosted_from(caller, state),
        options=Options(within(saved, "pace", Options().pace, 5), optional(saved, "hints", True)),
        helped=Helped(
            hints=int(within(saved, "hints_taken", 0, MOST_ENTRIES)),
            taken_back=int(within(saved, "taken_back", 0, MOST_ENTRIES)),
        ),
        travel=Travel(
            origin if is_origin(origin) else short_hash(repr(game.record())),
            read_undos(saved),
            True,
        ),
        hands=read_hands(saved),
    )
    return _with_purpose(caller, saved, state, game, is_theirs=bool(yours))


def _with_purpose(
    caller: Caller, saved: object, state: TableState, game: Game, is_theirs: bool
) -> TableState:
    """A file can make no table part of a challenge. A day or a lesson must truly be one."""
    tag = optional(saved, "purpose", "")
    if not is_theirs or tag == SomeonesFile.tag:
        return replace(state, purpose=SomeonesFile())
    if tag == Retry.tag or (tag == Lesson.tag and not _follows_the_lesson(game)):
        return replace(state, purpose=Retry())
    state = replace(state, stack_known=False)
    if tag == Lesson.tag:
        return replace(state, purpose=Lesson())
    told = optional(saved, "day", dict[str, Any]())
    day = Day(optional(told, "date", ""), optional(told, "on_time", False))
    with suppress(BadInput):
        check_has_come(day.date, caller.service.clock())
        daily, dealt = dealt_for(game.name, day, state.seats[0])
        if dealt and _is_dealt_as(game, dealt):
            return replace(state, purpose=day, deal=daily.deal)
    return replace(state, purpose=rung_or_friendly(state) if tag in ("", Rung.tag) else Friendly())


def _follows_the_lesson(game: Game) -> bool:
    if game.name not in catalogue.GAMES:
        return False
    lesson = catalogue.find(game.name).lesson()
    script = catalogue.load(lesson.record, Random())
    steps = zip(game.steps, script.steps, strict=False)
    followed = all(step in lesson.as_good_as(wanted) for step, wanted in steps)
    return followed and _same_start(game.record(), script.record())


def _is_dealt_as(game: Game, dealt: Game) -> bool:
    for step in game.steps[len(dealt.steps) :]:
        if step in dealt.legal_moves():
            dealt.play(step)
    return _same_start(dealt.record(), game.record()) and dealt.entries == game.entries


# Merging it with the copies that are here.


def _merge(caller: Caller, theirs: StoredTable) -> tuple[Fate, list[str]]:
    """Gives the ids of the tables that this changed, too."""
    tables, state = caller.service.store.tables, theirs.state
    assert theirs.game and state.travel.origin
    record, journal = theirs.game.record(), state.travel.journal(theirs.game.entries)
    copies, behind = tables.copies(state.travel.origin, caller.holders), []
    for table_id in copies:
        with suppress(Refusal):
            row, ours = tables.written(table_id)
            our_journal = row.state.travel.journal(ours["moves"])
            if not _same_start(ours, record):
                continue
            if begins(our_journal, journal):
                return "known", _seat_those_missing(caller, table_id, row.state, state)
            # An older release counted its take-backs, but did not put them in the journal.
            if (
                begins(journal, our_journal)
                and row.state.helped.taken_back <= state.helped.taken_back
            ):
                behind.append(table_id)
    for table_id in behind:
        if _bring_up_to_date(caller, table_id, theirs):
            return "updated", [table_id]
    if len(copies) >= MOST_COPIES:
        raise BadInput(f"One game has gone more than {MOST_COPIES} different ways.")
    others = _other_attempts(caller, state)
    if others and not theirs.game.ply:
        return "known", []
    caller.count_imported_game()
    caller.service.store.save_table(theirs)
    # A day's deal that was only looked at gives way to one that was played.
    unplayed = [id for id in others if (other := tables.listed(id)) and not other.standing["moves"]]
    changed = [one for table_id in unplayed for one in tables.delete(table_id)]
    return "kept_both" if copies or len(others) > len(unplayed) else "added", changed


def _bring_up_to_date(caller: Caller, table_id: str, theirs: StoredTable) -> bool:
    """Only a table that is nobody else's, and a day's only as its deal would have gone."""
    service, game = caller.service, theirs.game
    try:
        _, revision, ours, _, _ = service.store.tables.load(table_id, service.rng)
    except Refusal:
        return False
    assert game
    game_type = catalogue.find(ours.game)
    dealt = ours.deal and _is_dealt_as(game, game_type.dealt(game.setup, ours.deal))
    shared = not ours.seating.holders <= {*caller.holders, ELSEWHERE} or isinstance(
        ours.purpose, Round
    )
    strayed = (
        isinstance(ours.purpose, Day | Lesson) and ours.purpose.tag != theirs.state.purpose.tag
    )
    if shared or strayed or (ours.purpose.counts and not dealt):
        return False
    state = replace(
        ours,
        seating=theirs.state.seating,
        deal=ours.deal if dealt else None,
        helped=replace(
            theirs.state.helped, hints=max(ours.helped.hints, theirs.state.helped.hints)
        ),
        travel=theirs.state.travel,
        take_back=None,
        hands=theirs.state.hands or ours.hands,
    )
    for number, seat in enumerate(ours.seats):  # The other device may not have had all our people.
        if (
            seat.person
            and not state.seats[number].person
            and state.seating.former == ours.seating.former
        ):
            state = state.with_seat(number, seat)
    game = state.seated_at(game)
    merged = StoredTable(table_id, revision + 1, state.back_to(game), game, theirs.updated)
    service.store.save_table(merged)
    _add_results(caller, merged, but_for=theirs.state.seating.people)
    return True


def _seat_those_missing(
    caller: Caller, table_id: str, ours: TableState, theirs: TableState
) -> list[str]:
    """Someone who has come back, or come for the first time, gets their seat in a game we have."""
    state = ours
    for number, (our_seat, seat) in enumerate(zip(ours.seats, theirs.seats, strict=True)):
        vacant = (
            our_seat.human and not our_seat.person and our_seat.holder in (caller.device, ELSEWHERE)
        )
        if (
            vacant
            and our_seat.name in (ERASED, seat.name)
            and seat.person
            and seat.person not in state.seating.people
        ):
            state = state.with_name(number, seat.name)
            state = state.with_seat(number, state.seats[number].given_to(seat.person))
    if state is ours or isinstance(ours.purpose, Round):
        return []
    caller.service.store.tables.save_names(table_id, state)
    return [table_id]


def _other_attempts(caller: Caller, state: TableState) -> list[str]:
    if not isinstance(day := state.purpose, Day):
        return []
    attempts = caller.service.store.tables.attempts(state.seats[0].holder or "")
    return [one.id for one in attempts if (one.game, one.date) == (state.game, day.date)]


def _same_start(one: Record, other: Record) -> bool:
    """Names aside, since a seat may have changed hands."""
    apart = {"moves": None, "players": None, "cubebag": None}
    colours = [[player["colour"] for player in record["players"]] for record in (one, other)]
    return one | apart == other | apart and colours[0] == colours[1]
