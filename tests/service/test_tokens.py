"""Ids and codes go in links, and messaging apps cut a final - or _ from a link."""

from random import Random

from cubebag.service.tokens import ID_LENGTH, TOKEN_LENGTH, new_token, random_name, whole


def test_a_new_id_or_code_ends_in_a_letter_or_digit():
    rng = Random(1)
    ids, codes = [random_name(rng, 12) for _ in range(1000)], [new_token() for _ in range(1000)]
    assert {len(id) for id in ids} == {ID_LENGTH}
    assert {len(code) for code in codes} == {TOKEN_LENGTH}
    assert all(name[-1].isalnum() for name in ids + codes)


def test_an_older_one_gets_its_end_back_and_a_short_code_is_left_alone():
    for name in ("a" * 16, "a" * 15 + "-", "a" * 14 + "--", "KQZXP"):
        assert whole(name.rstrip("-"), ID_LENGTH) == name
