"""Making, reading and playing at tables."""

from dataclasses import replace

from fastapi import APIRouter, Response

from cubebag import catalogue
from cubebag.core import record as records
from cubebag.core.errors import BadSetup
from cubebag.tables import messages, opening, take_backs
from cubebag.tables.tokens import holder_of
from cubebag.web import banner
from cubebag.web.context import Call, Caller, json_text
from cubebag.web.schemas import Consent, Created, Move, NewTable, Options, Retry, Revision, Snapshot

router = APIRouter(tags=["tables"])


@router.post("/tables/{id}/moves", response_model=Snapshot)
async def make_move(id: str, body: Move, call: Caller) -> Response:
    table = call.parts.hall.find(id)  # a move costs the same however long the game
    table.move(call.holder, body.move, body.revision)
    return json_text(table.snapshot())


@router.get("/tables/{id}", response_model=Snapshot)
async def read_table(id: str, call: Caller, at: int | None = None) -> Response:
    """With `at`, the view is the one after that many players' moves."""
    table = call.table(id)
    return json_text(
        table.snapshot() if at is None else messages.snapshot(table, table.game_at(at))
    )


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, call: Caller) -> Created:
    token = call.token_for_new_seat()
    call.count_record(body.record or {})
    state, game = _opening(body, holder_of(token))
    state = replace(state, hints=body.hints, pace=state.pace if body.pace is None else body.pace)
    created = _open(call, opening.Opening(state, game), token)
    if game is None and call.at_the_machine:
        banner.announce_table(call.parts.addresses, created.id)
    return created


@router.post("/lessons/{game}", status_code=201)
async def start_lesson(game: str, call: Caller) -> Created:
    """A table that follows the game's guided script."""
    token = call.token_for_new_seat()
    return _open(call, opening.from_lesson(catalogue.find(game), holder_of(token)), token)


@router.post("/tables/{id}/retry", status_code=201)
async def try_again(id: str, body: Retry, call: Caller) -> Created:
    """A new table from any point of a finished game."""
    table, token = call.table(id), call.token_for_new_seat()
    state, game = opening.from_record(table.finished().record(), holder_of(token), body.at)
    return _open(call, opening.Opening(replace(state, pace=table.state.pace), game), token)


@router.patch("/tables/{id}", response_model=Snapshot)
async def set_options(id: str, body: Options, call: Caller) -> Response:
    table = call.table(id)
    table.set_options(call.holder, body.pace, body.hints)
    return json_text(table.snapshot())


@router.delete("/tables/{id}", status_code=204)
async def delete_table(id: str, call: Caller) -> None:
    call.parts.hall.delete(call.table(id), call.holder)


@router.get("/tables/{id}/record")
async def read_record(id: str, call: Caller) -> Response:
    return json_text(records.dump(call.table(id).record()))


@router.post("/tables/{id}/play-out", response_model=Snapshot)
async def play_out(id: str, body: Revision, call: Caller) -> Response:
    """Finish a game whose view is `settled`."""
    table = call.table(id)
    table.play_out(call.holder, body.revision)
    return json_text(table.snapshot())


@router.post("/tables/{id}/take-back", response_model=Snapshot)
async def ask_take_back(id: str, body: Revision, call: Caller) -> Response:
    table = call.table(id)
    take_backs.ask(table, call.holder, body.revision)
    return json_text(table.snapshot())


@router.post("/tables/{id}/take-back/answer", response_model=Snapshot)
async def answer_take_back(id: str, body: Consent, call: Caller) -> Response:
    table = call.table(id)
    take_backs.answer(table, call.holder, body.revision, body.agree)
    return json_text(table.snapshot())


def _opening(body: NewTable, host: str) -> opening.Opening:
    from_setup = (body.game, body.players, body.rules, body.cubes)
    if body.record is not None and all(part is None for part in from_setup):
        return opening.from_record(body.record, host)
    if body.record is not None or body.game is None or body.players is None:
        raise BadSetup("A table needs either “game” and “players”, or a “record”.")
    wanted = [opening.Wanted(**seat.model_dump()) for seat in body.players]
    return opening.from_setup(catalogue.find(body.game), wanted, body.rules, body.cubes, host)


def _open(call: Call, start: opening.Opening, token: str) -> Created:
    call.count_new_table()
    return Created(id=call.parts.hall.open(start).id, token=token)
