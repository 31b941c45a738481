"""These are the shapes of what clients are told. The page's types are generated from them."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from cubebag.core.house_rules.rules import RulesJson
from cubebag.core.house_rules.rulings import ByHand
from cubebag.core.names import Former
from cubebag.core.phrases import PhraseJson
from cubebag.core.view import RulingJson, ViewJson, json_of
from cubebag.game_types.help import Help
from cubebag.scorepad.hands import Hand
from cubebag.service.tables.notes import Kind
from cubebag.service.tables.sql import Scoreline


class SeatJson(TypedDict):
    name: str
    colour: str | None
    bot: str | None
    open: bool
    help: Help


class Guide(TypedDict):
    says: list[str]
    move: str | None
    moves: list[str]
    """These are `move`, and any others that would do as well."""


class Line(TypedDict):
    """A line of the log reads `name`, if there is one, then `says`, then `result`."""

    ply: int
    seat: int | None
    name: str | None
    """This is whoever had the seat at the time."""
    says: str
    parts: PhraseJson
    """This is `says` in parts, for a client that draws faces."""
    result: str
    ends: bool
    """This says whether the line ends something. If not, its `result` is the answer to a sum."""
    ruling: NotRequired[RulingJson]
    did: NotRequired[str]
    """For a ruling, this is `says` without the name of the rule."""
    by_hand: NotRequired[int]
    """This numbers the game's changes by hand from 1. What a change led to has its number too."""


class NoteJson(TypedDict):
    """A note is a line of the log that is not a move. It reads `name`, `says`, and then `more`."""

    ply: int
    by_hand: int | None
    seat: int | None
    kind: Kind
    text: str
    """This is the whole note."""
    name: str | None
    says: str
    more: PhraseJson


class TakeBackJson(TypedDict):
    seat: int
    ply: int
    revision: int
    waiting: list[int]
    seen: str
    """This says what going back would reveal or undo."""
    parts: PhraseJson
    """This is the text in parts, for a client that draws faces."""


class Term(TypedDict):
    """A term is a house rule in force."""

    text: str
    brief: str
    """This is a ready-made rule's title, or else the same as `text`."""
    own: bool
    """This says whether the players made the rule up."""
    card: int | None
    """For an invented rule, this is its index among the `rule_cards`."""


class Removable(TypedDict):
    """This is a rule in force that the next game could do without."""

    name: str
    value: Any
    text: str


class HelpOffer(TypedDict):
    seat: int
    help: Help


class AskingJson(TypedDict):
    says: str
    """This says whom the new rule favours."""
    waiting: list[int]


class Ending(TypedDict):
    kind_words: list[str]
    """Each seat that did not win has one kind sentence, which is true."""
    removable: list[Removable]
    help_offer: HelpOffer | None


class RuleCard(TypedDict):
    """A rule card shows an invented rule in force."""

    title: str
    sentence: str
    when: str
    effect: str
    """The condition and the effect are the two halves of the rule's sentence."""
    sign: str
    power: bool
    waits: bool
    """This says whether it is a power that waits for the next take or shot."""
    brief: str
    """This is a word or two, for a small card."""
    name: str
    """This is its effect's word, by which a screen can choose a picture."""
    words: str
    """These are the players' own words, if the rule is a `say`."""


class HandChange(TypedDict):
    """This is something that the host could do to one player by hand."""

    change: ByHand
    says: str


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
    """This is the next round's id."""


class Presence(TypedDict):
    present: list[int]
    watching: int


class Surroundings(TypedDict):
    """No move changes this part of a snapshot."""

    seats: list[SeatJson]
    labels: list[str]
    credits: list[str]
    from_file: bool
    former: list[FormerJson]
    own_bots: list[int]
    """These seats have bots that run elsewhere, and so can be away."""
    rules: RulesJson
    """These are the rules that the players chose, without anyone's help."""
    in_force: list[str]
    terms: list[Term]
    rule_cards: list[RuleCard]
    pace: float
    hints: bool
    stack_known: bool
    notes: list[NoteJson]
    asking: AskingJson | None
    new_rule: str | None
    rule_removed: bool
    next: str | None
    counts: bool
    sums: bool
    day: str | None
    challenge: InChallenge | None


class Snapshot(Surroundings, Presence):
    id: str
    game: str
    revision: int
    view: ViewJson | None
    last_move: str | None
    moved: list[int]
    """These seats have made a move, and so have one to take back."""
    log: list[Line]
    by_hand: list[ByHand]
    """These are the changes that the host could make by hand."""
    hand_changes: list[list[HandChange]]
    """These are the same by seat, in words. It is empty unless some rule needs a host."""
    ruling_open: bool
    """This says whether the host's take-back would undo a change by hand, and not a move."""
    hand: HandJson | None
    """At a scorepad, this is what the caddie knows of the mover's cubes."""
    take_back: TakeBackJson | None
    ending: Ending | None
    lesson: Guide | None
    round: int
    tally: list[int]
    proposal: str | None
    sum: OpenSum | None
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
    """For each of those seats, this has the id of the device's person who sits there."""
    unseated: bool
    """This says whether the device had a seat here, which has passed to someone else."""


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
    lesson: bool
    day: str | None
    challenge: InChallenge | None


class ConditionJson(TypedDict):
    name: str
    says: str
    says_not: str
    picture: str
    takes: list[str]
    late: bool
    """A late word cannot be used with an `early` effect, unless it is remembered."""
    at_the_go: bool
    """Only such a word can be used with a power, unless it is remembered."""
    remembered: list[list[str]]
    """These are `says` and `says_not` after `last`, and then after `last last`."""


class WordingJson(TypedDict):
    says: str
    """This is empty if the effect can only be a power."""
    may: str
    """This follows "I may", and is empty if the effect cannot be a power."""


class EffectJson(WordingJson):
    name: str
    sign: str
    early: bool
    note: str
    power_note: str
    aimed: WordingJson | None
    """This is its wording with a target, if it can have one."""
    on: str
    """This is its target if a rule names none. If it is empty, that is the player."""
    on_one: bool
    takes_words: bool
    takes_limit: bool


class TargetJson(TypedDict):
    name: str
    says: str
    sign: str
    several: bool
    chosen: bool
    """The player chooses the rival, so only a power can have this target."""


class Words(TypedDict):
    conditions: list[ConditionJson]
    effects: list[EffectJson]
    targets: list[TargetJson]
    most_conditions: int
    limits: list[list[str]]
    """These word the limits that a form offers, from once: for a plain rule, and for a power."""
    longest_words: int
    shelf: dict[str, str]
    surprises: list[str]


class Declaration(TypedDict):
    """This declares a house rule. Which of the later keys it has depends on its shape."""

    shape: Literal["switch", "number", "numbers", "per_seat", "sentences", "lines"]
    title: str
    help: str
    needs_rivals: bool
    values: NotRequired[list[int]]
    low: NotRequired[int]
    high: NotRequired[int | str]
    short_by: NotRequired[int]
    most: NotRequired[int]
    words: NotRequired[Words]
