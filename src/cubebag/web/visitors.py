"""Only a server has these routes, for a browser's key, the passphrase, invitations and alerts."""

from typing import Annotated

import segno
from fastapi import APIRouter, Body, Response
from typing_extensions import TypedDict

from cubebag.core.cubes import STANDARD
from cubebag.cube_lists.cube_list import as_csv
from cubebag.service.challenges import organisers, spreadsheet
from cubebag.service.people import handovers
from cubebag.service.refusals import NotAllowed, Stranger
from cubebag.service.store.server_rows import Subscription
from cubebag.service.tables import seat_changes
from cubebag.service.tokens import is_key, new_key
from cubebag.web.addresses import claim_path, is_loopback
from cubebag.web.alerts import Alerts
from cubebag.web.context import Call, WebCaller

router = APIRouter()

KEY_COOKIE = "cubebag_key"
KEY_DAYS = 400  # This is the longest that browsers allow. Each visit renews it.


class Key(TypedDict):
    token: str
    new: bool
    """If this is true twice running, the browser keeps no cookies."""


class Link(TypedDict):
    url: str
    qr: str


class Invitation(TypedDict):
    links: list[Link]
    sharing: bool
    can_share: bool
    public: bool
    """If this is true, the link works from anywhere, and not only on the server's own network."""


class Handover(Invitation):
    code: str


class AlertsHere(TypedDict):
    key: str
    """A browser subscribes with this public key."""
    people: list[str]
    """These people have alerts on this device."""


PushKey = Annotated[str, Body(pattern=r"^[A-Za-z0-9_=-]{16,100}$")]


@router.get("/key")
async def browser_key(caller: Call, response: Response) -> Key:
    """Give this browser its own token, which it gets back for every seat that it takes."""
    key = caller.request.cookies.get(KEY_COOKIE, "")
    if new := not is_key(key):
        key = new_key()
    # A cookie, unlike web storage, is shared by all ports, so games survive a change of port.
    response.set_cookie(
        KEY_COOKIE,
        key,
        max_age=KEY_DAYS * 24 * 3600,
        path=f"{caller.parts.addresses.prefix_for(caller.request.headers)}/api/key",
        secure=caller.request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return {"token": key, "new": new}


@router.post("/passphrase", status_code=204)
async def give_passphrase(passphrase: Annotated[str, Body(embed=True)], caller: Call) -> None:
    """Give the server's passphrase once for this token, so that it is not asked again."""
    if not caller.device:
        raise Stranger("unknown_token", "That needs a token, for the server to remember.")
    if caller.parts.passphrase:
        caller.parts.passphrase.admit(caller.address, caller.device, passphrase)


@router.get("/alerts")
async def read_alerts(caller: Call) -> AlertsHere:
    key = await _alerts(caller).public_key()
    return {"key": key, "people": caller.service.store.server.alerted_on(caller.device)}


@router.put("/people/{id}/alerts", status_code=204)
async def start_alerts(
    id: str,
    endpoint: Annotated[str, Body(max_length=2000)],
    p256dh: PushKey,
    auth: PushKey,
    caller: Call,
) -> None:
    """Alert a person on this device when it is their go, through the browser's subscription."""
    subscription = Subscription(endpoint, p256dh, auth)
    await _alerts(caller).subscribe(caller.device, caller.person(id).id, subscription)


@router.delete("/people/{id}/alerts", status_code=204)
async def stop_alerts(id: str, caller: Call) -> None:
    caller.service.store.server.unsubscribe(caller.device, caller.person(id).id)


@router.get("/cubes.csv")
async def standard_cubes() -> Response:
    return Response(as_csv(STANDARD), media_type="text/csv")


@router.post("/tables/{id}/seats/{seat}/handover")
async def offer_handover(id: str, seat: int, caller: Call) -> Handover:
    """Give a one-time code, and links that hold it, for moving your seat to another device."""
    code = seat_changes.offer_handover(caller, caller.service.find(id), seat)
    return {"code": code, **_invitation(caller, f"/t/{id}#seat={code}")}


@router.post("/people/{id}/handover")
async def offer_person(id: str, caller: Call) -> Handover:
    """Give a one-time code, and links that hold it, for putting a person on another device too."""
    code = handovers.offer_person(caller, id)
    return {"code": code, **_invitation(caller, claim_path(code))}


@router.get("/tables/{id}/invite")
async def invite(id: str, caller: Call) -> Invitation:
    return _invitation(caller, f"/t/{caller.service.find(id).id}")


@router.get("/challenges/{id}/invite")
async def invite_entrants(id: str, caller: Call) -> Invitation:
    """Give links to a challenge. Once its code has been changed, the organiser's hold the code."""
    challenge = caller.service.leaderboard(id).challenge
    with_code = challenge.door.needs_code and caller.device in challenge.organisers
    return _invitation(caller, f"/c/{challenge.code if with_code else challenge.id}")


@router.post("/challenges/{id}/handover")
async def offer_desk(id: str, caller: Call) -> Handover:
    """Give a one-time code, and links that hold it, for organising from another device too."""
    code = organisers.offer_handover(caller, id)
    return {"code": code, **_invitation(caller, f"/desk/{id}#code={code}")}


@router.get("/challenges/{id}/results.csv")
async def results_file(id: str, caller: Call) -> Response:
    return Response(await spreadsheet.as_csv(caller, id), media_type="text/csv")


@router.get("/challenges/{id}/results.xlsx")
async def results_workbook(id: str, caller: Call) -> Response:
    return Response(await spreadsheet.as_workbook(caller, id), media_type=spreadsheet.WORKBOOK)


@router.post("/sharing", status_code=204)
async def start_sharing(caller: Call) -> None:
    """Listen on the home network too. Only the server's own machine may ask."""
    addresses = caller.parts.addresses
    if not caller.at_the_machine or addresses.start_sharing is None:
        raise NotAllowed("not_local", "Sharing can be turned on only at the server's own machine.")
    if addresses.host and not addresses.sharing:
        raise NotAllowed("fixed_host", "This server was started with --host, so it stays there.")
    if not addresses.sharing:
        await addresses.start_sharing()


def _alerts(caller: WebCaller) -> Alerts:
    alerts: Alerts = caller.request.app.state.alerts
    return alerts


def _invitation(caller: WebCaller, path: str) -> Invitation:
    addresses, host = caller.parts.addresses, caller.request.headers["host"]
    # A guest passes on the address that worked for them.
    guest = not (addresses.public_url or is_loopback(host))
    urls = [base + path for base in ([f"http://{host}"] if guest else addresses.for_guests())]
    return {
        "links": [{"url": url, "qr": _qr_image(url)} for url in urls],
        "sharing": addresses.sharing,
        "can_share": not (addresses.sharing or addresses.host) and caller.at_the_machine,
        "public": bool(addresses.public_url),
    }


def _qr_image(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
