"""A challenge by link, between devices that share no server."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.challenges import entrants, links, organisers
from cubebag.service.challenges.link_format import DAMAGED, NEWER, read_link
from cubebag.service.tables import solo_results, take_backs
from tests.service.devices import refused

RELEASED = (
    "1-eNpdjkEOgjAURO8yaxaCCtgLeAxT2w8SP_2kpWwa7s437NzNm7xMpmC0M8FgFB5QwZNlpUvdXG_3tusf9u0"
    "8Df-sphOWHNWN5BUjpcwrTEFyEnWx6SrMslE642cKq8Z6VzXzry1YJvd95QWm1zacP57RBuwHTaouCQz"
)


def link(device, table, **more):
    return device.ask(links.make_link, table, **more)["code"]


def inside(code):
    return json.loads(zlib.decompress(urlsafe_b64decode(code[2:-1] + "==")))


def packed(data):
    return f"1-{urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode().rstrip('=')}z"


def finish_otherwise(device, table):
    while not table.game.over:
        device.play(table, table.game.legal_moves()[-1])
    return table


@pytest.mark.parametrize("game", ["box", "golf"])
def test_the_friend_plays_the_same_deal_by_the_same_rules(tablet, laptop, game):
    hers = tablet.finish(tablet.table("Ann", game=game, spoken=["Hum as you play"]))
    code = link(tablet, hers)
    told = laptop.ask(links.look_at_link, code)
    assert "Hum as you play" in " ".join(told["in_force"])
    assert (told["game"], told["yours"], told["table"], laptop.names) == (game, None, None, [])
    his = laptop.finish(laptop.open(links.play_link, code))
    assert his.game.record() | {"players": 0} == hers.game.record() | {"players": 0}
    versus = laptop.ask(solo_results.read_result, his)["versus"]
    assert (versus["beaten"], versus["yours"]) == (0, told["theirs"])


def test_a_link_has_no_id_and_a_name_only_if_one_was_typed_for_it(tablet, laptop):
    hers = tablet.finish(tablet.table({"person": tablet.add("Ann")}))
    plain, named = link(tablet, hers), link(tablet, hers, name="Gran")
    assert set(inside(plain)) == {"game", "deal", "colour", "result", "rules", "tally"}
    assert inside(named)["name"] == "Gran"
    reply = link(laptop, laptop.finish(laptop.open(links.play_link, named)))
    assert "name" not in inside(reply) and "Gran" not in str(inside(reply))


def test_a_series_runs_back_and_forth_with_its_tally(tablet, laptop, world):
    hers = tablet.finish(tablet.table("Ann", holes=3, pick_up=9))
    his = finish_otherwise(laptop, laptop.open(links.play_link, link(tablet, hers)))
    assert his.game.scores != hers.game.scores
    ann_won = hers.game.scores < his.game.scores
    tally = [int(ann_won), int(not ann_won)]
    for device in (tablet, world.device()):  # A reply shows both results on any device.
        told = device.ask(links.look_at_link, reply := link(laptop, his))
        assert (told["is_reply"], told["beaten"] > 0, told["tally"]) == (True, ann_won, tally)
    from_the_reply = tablet.open(links.play_link, reply, new_deal=True)
    from_the_table = laptop.again(his)
    assert len({hers.details.deal, from_the_reply.details.deal, from_the_table.details.deal}) == 3
    told = tablet.ask(links.look_at_link, link(laptop, laptop.finish(from_the_table)))
    assert (told["is_reply"], told["yours"], told["tally"]) == (False, None, tally)
    told = laptop.ask(links.look_at_link, link(tablet, tablet.finish(from_the_reply)))
    assert told["tally"] == tally[::-1]


def test_each_persons_first_attempt_counts(tablet, laptop):
    code = link(tablet, tablet.finish(tablet.table("Ann")))
    bo, cy = laptop.add("Bo"), laptop.add("Cy")
    his = laptop.play(laptop.open(links.play_link, code, bo))
    assert laptop.open(links.play_link, code, bo) is his
    assert laptop.open(links.play_link, code, cy) is not his
    with refused("no_take_backs"):
        laptop.ask(take_backs.ask_take_back, his, his.revision)
    assert tablet.take_in(laptop.export())["added"] == 2


def test_a_deal_that_both_have_played_is_compared_at_once_and_can_be_answered(tablet, laptop):
    code, his = link(tablet, tablet.daily()), laptop.daily()
    told = laptop.ask(links.look_at_link, code)
    assert (told["table"], told["beaten"]) == (his.id, 0)
    assert tablet.ask(links.look_at_link, link(laptop, his, answering=code))["is_reply"]
    with refused("bad_setup"):
        link(laptop, laptop.finish(laptop.table("Bo")), answering=code)


def test_a_link_is_known_by_its_maker_even_after_a_tie(tablet, laptop):
    code = link(tablet, tablet.finish(tablet.table("Ann")), name="Gran")
    reply = link(laptop, laptop.finish(laptop.open(links.play_link, code)))
    for device, own in ((tablet, code), (laptop, reply)):
        for one in (code, reply):
            assert device.ask(links.look_at_link, one)["is_own"] == (one == own)


def test_no_link_gives_away_a_deal_that_is_still_secret(tablet, phone):
    with refused("not_finished"):
        link(tablet, tablet.table("Ann"))
    with refused("unknown_token"):
        link(phone, tablet.finish(tablet.table("Ann")))
    entry = phone.open(entrants.enter, tablet.ask(organisers.create_challenge, "golf")["id"], "Bo")
    with refused("sealed"):
        link(phone, phone.finish(entry))


def test_a_released_link_still_opens(tablet):
    told = tablet.ask(links.look_at_link, RELEASED)
    assert (told["name"], told["theirs"]) == ("Gran", {"result": "27 shots", "helped": "1 hint"})


def test_any_cut_or_changed_letter_gets_a_sentence_or_does_no_harm():
    whole = read_link(RELEASED)
    for place in range(len(RELEASED)):
        for code in (RELEASED[:place], f"{RELEASED[:place]}A{RELEASED[place + 1 :]}"):
            try:
                assert read_link(code) == whole
            except BadInput as error:
                assert str(error) == DAMAGED
    with pytest.raises(BadInput, match=NEWER):
        read_link("2-anything")


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"game": "scorepad"},
        {"colour": "mauve"},
        {"deal": ""},
        {"name": "A\nB"},
        {"name": "\ud800"},
        {"rules": {"moon": True}},
        {"rules": {"spoken": ["a" * 100_000]}},
        {"rules": {"holes": 10**30}},
        {"cubes": ["1"]},
        {"tally": [-1, 0]},
        {"result": {"score": 10**30, "moves": 1}},
    ],
    ids=lambda change: ascii(change)[:40],
)
def test_a_link_with_an_odd_part_is_refused_and_stores_nothing(tablet, change):
    for operation in (links.look_at_link, links.play_link):
        with pytest.raises(BadInput, match="This link"):
            tablet.ask(operation, packed(inside(RELEASED) | change))
    assert tablet.tables() == []


def test_a_link_words_its_rules_as_its_table_does(tablet, laptop):
    code = link(tablet, tablet.finish(tablet.table("Ann", holes=3)))
    assert laptop.ask(links.look_at_link, code)["terms"][0]["text"] == "Three holes"
