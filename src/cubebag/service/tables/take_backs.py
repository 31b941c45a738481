"""Taking a move back, with the consent of the other people at the table. Bots always agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cubebag.core.game import Game
from cubebag.core.rulings import DID, Ruling
from cubebag.core.words import count, listed
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.state import TakeBack
from cubebag.service.tables.table import Table


def ask_take_back(caller: Caller, table: Table, revision: int) -> None:
    """Ask to go back to just before the asker's last move.

    If no person has moved since the latest change by hand, the host takes that back, at once.
    """
    if table.state.seating.hosted_by(caller.holders) and (ruling := table.open_ruling):
        return _take_ruling_back(table, table.at_revision(revision), ruling)
    mine = table.seated(caller.holders)
    if table.state.purpose.counts:
        raise NotAllowed("no_take_backs", "This game is compared with others’, so moves stand.")
    game = table.at_revision(revision)
    if game.over and (
        table.state.series.next or not table.game_type.scorepad_for
    ):  # a pad's is a slip
        raise NotNow("game_over", "A finished game allows no take-back.")
    if table.take_back:
        raise NotNow("already_asked", "A take-back is already waiting for an answer.")
    people = [n for n, seat in enumerate(table.state.seats) if seat.human]
    moves = (ply for ply, seat in enumerate(game.movers) if seat in mine and seat in people)
    ply = max(moves, default=None)
    if ply is None:
        raise NotNow("nothing_to_take_back", "You have no move to take back.")
    others = [seat for seat in people if seat not in mine]
    seen = table.game_type.story().seen_since(game.view(), ply)
    if table.state.deal and not table.game_type.secret:
        seen = "The cubes will come up as they did."
    if later := [one for one in game.view().rulings_from(ply + 1) if one.by_hand]:
        since = "ruling" if len(later) == 1 else "rulings"
        seen = (
            f"That undoes the host's later {since} too: {_in_words(table, later)}. {seen}".strip()
        )
    return _settle(table, TakeBack(game.movers[ply], ply, revision, others, seen))


def answer_take_back(caller: Caller, table: Table, revision: int, agree: bool) -> None:
    """Agree or refuse. Any player, and the host, may refuse at any time, so no table stalls."""
    as_host = not agree and table.state.seating.hosted_by(caller.holders)
    mine = table.state.seating.held_by(caller.holders) if as_host else table.seated(caller.holders)
    table.at_revision(revision)
    request = table.take_back
    if request is None:
        raise NotNow("not_asked", "No take-back is waiting for an answer.")
    if not agree:
        verb = "withdrew" if request.seat in mine else "refused"
        seat = request.seat if request.seat in mine else next(iter(mine), None)
        news = f"{'The host' if seat is None else table.state.labels[seat]} {verb} the take-back."
        table.save_state(table.with_note(news, seat, take_back=None))
    elif request.seat in mine:
        raise NotAllowed("own_request", "The others must agree to your take-back.")
    else:
        _settle(table, replace(request, waiting=[n for n in request.waiting if n not in mine]))


def _settle(table: Table, request: TakeBack) -> None:
    state = table.state
    if request.waiting:
        table.save_state(replace(state, take_back=request))
        return
    news = f"{state.labels[request.seat]} took a move back. {request.seen}".strip()
    helped = replace(state.helped, taken_back=state.helped.taken_back + 1)
    game = table.started().at(request.ply)
    table.save_revision(state.back_to(game).noting(game, news, request.seat, helped=helped), game)


def _take_ruling_back(table: Table, game: Game, ruling: Ruling) -> None:
    undone = game.without_last_ruling()
    news = f"The host took a ruling back: {_in_words(table, [ruling])}."
    if moves := game.ply - undone.ply:
        seen = table.game_type.story().seen_since(game.view(), undone.ply)
        news += f" That undoes {count(moves, 'move')} made since, which followed from it. {seen}"
    table.save_revision(table.state.back_to(undone).noting(undone, news), undone)


def _in_words(table: Table, rulings: Sequence[Ruling]) -> str:
    """Each kind once, such as "Ann went up one (3 times)"."""
    told = Counter(f"{table.state.labels[one.seat]} {DID[one.what]}" for one in rulings)
    return listed(said if times == 1 else f"{said} ({times} times)" for said, times in told.items())
