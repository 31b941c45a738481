import json

import pytest

from tests.web.client import ANN, OPEN, Seat, hear


def answer(socket, **message):
    socket.send(json.dumps(message))
    return hear(socket, lambda heard: "revision" in heard or "refused" in heard)


@pytest.mark.parametrize("game", ["box", "golf"])
def test_a_move_is_answered_with_the_next_snapshot_and_is_saved(http, game):
    ann = Seat.create(http, game)
    with ann.live() as socket, ann.live() as watcher:
        now = json.loads(socket.recv(30))
        socket.send(json.dumps({"token": ann.token}))
        for revision in range(3):
            now = answer(socket, move=now["view"]["legal"][0], revision=revision)
            assert now == ann.now == hear(watcher, lambda heard, now=now: heard == now)
    assert now["view"]["ply"] == 3


def test_a_refusal_is_the_one_that_the_route_gives_and_the_socket_stays_open(http):
    host = Seat.create(http, players=[ANN, OPEN])
    seats = [host, host.guest("Bo")]
    before = host.now
    mover, other = seats[before["view"]["turn"]], seats[1 - before["view"]["turn"]]
    with host.live() as socket:
        socket.recv(30)
        for seat, revision in [(host.holding(None), 1), (other, 9), (other, 1), (mover, 1)]:
            if seat.token:
                socket.send(json.dumps({"token": seat.token}))
            move = {"move": "dance", "revision": revision}
            assert answer(socket, **move) == {"refused": seat.ask("POST", "/moves", move).json()}
        for junk in ({"move": 1, "revision": 1}, {"move": "a1"}, {"move": "a", "revision": True}):
            assert answer(socket, **junk)["refused"]["code"] == "bad_request"
        assert answer(socket, move=before["view"]["legal"][0], revision=1)["revision"] == 2


def test_a_quick_bot_is_not_taken_for_a_flood(http):
    ann = Seat.create(http, rules={"holes": 72})
    with ann.live() as socket:
        now = json.loads(socket.recv(30))
        socket.send(json.dumps({"token": ann.token}))
        while now["revision"] < 700 and not now["view"]["over"]:
            now = answer(socket, move=now["view"]["legal"][-1], revision=now["revision"])
    assert now["revision"] == 700


def test_a_stalled_reader_holds_nobody_up_and_skips_to_the_latest(http):
    moves = 400  # of over 30 kB each, which is more than the system buffers
    ann = Seat.create(http, rules={"holes": 72, "spoken": ["🎲" * 200] * 20})
    with ann.live(max_queue=1) as stalled, ann.live() as socket:
        now = json.loads(socket.recv(30))
        socket.send(json.dumps({"token": ann.token}))
        while now["revision"] < moves:
            now = answer(socket, move=now["view"]["legal"][-1], revision=now["revision"])
        heard = []
        while now not in heard[-1:]:
            heard.append(hear(stalled, lambda message: "revision" in message))
    assert len(heard) < moves


def test_odd_values_on_a_socket_are_refused_and_it_stays_open(http):
    ann = Seat.create(http)
    with ann.live() as live:
        live.send("[" * 4000)
        for token in ("\ud800", "\0", ann.token):
            live.send(json.dumps({"token": token}))
        for move, revision in (("\ud800", 0), ("\0", 0), (ann.view["legal"][0], 2**64)):
            live.send(json.dumps({"move": move, "revision": revision}))
            refused = hear(live, lambda message: "refused" in message)["refused"]
            assert refused["code"] == "bad_request"
