"""The shapes of what clients are told. The page's types are generated from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from cubebag.core.house_rules.rulings import ByHand
from cubebag.core.names import Former
from cubebag.core.phrases import PhraseJson
from cubebag.core.view import RulingJson, ViewJson, json_of
from cubebag.scorepad.hands import Hand
from cubebag.service.tables.notes import Kind
from cubebag.service.tables.sql import Scoreline


class SeatJson(TypedDict):
    name: str
    colour: str | None
    bot: str | None
    open: bool


class Guide(TypedDict):
    says: list[str]
    move: str | None
    moves: list[str]
    """`move`, and any that would do as well."""


class Line(TypedDict):
    """A line of the log: `name`, if any, then `says`, then `result`."""

    ply: int
    seat: int | None
    name: str | None
    """Who had the seat then."""
    says: str
    parts: PhraseJson
    """The same as `says`, for a client that draws faces."""
    result: str
    ends: bool
    """Whether the line ends something. If not, its `result` is the answer to a sum."""
    ruling: NotRequired[RulingJson]
    did: NotRequired[str]
    """For a ruling, what `says` says without naming the rule."""
    by_hand: NotRequired[int]
    """For a change by hand, and what it led to: which of the game's it was, from 1."""


class NoteJson(TypedDict):
    """A line of the log that is not a move: `name`, if any, then `says`, then `more`."""

    ply: int
    by_hand: int | None
    seat: int | None
    kind: Kind
    text: str
    """All of it."""
    name: str | None
    says: str
    more: PhraseJson


class TakeBackJson(TypedDict):
    seat: int
    ply: int
    revision: int
    waiting: list[int]
    seen: str
    """What going back would reveal or undo."""
    parts: PhraseJson
    """The same, for a client that draws faces."""


class Term(TypedDict):
    """A house rule in force."""

    text: str
    brief: str
    """A ready-made rule's title, or else the same as `text`."""
    own: bool
    """Whether the players made it up."""
    card: int | None
    """For an invented rule, its place among the `rule_cards`."""


class RuleCard(TypedDict):
    """An invented rule in force."""

    title: str
    sentence: str
    when: str
    effect: str
    """Those two are the halves of the sentence."""
    sign: str


FormerJson: Any = json_of(Former)
HandJson: Any = json_of(Hand)


class Climb(TypedDict):
    seat: int
    rung: int


class OpenSum(TypedDict):
    ply: int
    question: str
    tried: bool


class InChallenge(TypedDict):
    id: str
    title: str
    closed: bool
    next: str | None
    """The next round's id."""


class Presence(TypedDict):
    present: list[int]
    watching: int


class Snapshot(Presence):
    id: str
    game: str
    revision: int
    view: ViewJson | None
    last_move: str | None
    log: list[Line]
    seats: list[SeatJson]
    labels: list[str]
    credits: list[str]
    from_file: bool
    former: list[FormerJson]
    own_bots: list[int]
    """The seats of bots that run elsewhere, and so can be away."""
    in_force: list[str]
    terms: list[Term]
    rule_cards: list[RuleCard]
    by_hand: list[ByHand]
    """The changes that the host could make by hand."""
    ruling_open: bool
    """Whether the host's take-back would undo a change by hand, and not a move."""
    hand: HandJson | None
    """At a scorepad, what the caddie knows of the mover's cubes."""
    pace: float
    hints: bool
    stack_known: bool
    notes: list[NoteJson]
    take_back: TakeBackJson | None
    lesson: Guide | None
    round: int
    tally: list[int]
    proposal: str | None
    new_rule: str | None
    rule_removed: bool
    next: str | None
    counts: bool
    sums: bool
    sum: OpenSum | None
    day: str | None
    challenge: InChallenge | None
    climb: Climb | None


class WholeView(TypedDict):
    revision: int
    view: ViewJson
    cubes: list[str] | None


class Rights(TypedDict):
    seats: list[int]
    host: bool


class You(TypedDict):
    you: Rights
    people: list[str | None]
    """For each of those seats, the id of the device's person who sits there."""
    unseated: bool
    """Whether the device had a seat here, which has passed to someone else."""


class Summary(Scoreline):
    id: str
    game: str
    seats: list[SeatJson]
    labels: list[str]
    credits: list[str]
    from_file: bool
    yours: list[int]
    host: bool
    updated: float
    day: str | None
    challenge: InChallenge | None


class ConditionJson(TypedDict):
    name: str
    says: str
    says_not: str
    picture: str
    takes: list[str]
    late: bool
    """If so, an `early` effect cannot use it."""


class EffectJson(TypedDict):
    name: str
    says: str
    sign: str
    early: bool
    note: str


class Words(TypedDict):
    conditions: list[ConditionJson]
    effects: list[EffectJson]
    most_conditions: int
    shelf: dict[str, str]
    surprises: list[str]


class Declaration(TypedDict):
    """A house rule. Which of the later keys it has depends on its shape."""

    shape: Literal["switch", "number", "numbers", "per_seat", "sentences", "lines"]
    title: str
    help: str
    values: NotRequired[list[int]]
    low: NotRequired[int]
    high: NotRequired[int | str]
    short_by: NotRequired[int]
    most: NotRequired[int]
    words: NotRequired[Words]
