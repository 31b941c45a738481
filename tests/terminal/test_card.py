import cubebag
from cubebag.golf.drawing import whole_card


def test_the_card_has_a_column_for_the_hosts_rulings():
    game = cubebag.new(
        "golf", [{"name": "Ann"}, {"name": "Bo"}], {"spoken": ["Moo"], "holes": 2}, 0
    )

    def words(game):
        lines = whole_card(game.view())
        return [
            "".join(p if isinstance(p, str) else p.text for p in line).split() for line in lines
        ]

    assert "Host" not in words(game)[0]
    head, _, ann, _ = words(game.changed_by_hand("up", 0).changed_by_hand("up", 0))
    assert (head[-2:], ann[-2:]) == (["Host", "Total"], ["+2", "2"])
