"""Players can say a few fixed things to each other, and nothing else."""

from tests.web.client import ANN, OPEN, Seat, refusal


def said(seat):
    return [note["text"] for note in seat.now["notes"] if note["kind"] == "reacted"]


def test_a_reaction_stays_in_the_log_and_cannot_flood_it(http):
    ann = Seat.create(http, players=[ANN, OPEN])
    bo, revision = ann.guest("Bo"), ann.now["revision"]
    for reaction in http.get("/games").json()["reactions"]:
        ann.post("/reactions", reaction=reaction).raise_for_status()
    bo.post("/reactions", reaction="hello").raise_for_status()
    assert said(bo) == ["Ann said “😊 Thank you!”", "Bo said “😀 Hello!”"]
    assert ann.now["revision"] == revision
    (ann, bo)[ann.view["turn"]].play().raise_for_status()
    ann.post("/reactions", reaction="nice").raise_for_status()
    assert len(said(bo)) == 3


def test_only_a_player_reacts_from_their_own_seat_in_fixed_words(http):
    ann = Seat.create(http, players=[ANN, OPEN])
    ann.guest("Bo")
    assert refusal(ann.post("/reactions", reaction="You are slow")) == (422, "bad_request")
    assert refusal(ann.post("/reactions", reaction="wow", seat=1)) == (403, "not_your_seat")
    assert ann.holding(None).post("/reactions", reaction="wow").status_code == 401
    assert said(ann) == []
