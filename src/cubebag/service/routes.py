"""Each operation's address, for front ends that reach the service by messages."""

from collections.abc import Callable
from typing import Any

from cubebag.service.challenges import entering, organising, sums
from cubebag.service.files import exporting, importing, uploads
from cubebag.service.people import (
    days,
    devices,
    handovers,
    household,
    puzzles,
    record,
    removing,
    rungs,
)
from cubebag.service.tables import (
    alone,
    caddie,
    coaching,
    lobby,
    opening,
    playing,
    rematch,
    seating,
    take_backs,
)

Operation = Callable[..., Any]
"""Takes a `Caller`, and perhaps a `table`, whose snapshot is the answer if it returns None."""

ROUTES: dict[Operation, str] = {
    # Addresses are tried in this order, so the busiest come first.
    entering.read_challenge: "GET /challenges/{id}",
    playing.make_move: "POST /tables/{id}/moves",
    playing.read_table: "GET /tables/{id}",
    playing.set_options: "PATCH /tables/{id}",
    playing.delete_table: "DELETE /tables/{id}",
    playing.who_am_i: "GET /tables/{id}/you",
    playing.read_view: "GET /tables/{id}/view",
    playing.check_in: "POST /tables/{id}/check-in",
    playing.read_record: "GET /tables/{id}/record",
    playing.play_out: "POST /tables/{id}/play-out",
    playing.change_by_hand: "POST /tables/{id}/by-hand",
    take_backs.ask_take_back: "POST /tables/{id}/take-back",
    take_backs.answer_take_back: "POST /tables/{id}/take-back/answer",
    seating.join: "POST /tables/{id}/join",
    seating.vacate_seat: "PUT /tables/{id}/seats/{seat}",
    seating.claim_seat: "POST /tables/{id}/claim",
    coaching.take_hint: "POST /tables/{id}/hint",
    coaching.read_review: "GET /tables/{id}/review",
    caddie.ask_caddie: "POST /tables/{id}/caddie",
    rematch.rule_choices: "GET /tables/{id}/choices",
    rematch.play_again: "POST /tables/{id}/rematch",
    opening.try_again: "POST /tables/{id}/retry",
    opening.create_table: "POST /tables",
    opening.start_lesson: "POST /lessons/{game}",
    sums.answer_sum: "POST /tables/{id}/sum",
    alone.read_result: "GET /tables/{id}/result",
    rungs.read_step: "GET /tables/{id}/step",
    devices.list_people: "GET /people",
    devices.add_person: "POST /people",
    devices.change_person: "PATCH /people/{id}",
    devices.merge_people: "POST /people/{id}/merge",
    removing.remove_person: "DELETE /people/{id}",
    handovers.claim_person: "POST /people/claim",
    days.play_day: "POST /daily",
    days.my_days: "GET /daily",
    organising.create_challenge: "POST /challenges",
    organising.lock_challenge: "PATCH /challenges/{id}",
    organising.delete_challenge: "DELETE /challenges/{id}",
    organising.close_challenge: "POST /challenges/{id}/close",
    organising.run_again: "POST /challenges/{id}/again",
    organising.claim_challenge: "POST /challenges/{id}/claim",
    organising.rename_entrant: "PATCH /challenges/{id}/entries/{entrant}",
    organising.read_desk: "GET /challenges/{id}/desk",
    entering.enter: "POST /challenges/{id}/join",
    entering.find_code: "GET /codes/{code}",
    lobby.list_games: "GET /games",
    lobby.my_tables: "GET /my-tables",
    exporting.export_games: "GET /export",
    importing.import_games: "POST /import",
    rungs.my_rungs: "GET /rungs",
    record.my_record: "GET /my-record",
    record.study_more: "POST /my-record/study",
    household.read_household: "GET /household",
    puzzles.list_puzzles: "GET /tables/{id}/puzzles",
    puzzles.read_puzzle: "GET /tables/{id}/puzzles/{ply}",
    puzzles.bots_puzzle: "GET /puzzles/{game}/{seed}",
    lobby.check_plan: "POST /plans",
    uploads.read_record_file: "POST /files/record",
    uploads.read_cube_file: "POST /files/cubes",
}
