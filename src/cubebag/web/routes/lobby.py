"""What a browser needs before it sits down: the games, its own tables, and help with set-up."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from cubebag import catalogue
from cubebag.core import record as records
from cubebag.core.bots import STAND_IN
from cubebag.core.cube_file import as_csv, read_cubes
from cubebag.core.cubes import STANDARD
from cubebag.core.game_type import GameType
from cubebag.core.players import DEFAULT_COLOURS, LONGEST_NAME
from cubebag.lab.estimate import estimate
from cubebag.tables.table import CHANCE
from cubebag.tables.tokens import holder_of, new_token
from cubebag.web.context import KEY_PREFIX, Caller, is_key, json_text
from cubebag.web.schemas import Plan

router = APIRouter(tags=["lobby"])

KEY_COOKIE = "cubebag_key"
KEY_DAYS = 400  # the longest that browsers allow; each visit renews it
PAGE = 20
CUBE_FILE_BYTES = 10_000  # reading so many is about as much work as a hint


@router.get("/games")
async def list_games() -> dict[str, Any]:
    """Each game with its house rules, presets and bots."""
    games = [_describe(game_type) for game_type in catalogue.GAMES.values()]
    return {
        "games": games,
        "colours": DEFAULT_COLOURS,
        "longest_name": LONGEST_NAME,
        "usual_bot": STAND_IN,
    }


@router.get("/key")
async def browser_key(call: Caller, response: Response) -> dict[str, str]:
    """This browser's own token, which it gets back for every seat it takes."""
    key = call.request.cookies.get(KEY_COOKIE, "")
    if not is_key(key):
        key = KEY_PREFIX + new_token()
    # A cookie, unlike web storage, is shared by all ports, so games survive a change of port.
    response.set_cookie(
        KEY_COOKIE,
        key,
        max_age=KEY_DAYS * 24 * 3600,
        path="/api/key",
        secure=call.request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return {"token": key}


@router.get("/my-tables")
async def my_tables(
    call: Caller, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> dict[str, Any]:
    """The tables that this token hosts or sits at, latest first, a page at a time."""
    tables = call.parts.hall.held_by(holder_of(call.token or ""), skip, PAGE + 1)
    return {"tables": tables[:PAGE], "more": len(tables) > PAGE}


@router.post("/plans")
async def check_plan(body: Plan, call: Caller) -> dict[str, Any]:
    """Check a set-up without starting it: any warnings, and how long it will take."""
    game_type = catalogue.find(body.game)
    setup = game_type.setup(body.players, body.rules, body.cubes)
    bots = tuple(player._replace(bot=STAND_IN) for player in setup.players[: body.bots])
    setup = replace(setup, players=bots + setup.players[body.bots :])
    call.count_advice()
    length = await call.parts.hall.thinkers.run(estimate, game_type, setup)
    return {"warnings": game_type.warnings(setup), "estimate": length.sentence}


@router.post("/files/record")
async def read_record_file(call: Caller) -> Response:
    """A record file's bytes, in any usual encoding, checked and given back as plain JSON."""
    record = records.parse(await call.request.body())
    call.count_record(record)
    return json_text(records.dump(catalogue.load(record, CHANCE).record()))


@router.post("/files/cubes")
async def read_cube_file(call: Caller) -> dict[str, Any]:
    """A cube list's bytes, as names."""
    data = await call.request.body()
    call.count_advice(1 + len(data) / CUBE_FILE_BYTES)
    file = await call.parts.hall.thinkers.run(read_cubes, data)
    return {"cubes": file.cubes, "summary": file.summary}


@router.get("/cubes.csv")
async def standard_cubes() -> Response:
    return Response(as_csv(STANDARD), media_type="text/csv")


def _describe(game_type: GameType) -> dict[str, Any]:
    return {
        "name": game_type.name,
        "title": game_type.title,
        "blurb": game_type.blurb,
        "secret": game_type.secret,
        "seats": list(game_type.seats),
        "rules": {name: rule.to_json() for name, rule in game_type.rules.declared().items()},
        "defaults": game_type.rules().to_json(),
        "presets": [preset._asdict() for preset in game_type.presets],
        "levels": {name: level.about for name, level in game_type.levels.items()},
    }
