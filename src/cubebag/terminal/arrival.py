"""Take a seat at a server's table, or go back to one that this computer took before."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from cubebag.core.errors import BadInput
from cubebag.core.names import look
from cubebag.service.challenges import entrants, organisers
from cubebag.service.challenges.entrants import ChallengeJson
from cubebag.service.refusals import Refusal
from cubebag.service.routes import ROUTES
from cubebag.service.tables import gameplay, seat_changes
from cubebag.service.tables.messages import Snapshot
from cubebag.service.tables.new_tables import Created
from cubebag.service.tokens import hash_of
from cubebag.terminal.client import SEAT_BACK
from cubebag.terminal.files import latest_first, state_folder
from cubebag.terminal.link import Link


def look_at(link: Link) -> Snapshot:
    with _explained(link):
        table: Snapshot = link.ask(ROUTES[gameplay.read_table], "", {})
        if not isinstance(table, dict) or "seats" not in table:
            raise OSError("what answered is not cubebag")
        return table


@contextmanager
def seated(link: Link, table: Snapshot, name: str | None, bot: str | None) -> Iterator[str]:
    """Give the seat's token.

    It is kept in a file, which is locked so that no two programs share it.
    """
    folder = _folder(link)
    with ExitStack() as stack:
        with _explained(link):
            token = None if link.code else _earlier(stack, folder, link, table, name, bot)
            if (token := token or link.token) is None:
                token = _sit_down(link, table, name, bot)
                # The file only helps a later run, so play can go on without it.
                with suppress(OSError):
                    _keep(stack, folder, token)
        yield token


def look_at_challenge(link: Link) -> ChallengeJson:
    with _explained(link):
        if len(link.table) == organisers.CODE_LENGTH:
            link = link._replace(table=link.ask(ROUTES[entrants.find_code], "", {})["id"])
        challenge: ChallengeJson = link.ask(ROUTES[entrants.read_challenge], "", {})
        return (
            look_at_challenge(link._replace(table=challenge["next"]))
            if challenge["next"]
            else challenge
        )


def entered(link: Link, name: str | None, bot: str | None, code: str) -> Link:
    """Give the link to an entrant's own table, and keep its token for `seated`."""
    if name is None:
        raise BadInput("A challenge needs your name. Add --name.")
    with _explained(link), ExitStack() as stack:
        for file in _latest(folder := _folder(link)):
            with suppress(OSError):
                token = file.read_text("ascii", "replace")
                for yours in link.ask(ROUTES[entrants.read_challenge], token, {})["yours"]:
                    if look(yours["name"]) == look(name):
                        return link._replace(table=yours["table"], is_challenge=False)
        created = _enter(link, name, bot, code)
        with suppress(OSError):
            _keep(stack, folder, created["token"])
    return link._replace(table=created["id"], is_challenge=False, token=created["token"])


def _enter(link: Link, name: str, bot: str | None, code: str) -> Created:
    body = {"name": name, "bot": bot, "code": code}
    try:
        created: Created = link.ask(ROUTES[entrants.enter], "", body)
    except Refusal as refusal:
        if refusal.code != "code_needed":
            raise
        raise BadInput(
            f"The code has been changed. Put the new one in the link: {link.server}/c/CODE."
        ) from None
    return created


def _folder(link: Link) -> Path:
    return state_folder() / "seats" / hash_of(link.server)[:16]


def _sit_down(link: Link, table: Snapshot, name: str | None, bot: str | None) -> str:
    if link.code:
        return str(link.ask(ROUTES[seat_changes.claim_seat], "", {"code": link.code})["token"])
    free = next((n for n, seat in enumerate(table["seats"], 1) if seat["open"]), None)
    if free is None and _was_unseated(link):
        raise BadInput(f"Your seat has gone to a bot, or to someone else. {SEAT_BACK}")
    if free is None:
        raise BadInput("Every seat at this table is taken. Its host can open one, under Players.")
    body = {"name": f"Player {free}" if name is None else name, "bot": bot}
    return str(link.ask(ROUTES[seat_changes.join], "", body)["token"])


def _was_unseated(link: Link) -> bool:
    tokens = (file.read_text("ascii", "replace") for file in _latest(_folder(link)))
    return any(link.ask(ROUTES[gameplay.who_am_i], token, {})["unseated"] for token in tokens)


def _earlier(
    stack: ExitStack, folder: Path, link: Link, table: Snapshot, name: str | None, bot: str | None
) -> str | None:
    for file in _latest(folder):
        with suppress(OSError), ExitStack() as trial:
            trial.enter_context(FileLock(file.with_suffix(".lock"), timeout=0))
            token = file.read_text("ascii", "replace")
            for number in link.ask(ROUTES[gameplay.who_am_i], token, {})["you"]["seats"]:
                seat = table["seats"][number]
                if name in (None, seat["name"]) and bot == seat["bot"]:
                    stack.enter_context(trial.pop_all())
                    return token
    return None


def _keep(stack: ExitStack, folder: Path, token: str) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    file = folder / f"{hash_of(token)[:16]}.token"
    stack.enter_context(FileLock(file.with_suffix(".lock"), timeout=0))
    file.write_text(token, "ascii")
    for old in {*folder.glob("*.token")} - {*_latest(folder)}:
        old.unlink()
        old.with_suffix(".lock").unlink(missing_ok=True)


def _latest(folder: Path, most: int = 20) -> list[Path]:
    return latest_first(folder, "*.token")[:most]


@contextmanager
def _explained(link: Link) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    except OSError as error:
        why = getattr(error, "reason", error)
        raise BadInput(
            f"Cannot reach cubebag at {link.server} ({getattr(why, 'strerror', None) or why}). "
            "Check the link, and that its server is running and shared."
        ) from None
