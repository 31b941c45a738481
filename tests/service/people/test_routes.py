"""The shapes and statuses that outside programs rely on."""

from tests.web.client import OPEN, refusal


def test_a_program_with_no_token_adds_seats_moves_and_removes_a_person(http):
    made = http.post("/people", json={"name": "Ann"})
    ann, token = made.json()["id"], made.json()["token"]
    http.headers["Authorization"] = f"Bearer {token}"
    assert (made.status_code, http.post("/people", json={"name": "Bo"}).json()["token"]) == (
        201,
        token,
    )
    assert [one["name"] for one in http.get("/people").json()["people"]] == ["Ann", "Bo"]
    assert http.patch(f"/people/{ann}", json={"name": "Anne"}).json()["name"] == "Anne"
    table = http.post("/tables", json={"game": "box", "players": [{"person": ann}, OPEN]}).json()
    assert (table["token"], http.get(f"/tables/{table['id']}").json()["labels"][0]) == (
        token,
        "Anne",
    )

    code = http.post(f"/people/{ann}/handover").json()["code"]
    claimed = http.post("/people/claim", json={"code": code}, headers={"Authorization": ""}).json()
    assert claimed["id"] == ann and claimed["token"] != token
    assert http.delete(f"/people/{ann}").status_code == 204
    assert refusal(http.get("/rungs", params={"person": ann})) == (404, "no_such_person")
    theirs = http.get(f"/tables/{table['id']}/you", headers={"Cubebag-Token": claimed["token"]})
    assert theirs.json() == {
        "you": {"seats": [0], "host": True},
        "people": [ann],
        "unseated": False,
    }
