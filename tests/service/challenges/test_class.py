"""A class keeps its names, tablets and rounds together, and shows each only what is theirs."""

import io

import pytest
from openpyxl import load_workbook

from cubebag.service.challenges import organisers, roll, sums
from cubebag.service.challenges.desk import read_desk
from cubebag.service.challenges.entrants import enter, next_player, offer_tablet, read_challenge
from cubebag.service.challenges.term import list_rounds, read_term
from cubebag.service.expiry import expire
from cubebag.service.people.devices import merge_people
from cubebag.service.people.profiles import study_more
from cubebag.service.tables.gameplay import make_move
from cubebag.service.tables.hints_and_reviews import read_review
from cubebag.service.tables.lobby import my_tables
from cubebag.service.tables.new_tables import try_again
from cubebag.service.tables.solo_results import read_result
from cubebag.service.tokens import new_key
from cubebag.web.limits import Limits
from tests.service.challenges.test_erasing import NAME, stored
from tests.service.devices import ONE_HOLE, refused
from tests.service.in_process import in_process
from tests.web.client import Challenge, Seat


@pytest.fixture
def teacher(world):
    return world.device()


@pytest.fixture
def first(teacher):
    id = teacher.ask(organisers.create_challenge, "golf", rules=ONE_HOLE, sums=True)["id"]
    teacher.ask(roll.add_pupils, id, [NAME, "Bo"])
    return id


def answer_all(teacher, id, agree=True):
    numbers = [one["number"] for one in teacher.ask(read_desk, id)["requests"]]
    teacher.ask(roll.answer_requests, id, numbers, agree)


@pytest.fixture
def tablets(teacher, first):
    tablets = [teacher.beside(), teacher.beside()]
    for one in tablets:
        assert "names" not in one.ask(offer_tablet, first)
    answer_all(teacher, first)
    return tablets


def the_class(teacher, id):
    return {one["name"]: one for one in teacher.ask(read_desk, id)["roll"]}


def play(device, table, wrong=0):
    """Play to the end, and miss so many of the first sums."""
    while not table.game.over:
        device.move(table)
        if table.game.ply <= wrong:
            device.ask(sums.answer_sum, table, 99)
        device.ask(sums.answer_sum, table, table.sum_after(table.game).answer)
    return table


def test_only_accepted_tablets_see_the_list_until_the_code_changes(teacher, first, tablets):
    old_code, stranger = teacher.ask(read_challenge, first)["code"], teacher.beside()
    assert tablets[1].ask(read_challenge, first)["names"] == [NAME, "Bo"]
    assert [one["id"] for one in tablets[1].ask(my_tables)["classes"]] == [first]
    stranger.ask(offer_tablet, first)
    answer_all(teacher, first, agree=False)
    assert NAME not in str(stranger.ask(read_challenge, first))
    code = teacher.ask(roll.change_code, first)["code"]
    told = str(tablets[1].ask(read_challenge, first))
    assert code != old_code and code not in told and NAME not in told
    for wrong in (None, old_code):
        with refused("code_needed"):
            tablets[1].ask(enter, first, "Bo", code=wrong)
    assert tablets[1].open(enter, first, "Bo", code=code.lower()).details.labels == ["Bo"]


def test_a_tap_lends_one_seat_and_nothing_more(teacher, first, tablets):
    one, other = tablets
    anns = play(one, one.open(enter, first, NAME), wrong=1)
    assert one.ask(read_result, anns)["sums"]["missed"] and not one.ask(read_result, anns)["lost"]
    bos = one.open(enter, first, "Bo")
    assert one.tables() == [bos] and one.names == [] and one.export()["results"] == []
    assert one.ask(read_result, anns)["sums"] is None
    assert teacher.ask(read_result, anns)["lost"] is not None
    assert {row["lost"] for row in one.ask(read_challenge, first)["entries"]} == {None}
    one.ask(next_player, first)
    assert one.tables() == [] and "entries" not in one.ask(read_challenge, first)
    with refused("unknown_token"):
        one.move(bos)
    assert play(other, other.open(enter, first, "Bo")) is bos
    teacher.ask(organisers.close_challenge, first)
    other.finish(other.again(bos))
    results = teacher.service.store.results
    assert [len(results.of(who["id"])) for who in the_class(teacher, first).values()] == [1, 1]


def test_only_the_teachers_review_adds_up_the_mistakes(teacher, first, tablets):
    table = play(tablets[0], tablets[0].open(enter, first, "Bo"))
    while not isinstance(teachers := teacher.ask(read_review, table), dict):
        pass
    childs = tablets[0].ask(read_review, table)
    assert "mistakes" in teachers["players"][0] and childs["players"] == [{}]
    assert childs["moves"] == teachers["moves"]


def test_a_childs_own_record_and_export_do_not_add_up_the_mistakes(world, teacher, first):
    phone = teacher.beside()
    play(phone, phone.open(enter, first, person=phone.add("Cy")))
    phone.finish(phone.table("Cy"))
    record = phone.ask(study_more, world.today)
    golf = record["games"]["golf"]
    assert (record["unstudied"], golf["games"], len(golf["errors"])) == (0, 2, 1)
    studied = {one["purpose"]: bool(one["study"]) for one in phone.export()["results"]}
    assert studied == {"round": False, "friendly": True}


def test_a_childs_retry_does_not_add_up_the_rounds_mistakes(teacher, first, tablets):
    def is_told(device, table):
        return device.ask(read_result, device.finish(table))["lost"] is not None

    child = tablets[0]
    table = play(child, child.open(enter, first, "Bo"))
    teacher.ask(organisers.close_challenge, first)
    retry = child.open(try_again, table, 1)
    assert not is_told(child, retry) and not is_told(child, child.open(try_again, retry, 1))
    assert is_told(child, child.open(try_again, table, 0))
    assert is_told(teacher, teacher.open(try_again, table, 1))


def test_a_name_in_play_waits_for_the_teacher_and_a_new_one_is_marked(teacher, first, tablets):
    table, phone = tablets[0].open(enter, first, "Bo"), teacher.beside()
    for _ in range(2):
        with refused("name_taken"):
            phone.ask(enter, first, "bo")
    assert [one["name"] for one in teacher.ask(read_desk, first)["requests"]] == ["Bo"]
    assert phone.ask(read_challenge, first)["waits_for_name"]
    answer_all(teacher, first)
    phone.move(table)
    assert tablets[0].tables() == [] and not phone.ask(read_challenge, first)["waits_for_name"]
    tablets[0].ask(enter, first, "Cy")
    assert [name for name, one in the_class(teacher, first).items() if one["new"]] == ["Cy"]
    assert teacher.ask(roll.add_pupils, first, ["Cy", "Di", "di"]) == {
        "added": 1,
        "known": ["Cy", "di"],
    }
    assert not the_class(teacher, first)["Cy"]["new"]


def test_another_tablet_takes_a_carried_seat_and_the_term_has_one_row(teacher, first, tablets):
    play(tablets[0], tablets[0].open(enter, first, "Bo"), wrong=1)
    second = teacher.ask(organisers.run_again, first, "box", {"size": 3})["id"]
    assert tablets[0].ask(read_challenge, second)["yours"]
    tablets[1].finish(tablets[1].open(enter, second, "Bo"))
    assert tablets[0].ask(read_challenge, second)["yours"] == []
    rounds = teacher.ask(list_rounds, first)["rounds"]
    assert [(one["id"], one["number"], one["game"], one["sums"]) for one in rounds] == [
        (first, 1, "golf", True),
        (second, 2, "box", False),
    ]
    ann, bo = teacher.ask(read_term, second)["pupils"]
    assert ann["cells"] == [None, None] and [cell["rank"] for cell in bo["cells"]] == [1, 1]
    assert [kind["missed"] for kind in bo["still_missed"]] == [1]


def test_a_renamed_child_enters_once_and_a_removed_one_is_erased(teacher, first, tablets):
    one, pupil = tablets[0], the_class(teacher, first)[NAME]["id"]
    table = play(one, one.open(enter, first, NAME))
    one.ask(next_player, first)
    second = teacher.ask(organisers.run_again, first)["id"]
    teacher.ask(roll.rename_pupil, first, pupil, "Wilhelmina")
    assert table.details.labels == one.open(enter, second, NAME).details.labels == ["Wilhelmina"]
    assert set(the_class(teacher, second)) == {"Wilhelmina", "Bo"} and NAME not in stored(teacher)
    teacher.ask(roll.remove_pupil, second, pupil, keep_out=True)
    assert "Wilhelmina" not in stored(teacher) and pupil not in stored(teacher)
    for name in (NAME, "wilhelmina"):
        with refused("name_barred"):
            one.ask(enter, second, name)
    teacher.ask(roll.add_pupils, second, [NAME])
    one.ask(enter, second, NAME)


@pytest.mark.parametrize("how", ["deleted", "expired"])
def test_a_class_that_goes_leaves_no_name_or_result(teacher, first, tablets, how):
    play(tablets[0], tablets[0].open(enter, first, "Bo"))
    if how == "deleted":
        teacher.ask(organisers.delete_challenge, first)
    else:
        teacher.do(lambda: expire(teacher.service, teacher.world.now + 1))
    for rows in ("people", "pupils", "results", "tablets"):
        assert teacher.service.store.rows(f"SELECT * FROM {rows}") == []


def test_a_devices_own_person_is_not_taken_by_typing_their_name(teacher, first):
    phone = teacher.beside()
    cy, twin = phone.add("Cyril"), phone.add("Cy")
    play(phone, phone.open(enter, first, person=twin))
    phone.ask(merge_people, cy, twin)
    second = teacher.ask(organisers.run_again, first)["id"]
    with refused("name_taken"):
        teacher.beside().ask(enter, second, "Cy")
    assert phone.open(enter, second, person=cy).details.labels == ["Cy"]
    teacher.ask(roll.remove_pupil, second, cy)
    assert phone.names == ["Cyril"] and phone.record(cy)["games"] == 0


def test_the_teacher_chooses_to_rank_by_sums(teacher, first, tablets):
    for one, name, wrong in zip(tablets, (NAME, "Bo"), (9, 0), strict=True):
        play(one, one.open(enter, first, name), wrong)

    def ranks():
        entries = tablets[0].ask(read_challenge, first)["entries"]
        return [(row["name"], row["rank"], bool(row["sums"])) for row in entries]

    assert ranks() == [(NAME, 1, False), ("Bo", 1, False)]
    teacher.ask(organisers.change_challenge, first, ranked_by="sums")
    assert ranks() == [("Bo", 1, True), (NAME, 2, True)]


def test_a_power_counts_as_no_move_and_no_sum(teacher):
    rules = {"invented": ["may multiply"]}
    id = teacher.ask(organisers.create_challenge, "golf", rules=rules, sums=True)["id"]
    table = teacher.open(enter, id, "Bo")
    teacher.ask(make_move, table, "use 1", table.revision)
    assert teacher.ask(read_challenge, id)["entries"][0]["moves"] == 0
    assert teacher.ask(read_desk, id)["pupils"][table.id]["asked"] == 0


def test_nobody_is_dealt_to_until_go(teacher, first, tablets):
    dealt = tablets[0].open(enter, first, NAME)
    second = teacher.ask(organisers.run_again, first, hold=True)["id"]
    tables = [
        one.open(enter, second, name) for one, name in zip(tablets, (NAME, "Bo"), strict=True)
    ]
    assert dealt.game and [table.game for table in tables] == [None, None]
    teacher.ask(organisers.say_go, second)
    late = teacher.beside().open(enter, second, "Cy")
    assert tables[0].game.view().hands == tables[1].game.view().hands == late.game.view().hands
    assert play(tablets[0], tables[0]).game.scores == play(tablets[1], tables[1]).game.scores


def test_only_the_organiser_reads_or_changes_the_class(teacher, first, tablets):
    tablets[0].ask(enter, first, "Bo")
    pupil = the_class(teacher, first)["Bo"]["id"]
    for operation, *arguments in [
        *([one] for one in (read_desk, read_term, list_rounds, roll.change_code)),
        [organisers.say_go],
        [roll.add_pupils, ["Cy"]],
        [roll.rename_pupil, pupil, "Cy"],
        [roll.remove_pupil, pupil],
        [roll.answer_requests, [1], True],
    ]:
        for one, code in zip(tablets, ("not_organiser", "unknown_token"), strict=True):
            with refused(code):
                one.ask(operation, first, *arguments)


@pytest.mark.long
def test_a_class_of_30_behind_one_address_fits_the_default_limits():
    """The lessons have no pauses, so the limits have less time to recover than in a classroom."""
    names, keys = [f"Child {n}" for n in range(10, 40)], [new_key() for _ in range(30)]
    with in_process(Limits()) as routes, routes.client() as http:
        challenge = Challenge(http, game="golf", rules=ONE_HOLE, sums=True, hold=True)

        def ask(*request, **more):
            return challenge.ask(*request, **more).raise_for_status()

        ask("POST", "/pupils", {"names": names})
        numbers = [ask("POST", "/tablets", token=key).json()["waits_as_tablet"] for key in keys]
        ask("POST", "/requests", {"numbers": numbers, "agree": True})
        for number in range(3):
            if number:
                challenge.id = ask("POST", "/again").json()["id"]
            keys.append(keys.pop(0))  # Each child has another tablet from the trolley.
            seats = [
                Seat(http, ask("POST", "/join", {"name": name}, key).json()["id"], key)
                for name, key in zip(names, keys, strict=True)
            ]
            ask("POST", "/go")
            for seat in seats:
                while not seat.view["over"]:
                    seat.play().raise_for_status()
                    for answer in (98, 99):
                        seat.ask("POST", "/sum", {"answer": answer}).raise_for_status()
                    ask("GET", token=seat.token)
                seat.ask("GET", "/result").raise_for_status()
        book = load_workbook(io.BytesIO(ask("GET", "/results.xlsx").content))
    assert list(book["Sums right (%)"].values)[1:] == [(name, 0, 0, 0) for name in names]
