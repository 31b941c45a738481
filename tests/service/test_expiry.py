"""Old tables go when the owner asks for that, and results stay."""

from cubebag.service import expiry
from cubebag.service.challenges import entrants, organisers
from cubebag.service.expiry import DAY
from cubebag.service.tables import audience
from tests.service.devices import refused


def expire(device):
    device.world.run(expiry.expire(device.service, device.world.now - 30 * DAY))
    return set(device.service.store.column("SELECT id FROM tables"))


def test_only_untouched_tables_go_and_their_results_stay(world, tablet):
    won, resumed, watched = tablet.against(3, "won"), tablet.table("Ann"), tablet.table("Ann")
    tablet.table("Ann", {"open": True})
    before = tablet.rung(), tablet.record()["played"]
    world.now += 31 * DAY
    tablet.play(resumed)
    audience.admit(watched, lambda message: None)
    assert expire(tablet) == {resumed.id, watched.id}
    assert (tablet.rung(), tablet.record()["played"]) == before
    with refused("no_such_table"):
        tablet.find(won.id)


def test_an_old_game_that_was_just_imported_is_kept(world, tablet, laptop):
    tablet.against(3, "won")
    world.now += 31 * DAY
    laptop.take_in(tablet.export())
    assert len(expire(laptop)) == 1
    world.now += 31 * DAY
    assert expire(laptop) == set()


def test_a_challenge_goes_whole_or_not_at_all(world, tablet, phone):
    first = tablet.ask(organisers.create_challenge, "golf")["id"]
    phone.finish(phone.open(entrants.enter, first, person=phone.add("Bo")))
    second = tablet.ask(organisers.run_again, first)["id"]
    world.now += 31 * DAY
    phone.play(phone.open(entrants.enter, second, "Bo"))
    assert len(expire(tablet)) == 2
    world.now += 31 * DAY
    assert expire(tablet) == set()
    for id in (first, second):
        with refused("no_such_challenge"):
            tablet.ask(entrants.read_challenge, id)
    assert phone.ask(lambda caller: caller.service.store.results.count()) == 1
