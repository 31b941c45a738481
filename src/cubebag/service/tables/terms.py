"""List the rules in force for a screen. Those that a preset sets are just the game's length."""

from collections.abc import Sequence

from cubebag.core.house_rules.rules import Preset, Rules
from cubebag.core.house_rules.shapes import Inventions, Lines
from cubebag.game_types.game_type import GameType
from cubebag.service.tables.messages import Removable, Term


def terms_of(game_type: GameType, rules: Rules, labels: Sequence[str]) -> list[Term]:
    changed, terms = rules.changed(), list[Term]()
    preset = _preset_of(game_type, rules)
    if preset and preset.rules:
        terms.append({"text": preset.title, "brief": preset.title, "own": False, "card": None})
    for name in changed:
        if preset and name in preset.rules:
            continue
        rule = rules.declaration(name)
        for index, text in enumerate(rule.describe(getattr(rules, name), labels)):
            card = index if isinstance(rule, Inventions) else None
            brief = text if card is None else rules.inventions[card].title or text
            terms.append(
                {"text": text, "brief": brief, "own": isinstance(rule, Lines), "card": card}
            )
    return terms


def removable(game_type: GameType, rules: Rules, labels: Sequence[str]) -> list[Removable]:
    """List each rule in force by itself, apart from those that make up a preset."""
    preset, found = _preset_of(game_type, rules), list[Removable]()
    for name, value in rules.changed().items():
        if preset and name in preset.rules:
            continue
        rule = rules.declaration(name)
        values = value if isinstance(rule, Lines) else [value]
        texts = rule.describe(getattr(rules, name), labels)
        found += [
            {"name": name, "value": one, "text": text}
            for one, text in zip(values, texts, strict=True)
        ]
    return found


def _preset_of(game_type: GameType, rules: Rules) -> Preset | None:
    """Find the preset with the most rules that are all in force."""
    changed = rules.changed()
    fitting = [
        preset
        for preset in game_type.presets
        if all(changed.get(name) == value for name, value in preset.rules.items())
    ]
    return max(fitting, key=lambda preset: len(preset.rules), default=None)
