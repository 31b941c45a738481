"""A log that is kept up move by move is the same as one that is worded afresh."""

from random import Random

import pytest

from cubebag.core.view import RECENT
from cubebag.service.tables import gameplay, new_tables, take_backs
from cubebag.service.tables.log import lines
from cubebag.service.tables.snapshot import snapshot
from tests.service.devices import a_world

RULES = {
    "box": {"spoken": ["Hum"], "invented": ["if top red then again", "if odd then miss"]},
    "golf": {"spoken": ["Hum"], "invented": ["if rolled then penalty"]},
}


@pytest.mark.parametrize("game", RULES)
def test_the_log_stays_true_through_rules_rulings_and_take_backs(game):
    rng, players = Random(1), [{"name": "Ann"}, {"name": "Bo"}]
    with a_world() as world:
        device = world.device()
        table = device.open(new_tables.create_table, game, players, RULES[game])
        for step in range(1, 70):
            if step % 11 == 0:
                device.ask(take_backs.ask_take_back, table, table.revision)
            elif step % 7 == 0:
                device.ask(gameplay.change_by_hand, table, table.revision, "up", 0)
            else:
                move = rng.choice(table.game.legal_moves())
                device.ask(gameplay.make_move, table, move, table.revision)
            view = table.game.view()
            assert snapshot(table)["log"] == lines(view, view.ply - RECENT + 1, ["Ann", "Bo"], ())
            if view.over:
                break
        assert table.game.ply > RECENT
