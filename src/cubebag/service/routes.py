"""Give each operation an address, for front ends that reach the service by messages."""

from collections.abc import Callable
from typing import Any

from cubebag.service.challenges import entrants, links, organisers, sums
from cubebag.service.files import exports, imports, uploads
from cubebag.service.people import (
    days,
    devices,
    handovers,
    household,
    profiles,
    puzzles,
    removals,
    rungs,
)
from cubebag.service.tables import (
    caddie,
    consent,
    gameplay,
    hints_and_reviews,
    lobby,
    new_tables,
    reactions,
    rematch,
    seat_changes,
    solo_results,
    take_backs,
)

Operation = Callable[..., Any]
"""An operation takes a `Caller`, and perhaps a `table`.

If it returns None, the answer is that table's snapshot.
"""

ROUTES: dict[Operation, str] = {
    # Addresses are tried in this order, so the busiest come first.
    entrants.read_challenge: "GET /challenges/{id}",
    gameplay.make_move: "POST /tables/{id}/moves",
    gameplay.read_table: "GET /tables/{id}",
    gameplay.set_options: "PATCH /tables/{id}",
    gameplay.delete_table: "DELETE /tables/{id}",
    gameplay.who_am_i: "GET /tables/{id}/you",
    gameplay.read_view: "GET /tables/{id}/view",
    gameplay.check_in: "POST /tables/{id}/check-in",
    gameplay.read_record: "GET /tables/{id}/record",
    gameplay.play_out: "POST /tables/{id}/play-out",
    gameplay.change_by_hand: "POST /tables/{id}/by-hand",
    take_backs.ask_take_back: "POST /tables/{id}/take-back",
    take_backs.answer_take_back: "POST /tables/{id}/take-back/answer",
    seat_changes.join: "POST /tables/{id}/join",
    seat_changes.vacate_seat: "PUT /tables/{id}/seats/{seat}",
    seat_changes.set_help: "PUT /tables/{id}/seats/{seat}/help",
    seat_changes.claim_seat: "POST /tables/{id}/claim",
    hints_and_reviews.take_hint: "POST /tables/{id}/hint",
    hints_and_reviews.read_review: "GET /tables/{id}/review",
    caddie.ask_caddie: "POST /tables/{id}/caddie",
    caddie.set_hand: "PUT /tables/{id}/hand",
    rematch.rule_choices: "GET /tables/{id}/choices",
    rematch.play_again: "POST /tables/{id}/rematch",
    consent.answer_rule: "POST /tables/{id}/rule/answer",
    reactions.react: "POST /tables/{id}/reactions",
    new_tables.try_again: "POST /tables/{id}/retry",
    new_tables.create_table: "POST /tables",
    new_tables.start_lesson: "POST /lessons/{game}",
    sums.answer_sum: "POST /tables/{id}/sum",
    sums.read_sum: "GET /tables/{id}/sums/{ply}",
    solo_results.read_result: "GET /tables/{id}/result",
    rungs.read_step: "GET /tables/{id}/step",
    devices.list_people: "GET /people",
    devices.add_person: "POST /people",
    devices.change_person: "PATCH /people/{id}",
    devices.merge_people: "POST /people/{id}/merge",
    removals.remove_person: "DELETE /people/{id}",
    handovers.claim_person: "POST /people/claim",
    days.play_day: "POST /daily",
    days.my_days: "GET /daily",
    organisers.create_challenge: "POST /challenges",
    organisers.lock_challenge: "PATCH /challenges/{id}",
    organisers.delete_challenge: "DELETE /challenges/{id}",
    organisers.close_challenge: "POST /challenges/{id}/close",
    organisers.run_again: "POST /challenges/{id}/again",
    organisers.claim_challenge: "POST /challenges/{id}/claim",
    organisers.rename_entrant: "PATCH /challenges/{id}/entries/{entrant}",
    organisers.read_desk: "GET /challenges/{id}/desk",
    entrants.enter: "POST /challenges/{id}/join",
    entrants.find_code: "GET /codes/{code}",
    links.make_link: "POST /tables/{id}/link",
    links.look_at_link: "POST /links/look",
    links.play_link: "POST /links/play",
    lobby.list_games: "GET /games",
    lobby.my_tables: "GET /my-tables",
    exports.export_games: "GET /export",
    imports.import_games: "POST /import",
    rungs.my_rungs: "GET /rungs",
    profiles.my_record: "GET /my-record",
    profiles.study_more: "POST /my-record/study",
    household.read_household: "GET /household",
    puzzles.list_puzzles: "GET /tables/{id}/puzzles",
    puzzles.read_puzzle: "GET /tables/{id}/puzzles/{ply}",
    puzzles.bots_puzzle: "GET /puzzles/{game}/{seed}",
    lobby.check_plan: "POST /plans",
    uploads.read_record_file: "POST /files/record",
    uploads.read_cube_file: "POST /files/cubes",
}
