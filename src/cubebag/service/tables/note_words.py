"""Put every note into words. Nothing else words one, and nothing reads these words back."""

from itertools import chain, zip_longest

from cubebag.core.game import TOO_LONG
from cubebag.core.house_rules.rulings import DID
from cubebag.core.house_rules.winners_rule import describe_change
from cubebag.core.names import isolated
from cubebag.core.phrases import Phrase, as_json, as_text, sentences
from cubebag.core.words import count, listed
from cubebag.service.tables.messages import NoteJson
from cubebag.service.tables.notes import REACTIONS, Kind, News, Note, RuleChange, Undone
from cubebag.service.tables.table import Table

AFTER_A_NAME: dict[Kind, str] = {
    "sat_down": "sat down.",
    "moved_device": "moved to another device.",
    "took_over": "took over from {names[1]}.",
    "took_hint": "took a hint.",
    "took_move_back": "took a move back.",
    "withdrew_take_back": "withdrew the take-back.",
    "refused_take_back": "refused the take-back.",
    "made_rule": "made a rule.",
    "removed_rule": "removed a rule.",
    "refused_rule": "turned the new rule down.",
}
"""Each of these follows the first of the news's names."""

WHOLE: dict[Kind, str] = {
    "seat_opened": "{names[0]}'s seat is open.",
    "hints_on": "The host switched hints on.",
    "hints_off": "The host switched hints off.",
    "took_ruling_back": "The host took a ruling back: {rulings}.",
    "host_refused_take_back": "The host refused the take-back.",
    "take_back_off": "The game moved on, so {names[0]}'s take-back is off.",
    "host_removed_rule": "The host removed a rule.",
    "cleared_rules": "The host cleared the house rules.",
    "played_out": "Nobody could advance, so the rest was played out.",
    "too_long": TOO_LONG,
    "trying_again": "Trying again from move {texts[0]}.",
    "second_attempt": "Only the first attempt at a day counts.",
    "unknown_bot": "There is no bot called “{texts[0]}” here, so {texts[1]} plays for {names[0]}.",
    "challenge_closed": "The challenge has closed, so no more of this game counts.",
    "new_round": "The challenge has closed, so no more of this game counts. "
    "A new round has begun, under the same code.",
}


def note_json(table: Table, note: Note) -> NoteJson:
    news = note.news
    name, says = _headline(news)
    more = _more(table, news)
    return {
        "ply": note.ply,
        "by_hand": note.by_hand,
        "seat": news.seat,
        "kind": news.kind,
        "text": as_text(sentences(name or "", says, more)),
        "name": name,
        "says": says,
        "more": as_json(more),
    }


def _headline(news: News) -> tuple[str | None, str]:
    """Give the name that the first sentence starts with, if any, and the rest of that sentence."""
    if news.kind == "as_written":
        pieces = zip_longest(news.texts, news.names, fillvalue="")
        if news.seat is None:
            return None, "".join(chain(*pieces))
        _, name, *rest = chain(*pieces)
        return name, "".join(rest).lstrip()
    if news.kind == "reacted":
        return news.names[0], f"said “{REACTIONS[news.texts[0]]}”"
    facts = {
        "names": [isolated(name) for name in news.names],
        "texts": news.texts,
        "rulings": _rulings(news.undone or Undone()),
    }
    if news.kind in AFTER_A_NAME:
        return news.names[0], AFTER_A_NAME[news.kind].format(**facts)
    return None, WHOLE[news.kind].format(**facts)


def _more(table: Table, news: News) -> Phrase:
    """Give whatever follows the first sentence."""
    if news.rule:
        return (rule_in_words(table, news.rule),)
    if news.kind == "too_long":
        return sentences(*table.game_type.warnings(table.setup))
    if news.kind == "took_move_back" and news.undone:
        return what_a_take_back_does(table, news.undone)
    if news.undone and news.undone.moves:
        moves = (
            f"That undoes {count(news.undone.moves, 'move')} made since, which followed from it."
        )
        return sentences(moves, _what_was_seen(table, news.undone))
    return ()


def rule_in_words(table: Table, change: RuleChange) -> str:
    rules, names = table.game_type.rules, table.details.labels
    return describe_change(rules, names, change.name, change.value, change.removed)


def what_a_take_back_does(table: Table, undone: Undone) -> Phrase:
    several = sum(one.times for one in undone.rulings) > 1
    also = f"That undoes the host's later ruling{'s' * several} too: {_rulings(undone)}."
    return sentences(also if undone.rulings else "", _what_was_seen(table, undone))


def _what_was_seen(table: Table, undone: Undone) -> Phrase:
    return table.game_type.story.after_a_take_back(undone.seen, bool(table.details.deal))


def _rulings(undone: Undone) -> str:
    """Word each kind of ruling once, such as "Ann went up one (3 times)"."""
    return listed(
        f"{isolated(one.name)} {DID[one.what]}" + (f" ({one.times} times)" if one.times > 1 else "")
        for one in undone.rulings
    )
