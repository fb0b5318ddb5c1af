"""Turn the names in a game file into glossary terms."""

from collections.abc import Iterator, Mapping

from rules.core.character import CUSTOM_CONDITION
from rules.games.own.file.model import ActionRule, ConditionRule, GameFile, Named
from rules.games.own.file.steps import Roll
from rules.text.glossary import LANGUAGES, Glossary, Vocabulary
from rules.text.names import fold
from rules.text.phrases import Term

ATTRIBUTE, POOL, CONDITION = "attribute", "pool", "condition"
PURPOSE, WEAPON_FIELD = "purpose", "weapon_field"
TABLE = "location"  # `/crit` asks for a location, and here that names a table
GAME = Term("system", "own")


def vocabulary(rules: GameFile, shared: Glossary) -> Vocabulary:
    """Build the game's terms. A part with no `name` gets the bot's own name for it, or else its id."""
    parts = dict(_parts(rules))
    names = {
        term: part.name if part and part.name else dict.fromkeys(LANGUAGES, term.id)
        for term, part in parts.items()
        if (part and part.name) or not shared.knows(term)
    } | {GAME: rules.game}
    ids = {(term.kind, fold(term.id)) for term in parts}
    spellings = {
        term: [fold(term.id), *(word for word in map(fold, name.values()) if (term.kind, word) not in ids)]
        for term, name in names.items()
    }
    # The game's ids win over shared names: `урон` may be a roll beside `damage`.
    for term in parts.keys() - names.keys():
        others = (spelling for spelling in shared.spellings(term) if (term.kind, spelling) not in ids)
        spellings[term] = [fold(term.id), *others]
    helps = {
        term: part.help or dict.fromkeys(LANGUAGES, "")
        for term, part in parts.items()
        if isinstance(part, ActionRule | ConditionRule)
    }
    rolled = (term.id for term in parts if term.kind == PURPOSE)
    kinds = {
        CONDITION: (*rules.condition_ids, CUSTOM_CONDITION),
        PURPOSE: tuple(dict.fromkeys((*rolled, *shared.ids(PURPOSE)))),
        ATTRIBUTE: (*rules.stats, *rules.derived),
    }
    return Vocabulary(names, helps, spellings, kinds)


def _parts(rules: GameFile) -> Iterator[tuple[Term, Named | None]]:
    groups: list[tuple[str, Mapping[str, Named | None]]] = [
        (ATTRIBUTE, rules.stats),
        (ATTRIBUTE, rules.derived),
        (POOL, rules.pools),
        (CONDITION, rules.conditions),
        *((verb.value, group) for verb, group in rules.actions_by_verb.items()),
        (TABLE, rules.tables),
        (WEAPON_FIELD, {rules.range_field: None, **rules.weapon}),
        *((PURPOSE, dict.fromkeys(step.roll)) for step in rules.every_step() if isinstance(step, Roll)),
    ]
    for kind, group in groups:
        for name, part in group.items():
            yield Term(kind, name), part
