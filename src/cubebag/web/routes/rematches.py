"""Playing again, and the winner's rule."""

from typing import Any

from fastapi import APIRouter

from cubebag.core import winners_rule
from cubebag.core.errors import BadSetup
from cubebag.tables import rematch
from cubebag.web.context import Caller
from cubebag.web.schemas import Rematch

router = APIRouter(tags=["rematches"])


@router.get("/tables/{id}/choices")
async def rule_choices(id: str, call: Caller) -> dict[str, Any]:
    """The rules that a winner could change, each narrowed to what makes a valid game."""
    table = call.table(id)
    choices = winners_rule.choices(table.game_type, table.finished().setup)
    return {"rules": choices, "cubes": table.state.cubes}


@router.post("/tables/{id}/rematch", status_code=201)
async def play_again(id: str, body: Rematch, call: Caller) -> dict[str, str]:
    hall, table, holder = call.parts.hall, call.table(id), call.holder
    table.known(holder)
    if (body.rule is not None) + body.accept + body.clear > 1:
        raise BadSetup("Choose one of “rule”, “accept” and “clear”.")
    call.count_new_table()
    if body.rule:
        return {"id": rematch.with_winners_rule(hall, table, holder, **body.rule.model_dump())}
    if body.accept:
        return {"id": rematch.with_bots_rule(hall, table, holder)}
    if body.clear:
        return {"id": rematch.with_rules_cleared(hall, table, holder)}
    return {"id": rematch.with_same_rules(hall, table, holder)}
