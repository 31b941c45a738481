"""An answer that is sent again, after its reply was lost, is marked once."""

import pytest

from cubebag.service.challenges import entrants, organisers, sums
from cubebag.service.tables import gameplay
from tests.service.devices import refused


@pytest.fixture
def table(tablet, phone):
    challenge = tablet.ask(organisers.create_challenge, "golf", sums=True)
    return phone.play(phone.open(entrants.enter, challenge["id"], "Ann"))


def right_answer(table):
    return table.sum_after(table.game).answer


def test_a_wrong_answer_sent_twice_leaves_the_second_try(phone, table):
    first = phone.ask(sums.answer_sum, table, 99, ply=1)
    assert phone.ask(sums.answer_sum, table, 99, ply=1) == first
    assert first["working"] is None
    assert phone.ask(sums.answer_sum, table, right_answer(table), ply=1)["right"]
    assert len(table.details.round.marks.missed) == 1


def test_the_same_wrong_answer_can_be_the_second_try(phone, table):
    phone.ask(sums.answer_sum, table, 99, ply=1)
    last = phone.ask(sums.answer_sum, table, 99, ply=1, tried=True)
    assert last["working"]
    assert phone.ask(sums.answer_sum, table, 99, ply=1, tried=True) == last


def test_a_right_answer_sent_twice_is_right_twice_and_no_other_is_marked(phone, table):
    for _ in range(2):
        assert phone.ask(sums.answer_sum, table, right_answer(table), ply=1)["right"]
    with refused("no_sum"):
        phone.ask(sums.answer_sum, table, 99, ply=1)


def test_the_last_sums_answer_is_a_first_try_at_the_next(phone, table):
    phone.ask(sums.answer_sum, table, 98, ply=1)
    phone.ask(sums.answer_sum, table, 99, ply=1)
    phone.play(table)
    assert phone.ask(sums.answer_sum, table, 99, ply=2)["working"] is None
    assert table.details.round.marks.tried


def test_a_power_sets_no_sum_and_the_shot_after_it_sets_a_times_table(tablet, phone):
    rules = {"invented": ["may multiply"]}
    challenge = tablet.ask(organisers.create_challenge, "golf", rules=rules, sums=True)
    table = phone.open(entrants.enter, challenge["id"], "Ann")
    phone.ask(gameplay.make_move, table, "use 1", table.revision)
    with refused("no_sum"):
        phone.ask(sums.answer_sum, table, 0)
    phone.ask(gameplay.make_move, table, table.game.legal_moves()[0], table.revision)
    assert phone.ask(sums.answer_sum, table, 0)["working"].startswith("0 × ")
