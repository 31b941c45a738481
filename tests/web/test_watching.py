"""What a table's socket tells, and who counts as present."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import until
from tests.web.client import ANN, OPEN, Seat, hear, refusal


def test_the_socket_tells_of_each_change_and_answers_pings(http):
    ann = Seat.create(http)
    with ann.live() as socket:
        assert json.loads(socket.recv(30)) == ann.now
        socket.send("not json")
        socket.send('{"ping": true}')
        assert json.loads(socket.recv(30)) == {"pong": True}
        assert ann.play().json() == json.loads(socket.recv(30))
        socket.send(json.dumps({"token": ann.token}))
        assert hear(socket, lambda message: "you" in message)["you"] == {
            "seats": [0, 1],
            "host": True,
        }
        assert (ann.now["present"], ann.now["revision"]) == ([0, 1], 1)
    until(lambda: ann.now["present"] == [])


def test_the_host_cannot_take_a_seat_whose_player_is_connected(http):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo")
    with bo.live() as socket:
        socket.send(json.dumps({"token": bo.token}))
        hear(socket, lambda message: "you" in message)
        assert refusal(host.ask("PUT", "/seats/1", {"bot": "casual"})) == (409, "seat_in_use")


def test_only_the_host_deletes_a_table_and_watchers_are_told(http):
    host = Seat.create(http, players=[ANN, OPEN])
    assert refusal(host.guest("Bo").ask("DELETE")) == (403, "not_host")
    with host.live() as socket:
        socket.recv(30)
        assert host.ask("DELETE").status_code == 204
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(30)
    assert refusal(host.ask("GET")) == (404, "no_such_table")


@pytest.mark.long
def test_a_client_without_a_socket_can_be_present_for_a_while(http):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo")
    with host.live() as socket:
        assert bo.post("/check-in").json()["you"]["seats"] == [1]
        hear(socket, lambda message: message.get("present") == [1])
        assert hear(socket, lambda message: "present" in message)["present"] == []
