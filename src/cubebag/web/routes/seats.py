"""Seats, invitations and sharing."""

from typing import Any

import segno
from fastapi import APIRouter, Response

from cubebag.tables import messages, seating
from cubebag.tables.refusals import NotAllowed
from cubebag.tables.tokens import holder_of
from cubebag.web.addresses import is_loopback
from cubebag.web.context import Call, Caller, json_text
from cubebag.web.schemas import Guest, Handover, Replacement, Seated, Snapshot

router = APIRouter(tags=["seats"])


@router.post("/tables/{id}/join")
async def join(id: str, body: Guest, call: Caller) -> Seated:
    token = call.token_for_new_seat()
    seat = seating.join(call.table(id), holder_of(token), body.name, body.colour)
    return Seated(seat=seat, token=token)


@router.get("/tables/{id}/you")
async def who_am_i(id: str, call: Caller) -> Response:
    """The seats that this token plays, and whether it is the host's."""
    return json_text(messages.you(call.table(id).state, call.holder))


@router.put("/tables/{id}/seats/{seat}", response_model=Snapshot)
async def vacate_seat(id: str, seat: int, body: Replacement, call: Caller) -> Response:
    """Give a seat to a bot, or open it: your own, or as host an open or deserted one."""
    table = call.table(id)
    seating.vacate(table, call.holder, seat, body.bot)
    return json_text(table.snapshot())


@router.post("/tables/{id}/seats/{seat}/handover")
async def offer_handover(id: str, seat: int, call: Caller) -> dict[str, Any]:
    """A one-time code, and links that hold it, for moving your seat to another device."""
    code = seating.offer_handover(call.table(id), call.holder, seat)
    return {"code": code, **_invitation(call, f"/t/{id}#seat={code}")}


@router.post("/tables/{id}/claim")
async def claim_seat(id: str, body: Handover, call: Caller) -> Seated:
    token = call.token_for_new_seat()
    return Seated(seat=seating.claim(call.table(id), holder_of(token), body.code), token=token)


@router.get("/tables/{id}/invite")
async def invite(id: str, call: Caller) -> dict[str, Any]:
    return _invitation(call, f"/t/{call.table(id).id}")


@router.post("/sharing", status_code=204)
async def start_sharing(call: Caller) -> None:
    """Listen on the home network too. Only the server's own machine may ask."""
    addresses = call.parts.addresses
    if not call.at_the_machine or addresses.start_sharing is None:
        raise NotAllowed("not_local", "Sharing can be turned on only at the server's own machine.")
    if not addresses.sharing:
        await addresses.start_sharing()


def _invitation(call: Call, path: str) -> dict[str, Any]:
    addresses, host = call.parts.addresses, call.request.headers["host"]
    # A guest passes on the address that worked for them.
    guest = not (addresses.public_url or is_loopback(host))
    urls = [base + path for base in ([f"http://{host}"] if guest else addresses.for_guests())]
    return {
        "links": [{"url": url, "qr": _qr_image(url)} for url in urls],
        "sharing": addresses.sharing,
        "can_share": not addresses.sharing and call.at_the_machine,
    }


def _qr_image(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
