"""Take in one of a file's games: add it, bring our copy up to date, or keep both."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Literal

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.game import Game, Record
from cubebag.service.caller import Caller
from cubebag.service.files.arriving_people import Arrivals
from cubebag.service.files.export_format import (
    Count,
    Origin,
    Time,
    optional,
    read_hands,
    read_undos,
)
from cubebag.service.people.calendar import check_has_come
from cubebag.service.people.days import dealt_for
from cubebag.service.people.person import ERASED
from cubebag.service.people.result import results_of
from cubebag.service.refusals import Refusal
from cubebag.service.tables.details import Helped, Options, StoredTable, TableDetails
from cubebag.service.tables.ladder_games import rung_or_friendly
from cubebag.service.tables.new_tables import Pace, from_game, hosted_from
from cubebag.service.tables.purpose import Day, Friendly, Lesson, Retry, Round, Rung, SomeonesFile
from cubebag.service.tables.seats import ELSEWHERE
from cubebag.service.tables.travel import Travel, begins
from cubebag.service.tokens import short_hash

MOST_COPIES = 20

Fate = Literal["added", "updated", "known", "kept_both"]


def take_in(caller: Caller, saved: Any, arrivals: Arrivals, with_results: bool) -> Fate | None:
    """Take in a game. Give None if it is left out because only removed people played it."""
    service, store = caller.service, caller.service.store
    written = optional(saved, "record", dict, {})
    caller.count_entries(written.get("moves"))
    game = catalogue.load(written, service.rng)
    if not (details := _details_for(caller, saved, game, arrivals)):
        return None
    now = service.clock()
    theirs = service.new(details, details.seated_at(game))
    theirs = theirs._replace(updated=min(now, optional(saved, "updated", Time, now)))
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


def _details_for(caller: Caller, saved: Any, game: Game, arrivals: Arrivals) -> TableDetails | None:
    details, _ = from_game(game, caller.device, saved["record"])
    humans = details.seating.humans_of({caller.device})
    yours = [seat for seat in humans if seat in optional(saved, "yours", list, [])]
    origins = dict(enumerate(optional(saved, "people", list[Origin | None], [])))
    origins = {seat: origins[seat] for seat in yours if origins.get(seat)}
    if yours and all(arrivals.was_removed(origins.get(seat)) for seat in yours):
        return None
    for seat in humans:
        if person := arrivals.id_of(origins.get(seat)):
            details = details.with_seat(seat, details.seats[seat].given_to(person))
        elif arrivals.was_removed(origins.get(seat)):
            details = details.with_name(seat, ERASED)
        elif game.over and yours and seat not in yours:
            details = details.with_seat(seat, replace(details.seats[seat], holder=ELSEWHERE))
    origin = optional(saved, "origin", Origin, "")
    details = replace(
        hosted_from(caller, details),
        options=Options(
            optional(saved, "pace", Pace, Options().pace), optional(saved, "hints", bool, True)
        ),
        helped=Helped(
            hints=optional(saved, "hints_taken", Count, 0),
            taken_back=optional(saved, "taken_back", Count, 0),
        ),
        travel=Travel(
            origin or short_hash(repr(game.record())),
            read_undos(saved),
            True,
        ),
        hands=read_hands(saved),
    )
    return _with_purpose(caller, saved, details, game, is_theirs=bool(yours))


def _with_purpose(
    caller: Caller, saved: object, details: TableDetails, game: Game, is_theirs: bool
) -> TableDetails:
    """Give the table its purpose. No file can add to a challenge, or fake a day or a lesson."""
    tag = optional(saved, "purpose", str, "")
    if not is_theirs or tag == SomeonesFile.tag():
        return replace(details, purpose=SomeonesFile())
    if tag == Retry.tag() or (tag == Lesson.tag() and not _follows_the_lesson(game)):
        return replace(details, purpose=Retry())
    details = replace(details, stack_known=False)
    if tag == Lesson.tag():
        return replace(details, purpose=Lesson())
    told = optional(saved, "day", dict, {})
    day = Day(optional(told, "date", str, ""), optional(told, "on_time", bool, False))
    with suppress(BadInput):
        check_has_come(day.date, caller.service.clock())
        daily, dealt = dealt_for(game.name, day, details.seats[0])
        if dealt and _is_dealt_as(game, dealt):
            return replace(details, purpose=day, deal=daily.deal)
    return replace(
        details, purpose=rung_or_friendly(details) if tag in ("", Rung.tag()) else Friendly()
    )


def _follows_the_lesson(game: Game) -> bool:
    if game.name not in catalogue.GAMES:
        return False
    lesson = catalogue.dealt(game.name).lesson
    script = catalogue.load(lesson.record, Random())
    steps = zip(game.steps, script.steps, strict=False)
    followed = all(step in lesson.as_good_as(wanted) for step, wanted in steps)
    return followed and _same_start(game.record(), script.record())


def _is_dealt_as(game: Game, dealt: Game) -> bool:
    for step in game.steps[len(dealt.steps) :]:
        if step in dealt.legal_moves():
            dealt.play(step)
    return _same_start(dealt.record(), game.record()) and dealt.entries == game.entries


def _merge(caller: Caller, theirs: StoredTable) -> tuple[Fate, list[str]]:
    """Merge a game with the copies that are here. Give its fate, and the changed tables' ids."""
    tables, details = caller.service.store.tables, theirs.details
    assert theirs.game and details.travel.origin
    record, journal = theirs.game.record(), details.travel.journal(theirs.game.entries)
    copies, behind = tables.copies(details.travel.origin, caller.holders), []
    for table_id in copies:
        with suppress(Refusal):
            row, ours = tables.written(table_id)
            our_journal = row.details.travel.journal(ours["moves"])
            if not _same_start(ours, record):
                continue
            if begins(our_journal, journal):
                return "known", _seat_those_missing(caller, table_id, row.details, details)
            # An older release counted its take-backs, but did not put them in the journal.
            if (
                begins(journal, our_journal)
                and row.details.helped.taken_back <= details.helped.taken_back
            ):
                behind.append(table_id)
    for table_id in behind:
        if _bring_up_to_date(caller, table_id, theirs):
            return "updated", [table_id]
    if len(copies) >= MOST_COPIES:
        raise BadInput(f"One game has gone more than {MOST_COPIES} different ways.")
    others = _other_attempts(caller, details)
    if others and not theirs.game.ply:
        return "known", []
    caller.count_imported_game()
    caller.service.store.save_table(theirs)
    tables.note_import(theirs.id, caller.service.clock())
    # A day's deal that was only looked at gives way to one that was played.
    unplayed = [
        id for id in others if (other := tables.listed(id)) and not other.scoreline["moves"]
    ]
    changed = [one for table_id in unplayed for one in tables.delete(table_id)]
    return "kept_both" if copies or len(others) > len(unplayed) else "added", changed


def _bring_up_to_date(caller: Caller, table_id: str, theirs: StoredTable) -> bool:
    """Update our copy if it is nobody else's. A day's game must have gone as its deal would."""
    service, game = caller.service, theirs.game
    try:
        _, revision, ours, _, _ = service.store.tables.load(table_id, service.rng)
    except Refusal:
        return False
    assert game
    dealt = ours.deal and _is_dealt_as(
        game, catalogue.dealt(ours.game).dealt(game.setup, ours.deal)
    )
    shared = not ours.seating.holders <= {*caller.holders, ELSEWHERE} or isinstance(
        ours.purpose, Round
    )
    strayed = (
        isinstance(ours.purpose, Day | Lesson)
        and ours.purpose.tag() != theirs.details.purpose.tag()
    )
    if shared or strayed or (ours.purpose.counts and not dealt):
        return False
    details = replace(
        ours,
        seating=theirs.details.seating,
        deal=ours.deal if dealt else None,
        helped=replace(
            theirs.details.helped, hints=max(ours.helped.hints, theirs.details.helped.hints)
        ),
        travel=theirs.details.travel,
        take_back=None,
        hands=theirs.details.hands or ours.hands,
    )
    for number, seat in enumerate(ours.seats):  # The other device may not have had all our people.
        if (
            seat.person
            and not details.seats[number].person
            and details.seating.former == ours.seating.former
        ):
            details = details.with_seat(number, seat)
    game = details.seated_at(game)
    merged = StoredTable(table_id, revision + 1, details.back_to(game), game, theirs.updated)
    service.store.save_table(merged)
    service.store.tables.note_import(table_id, service.clock())
    _add_results(caller, merged, but_for=theirs.details.seating.people)
    return True


def _seat_those_missing(
    caller: Caller, table_id: str, ours: TableDetails, theirs: TableDetails
) -> list[str]:
    """Give a person who has just arrived their seat in a game that is already here.

    Return the table's id in a list if that changed it, or else an empty list.
    """
    details = ours
    for number, (our_seat, seat) in enumerate(zip(ours.seats, theirs.seats, strict=True)):
        vacant = (
            our_seat.human and not our_seat.person and our_seat.holder in (caller.device, ELSEWHERE)
        )
        if (
            vacant
            and our_seat.name in (ERASED, seat.name)
            and seat.person
            and seat.person not in details.seating.people
        ):
            details = details.with_name(number, seat.name)
            details = details.with_seat(number, details.seats[number].given_to(seat.person))
    if details is ours or isinstance(ours.purpose, Round):
        return []
    caller.service.store.tables.save_names(table_id, details)
    return [table_id]


def _other_attempts(caller: Caller, details: TableDetails) -> list[str]:
    if not isinstance(day := details.purpose, Day):
        return []
    attempts = caller.service.store.tables.attempts(details.seats[0].holder or "")
    return [one.id for one in attempts if (one.game, one.date) == (details.game, day.date)]


def _same_start(one: Record, other: Record) -> bool:
    """Say whether two games began alike. Names are ignored, since a seat may have changed hands."""
    apart = {"moves": None, "players": None, "cubebag": None}
    colours = [[player["colour"] for player in record["players"]] for record in (one, other)]
    return one | apart == other | apart and colours[0] == colours[1]
