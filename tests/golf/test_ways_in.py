from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from cubebag.golf.ways_in import shortest_route


def holes_out(route, distance):
    for value in route:
        distance = abs(distance - value)
    return distance == 0


@settings(max_examples=300)
@given(st.lists(st.integers(0, 9), max_size=6), st.integers(1, 29))
def test_routes_are_as_short_as_trying_every_order(values, distance):
    orders = (order for size in range(7) for order in permutations(values, size))
    fewest = next((len(order) for order in orders if holes_out(order, distance)), None)
    route = list(shortest_route(values, distance))
    assert len(route) == (fewest or 0)
    assert holes_out(route, distance) == bool(fewest)
    assert all(route.count(value) <= values.count(value) for value in route)


def test_the_largest_hand_of_nines_reaches_only_their_multiples():
    assert [d for d in range(1, 30) if shortest_route([9] * 12, d)] == [9, 18, 27]
