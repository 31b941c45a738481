"""Compare two friends' games of one deal, which they have played apart."""

from typing_extensions import TypedDict

from cubebag.core.words import count, listed
from cubebag.game_types.game_type import GameType
from cubebag.service.tables.purpose import Score, Versus
from cubebag.service.tables.table import Table


class Played(TypedDict):
    result: str
    helped: str


class Comparison(TypedDict):
    name: str
    """This is the friend's name, or it is empty."""
    yours: Played | None
    theirs: Played | None
    beaten: int | None
    """This is 1 if you did better, 0 for a tie, and -1 if you did worse."""
    tally: list[int]
    """These are the deals that you and the friend have won, this one included."""


def score_at(table: Table) -> Score:
    game, taken = table.finished(), table.details.helped
    return Score(game.scores[0], game.plays, taken.hints, taken.taken_back)


def beaten(game_type: GameType, yours: Score, theirs: Score) -> int:
    ours, other = (game_type.rank_alone(one.score, one.moves) for one in (yours, theirs))
    return (ours < other) - (ours > other)


def next_deal(game_type: GameType, versus: Versus, yours: Score | None) -> Versus:
    """Give the purpose of the friends' next deal, with this one counted if both have played it."""
    outcome = beaten(game_type, yours, versus.theirs) if yours and versus.theirs else 0
    won, lost = versus.tally
    return Versus(versus.name, None, (won + (outcome > 0), lost + (outcome < 0)))


def compared(game_type: GameType, versus: Versus, yours: Score | None) -> Comparison:
    def side(one: Score) -> Played:
        result = game_type.result_alone(one.score, one.moves)
        return {"result": result, "helped": help_in_words(one)}

    theirs = versus.theirs
    return {
        "name": versus.name,
        "yours": side(yours) if yours else None,
        "theirs": side(theirs) if theirs else None,
        "beaten": beaten(game_type, yours, theirs) if yours and theirs else None,
        "tally": list(next_deal(game_type, versus, yours).tally),
    }


def help_in_words(score: Score, rulings: int = 0) -> str:
    more = {"take-back": score.taken_back, "ruling": rulings}
    hints = count(score.hints, "hint") if score.hints else "no hints"
    return listed([hints, *(count(times, what) for what, times in more.items() if times)])
