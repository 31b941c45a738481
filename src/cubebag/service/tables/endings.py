"""Gather what a table has to say once its game is over."""

from cubebag.service.tables.help_offers import help_offer
from cubebag.service.tables.messages import Ending
from cubebag.service.tables.table import Table
from cubebag.service.tables.terms import removable


def ending_of(table: Table) -> Ending:
    last, game_type, details = table.finished().view(), table.game_type, table.details
    return {
        "kind_words": [
            "" if seat in last.winners else game_type.endings.kind_word(last, seat)
            for seat in range(len(last.players))
        ],
        "removable": removable(game_type, details.chosen_setup.rules, details.labels),
        "help_offer": help_offer(table),
    }
