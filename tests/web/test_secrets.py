"""What a running server keeps from strangers, and off its disk."""

from tests.server import Server
from tests.web.client import ANN, OPEN, Challenge, Seat, http_client, refusal

SHORT = {"holes": 2, "pick_up": 4}


def test_tokens_are_in_no_view_invite_log_or_file(http, server):
    host = Seat.create(http, players=[ANN, OPEN])
    bo = host.guest("Bo")
    code = bo.post("/seats/1/handover").json()["code"]
    told = [host.ask("GET", path).content for path in ("", "/invite", "/record")]
    everything = b"".join([*told, *(path.read_bytes() for path in server.folder.iterdir())])
    assert host.id.encode() in everything
    assert not any(secret.encode() in everything for secret in (host.token, bo.token, code))


def test_a_code_is_easy_to_type_and_slow_to_guess(tmp_path):
    with (
        Server(tmp_path, "--limit", "wrong_codes_a_minute=3") as server,
        http_client(server) as http,
    ):
        challenge = Challenge(http, game="box")
        assert not set(challenge.code) & set("0O1IL5S2Z8B6GUV")
        typed = f"{challenge.code[:3]} {challenge.code[3:]}".lower()
        for _ in range(5):
            assert http.get(f"/codes/{typed}").json() == {"id": challenge.id}
        guesses = [refusal(http.get("/codes/AAAAAA"))[0] for _ in range(4)]
        assert guesses == [404, 404, 404, 429] and http.get(f"/codes/{typed}").status_code == 429


def test_it_survives_a_kill_and_deleting_it_leaves_no_name(tmp_path):
    with Server(tmp_path) as server, http_client(server) as http:
        challenge = Challenge(http, game="golf", rules=SHORT, sums=True)
        ann, bo = challenge.entrant("Annunziata"), challenge.entrant("Bo")
        for seat in (ann, bo):
            seat.play()
            seat.post("/sum", answer=99)
        before = challenge.rows(), ann.now
        server.kill()
        server.start()
        assert (challenge.rows(), ann.now) == before
        for seat in (ann, bo):
            seat.post("/sum", answer=99)
            seat.play()
        assert ann.view["recent"] == bo.view["recent"]
        challenge.ask("POST", "/again", {})
        assert challenge.ask("DELETE").status_code == 204
        assert refusal(ann.ask("GET"))[0] == refusal(http.get(f"/codes/{challenge.code}"))[0] == 404
        assert not any(b"Annunziata" in file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
