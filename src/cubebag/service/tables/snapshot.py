"""A snapshot is what a table tells its clients. No token, hash or hidden cube goes into it."""

from collections.abc import Set
from weakref import WeakKeyDictionary

from cubebag.core.game import Game
from cubebag.core.house_rules.inventions import Invention
from cubebag.core.house_rules.rulings import TO_DO
from cubebag.core.phrases import as_json, as_text
from cubebag.core.view import RECENT, View
from cubebag.scorepad.hands import hand_now
from cubebag.scorepad.view import PadView
from cubebag.service.tables.consequences import open_ruling, undone_by_going_back
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.endings import ending_of
from cubebag.service.tables.ladder_games import climb
from cubebag.service.tables.messages import (
    AskingJson,
    Guide,
    HandChange,
    InChallenge,
    OpenSum,
    Presence,
    RuleCard,
    SeatJson,
    Snapshot,
    Surroundings,
    TakeBackJson,
    You,
)
from cubebag.service.tables.note_words import note_json, rule_in_words, what_a_take_back_does
from cubebag.service.tables.notes import RuleChange
from cubebag.service.tables.purpose import Day, Lesson, Round
from cubebag.service.tables.recent_log import recent_lines
from cubebag.service.tables.table import Table
from cubebag.service.tables.terms import terms_of

_kept: WeakKeyDictionary[Table, tuple[TableDetails, Surroundings]] = WeakKeyDictionary()


def snapshot(table: Table, earlier: Game | None = None) -> Snapshot:
    """Give all that a client is told.

    With `earlier`, the view is of the game at an earlier move.
    """
    details, game, around = table.details, earlier or table.game, _surroundings(table)
    view, proposal = game.view() if game else None, table.proposal
    won_here = (
        details.seating.own_wins(table.game.winners) if table.game and table.game.over else []
    )
    winners = [*details.series.wins(details.seats), won_here]
    step = climb(details, table.game)
    return {
        "id": table.id,
        "game": details.game,
        "revision": table.revision,
        "view": view.to_send(RECENT) if view else None,
        "last_move": game.last_move if game else None,
        "moved": sorted(set(game.movers)) if game else [],
        "log": recent_lines(table, view, around["labels"]) if view else [],
        **around,
        **presence(table),
        "by_hand": list(view.by_hand) if view else [],
        "hand_changes": _hand_changes(view) if view and view.rules.need_a_host else [],
        "ruling_open": open_ruling(table) is not None,
        "hand": hand_now(view, details.hands)._asdict() if isinstance(view, PadView) else None,
        "take_back": _take_back(table),
        "ending": ending_of(table) if table.game and table.game.over else None,
        "lesson": _guide(table, game) if isinstance(details.purpose, Lesson) and game else None,
        "round": len(winners),
        "tally": [sum(seat in won for won in winners) for seat in range(len(details.seats))],
        "proposal": rule_in_words(table, proposal) if proposal else None,
        "sum": _open_sum(table),
        "climb": {"seat": step.seat, "rung": step.rung} if step else None,
    }


def _surroundings(table: Table) -> Surroundings:
    """Give the part of a snapshot that no move changes. It is kept until the details change."""
    if table not in _kept or _kept[table][0] is not table.details:
        _kept[table] = table.details, _describe(table)
    return _kept[table][1]


def _describe(table: Table) -> Surroundings:
    details, rules = table.details, table.setup.rules
    labels, purpose, new_rule = details.labels, details.purpose, details.series.new_rule
    return {
        "seats": seats(details),
        "labels": labels,
        "credits": details.seating.credits,
        "from_file": purpose.from_file,
        "former": [one._asdict() for one in details.seating.former],
        "own_bots": [n for n, seat in enumerate(details.seats) if seat.bot and seat.holder],
        "rules": details.rules,
        "in_force": rules.in_force(labels),
        "terms": terms_of(table.game_type, rules, labels),
        "rule_cards": [_rule_card(rule) for rule in rules.inventions],
        "pace": details.options.pace,
        "hints": details.options.hints,
        "stack_known": details.stack_known,
        "notes": [note_json(table, note) for note in details.notes],
        "asking": _asking(details),
        "new_rule": rule_in_words(table, new_rule)
        if isinstance(new_rule, RuleChange)
        else new_rule,
        "rule_removed": isinstance(new_rule, RuleChange) and new_rule.removed,
        "next": details.series.next,
        "counts": purpose.counts,
        "sums": purpose.asks_sums,
        "day": day_of(details),
        "challenge": in_challenge(details),
    }


def _rule_card(rule: Invention) -> RuleCard:
    return {
        "title": rule.title,
        "sentence": rule.sentence,
        "when": rule.when,
        "effect": rule.then,
        "sign": rule.effect.sign,
        "power": rule.may,
        "waits": rule.may and rule.effect.waits,
        "brief": rule.title or rule.effect.name.capitalize(),
        "name": rule.effect.name,
        "words": rule.words,
    }


def _hand_changes(view: View) -> list[list[HandChange]]:
    def offered(seat: int) -> list[HandChange]:
        changes = view.by_hand_for(seat)
        # Where an effect moves a score, `up` and `down` would only offer the same again.
        alike = ("up", "down") if "gain" in changes else ()
        return [{"change": one, "says": TO_DO[one]} for one in changes if one not in alike]

    return [offered(seat) for seat in range(len(view.players))]


def _take_back(table: Table) -> TakeBackJson | None:
    if not (request := table.take_back):
        return None
    does = what_a_take_back_does(table, undone_by_going_back(table, request.ply))
    return {
        "seat": request.seat,
        "ply": request.ply,
        "revision": request.revision,
        "waiting": request.waiting,
        "seen": as_text(does),
        "parts": as_json(does),
    }


def _asking(details: TableDetails) -> AskingJson | None:
    if not details.asking or not details.to_be_asked:
        return None
    return {"says": details.asking.favour.in_words(details.labels), "waiting": details.to_be_asked}


def _open_sum(table: Table) -> OpenSum | None:
    if not table.game or not table.details.owes_a_sum(table.game.ply):
        return None
    question = table.sum_after(table.game).question
    return {"ply": table.game.ply, "question": question, "tried": table.details.round.marks.tried}


def day_of(details: TableDetails) -> str | None:
    return details.purpose.date if isinstance(details.purpose, Day) else None


def in_challenge(details: TableDetails) -> InChallenge | None:
    if not isinstance(purpose := details.purpose, Round):
        return None
    return {
        "id": purpose.challenge,
        "title": purpose.title,
        "closed": not purpose.sealed,
        "next": purpose.next,
    }


def presence(table: Table) -> Presence:
    connected = table.connected
    present = sorted({seat for seats in connected for seat in seats})
    return {"present": present, "watching": connected.count([])}


def you(details: TableDetails, holders: Set[str]) -> You:
    held = details.seating.held_by(holders)
    people = [details.seats[seat].person for seat in held]
    return {
        "you": {"seats": held, "host": details.seating.hosted_by(holders)},
        "people": [person if person in holders else None for person in people],
        "unseated": details.seating.unseated(holders),
    }


def seats(details: TableDetails) -> list[SeatJson]:
    return [
        {
            "name": seat.name,
            "colour": seat.colour,
            "bot": seat.bot,
            "open": seat.open,
            "help": seat.help,
        }
        for seat in details.seats
    ]


def _guide(table: Table, game: Game) -> Guide:
    says, moves = table.dealt_game.lesson.says, table.wanted(game)
    latest = max(ply for ply in says if ply <= game.ply)
    return {"says": says[latest], "move": moves[0] if moves else None, "moves": moves}
