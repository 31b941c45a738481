"""Take a move back, with the consent of the other people at the table. Bots always agree."""

from dataclasses import replace

from cubebag.core.game import Game
from cubebag.core.house_rules.rulings import Ruling
from cubebag.service.caller import Caller
from cubebag.service.refusals import NotAllowed, NotNow
from cubebag.service.tables.consequences import open_ruling, undone_by_going_back, undone_rulings
from cubebag.service.tables.details import TakeBack
from cubebag.service.tables.notes import News, Undone
from cubebag.service.tables.table import Table


def ask_take_back(caller: Caller, table: Table, revision: int) -> None:
    """Ask to go back to just before the asker's last move.

    If no person has moved since the latest change by hand, the host takes that back, at once.
    """
    if table.details.seating.hosted_by(caller.holders) and (ruling := open_ruling(table)):
        return _take_ruling_back(table, table.at_revision(revision), ruling)
    mine = table.seated(caller.holders)
    if table.details.purpose.counts:
        raise NotAllowed("no_take_backs", "This game is compared with others’, so moves stand.")
    game = table.at_revision(revision)
    if game.over and (table.details.series.next or not table.game_type.can.undo):
        raise NotNow("game_over", "A finished game allows no take-back.")
    if table.take_back:
        raise NotNow("already_asked", "A take-back is already waiting for an answer.")
    people = [n for n, seat in enumerate(table.details.seats) if seat.human]
    moves = (ply for ply, seat in enumerate(game.movers) if seat in mine and seat in people)
    ply = max(moves, default=None)
    if ply is None:
        raise NotNow("nothing_to_take_back", "You have no move to take back.")
    others = [seat for seat in people if seat not in mine]
    return _settle(table, TakeBack(game.movers[ply], ply, revision, others))


def answer_take_back(caller: Caller, table: Table, revision: int, agree: bool) -> None:
    """Agree or refuse. Any player, and the host, may refuse at any time, so no table stalls."""
    as_host = not agree and table.details.seating.hosted_by(caller.holders)
    mine = (
        table.details.seating.held_by(caller.holders) if as_host else table.seated(caller.holders)
    )
    table.at_revision(revision)
    request = table.take_back
    if request is None:
        raise NotNow("not_asked", "No take-back is waiting for an answer.")
    if not agree:
        if request.seat in mine:
            news = table.details.done_by(request.seat, "withdrew_take_back")
        elif mine:
            news = table.details.done_by(mine[0], "refused_take_back")
        else:
            news = News("host_refused_take_back")
        table.save_details(replace(table.with_news(news), take_back=None))
    elif request.seat in mine:
        raise NotAllowed("own_request", "The others must agree to your take-back.")
    else:
        _settle(table, replace(request, waiting=[n for n in request.waiting if n not in mine]))


def _settle(table: Table, request: TakeBack) -> None:
    details = table.details
    if request.waiting:
        table.save_details(replace(details, take_back=request))
        return
    undone = undone_by_going_back(table, request.ply)
    news = replace(details.done_by(request.seat, "took_move_back"), undone=undone)
    helped = replace(details.helped, taken_back=details.helped.taken_back + 1)
    game = table.started().at(request.ply)
    table.save_revision(replace(details.back_to(game).with_news(game, news), helped=helped), game)


def _take_ruling_back(table: Table, game: Game, ruling: Ruling) -> None:
    without = game.without_last_ruling()
    seen = table.game_type.story.seen_since(game.view(), without.ply)
    undone = Undone(undone_rulings(table, [ruling]), game.ply - without.ply, tuple(seen))
    news = News("took_ruling_back", undone=undone)
    table.save_revision(table.details.back_to(without).with_news(without, news), without)
