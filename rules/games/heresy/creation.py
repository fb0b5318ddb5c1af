"""The dice that make an acolyte, and the advances that experience buys."""

from dataclasses import replace
from functools import partial

from rules.core.creation import Creation, DicePage, PickList, RolledStat, Selection, Spending
from rules.core.orders import Choices
from rules.games.heresy.character import profile
from rules.games.heresy.character.abilities import automated_ids
from rules.games.heresy.character.display import talent_name
from rules.games.heresy.character.sheet import CHARACTERISTICS, Acolyte
from rules.text.phrases import Phrase, Refusal, Term, Value, say

_CHARACTERISTIC, _SKILL, _TALENT, _OTHER_TALENT = "characteristic", "skill", "talent", "talent/"
_ADVANCE, _MOST_CHARACTERISTIC, _MASTERY_STEP, _MOST_MASTERY = 5, 100, 10, 20
_SPECIALISED = (
    *("ciphers", "common_lore", "drive", "forbidden_lore", "navigation", "performer"),
    *("pilot", "scholastic_lore", "secret_tongue", "speak_language", "trade"),
)
# An imperial world's dice. Other home worlds are not offered.
_ROLLS = DicePage(
    "characteristics",
    Term("field", "characteristics"),
    [
        *(
            RolledStat(name, Term(_CHARACTERISTIC, name), "2d10+20", ("characteristics", name))
            for name in CHARACTERISTICS
        ),
        RolledStat("max_wounds", Term("field", "max_wounds"), "1d5+8", ("max_wounds",)),
    ],
)


def creation(_settings: Choices, _chosen: Selection) -> Creation:
    return Creation(pages=[_ROLLS], base={"max_wounds": 10, "fate": 2}, summary=_summary)


def advancement(character: Acolyte, _settings: Choices, _chosen: Selection) -> Spending:
    characteristics: dict[str, Value] = {
        name: say("heresy-creation-raise", old=value, new=value + _ADVANCE)
        for name, value in character.characteristics.items()
        if value + _ADVANCE <= _MOST_CHARACTERISTIC
    }
    skills: dict[str, Value] = {
        name: say("heresy-creation-mastery", bonus=bonus)
        for name in dict.fromkeys((*character.skills, *profile.SKILLS))
        if (bonus := _next_mastery(character, name)) <= _MOST_MASTERY
    }
    talents: dict[str, Value] = {
        f"{_TALENT}/{name}": Term(_TALENT, name)
        for name in automated_ids(_TALENT)
        if name not in character.talents
    }
    new_specialities = (f"{_SKILL}/{name}" for name in _SPECIALISED if name not in character.skills)
    return Spending(
        lists=[
            _offers(_CHARACTERISTIC, say("heresy-creation-characteristic", amount=_ADVANCE), characteristics),
            _offers(_SKILL, say("heresy-creation-skill"), skills),
            PickList(
                _TALENT,
                say("heresy-creation-talent"),
                {**talents, _OTHER_TALENT: say("heresy-creation-other")},
            ),
        ],
        buy=partial(_buy, character),
        asks={
            **dict.fromkeys(new_specialities, say("heresy-creation-speciality")),
            _OTHER_TALENT: say("heresy-creation-talent-name"),
        },
    )


def _offers(kind: str, prompt: Phrase, notes: dict[str, Value]) -> PickList:
    options = {f"{kind}/{name}": Term(kind, name) for name in notes}
    return PickList(kind, prompt, options, notes=dict(zip(options, notes.values(), strict=True)))


def _next_mastery(character: Acolyte, skill: str) -> int:
    return character.skills[skill] + _MASTERY_STEP if skill in character.skills else 0


def _buy(character: Acolyte, option: str, words: str) -> Acolyte:
    kind, _, name = option.partition("/")
    if kind == _CHARACTERISTIC:
        raised = {**character.characteristics, name: character.characteristics[name] + _ADVANCE}
        return replace(character, characteristics=raised)
    if kind == _TALENT:
        if not (name or words):
            raise Refusal("heresy-creation-unnamed")
        return replace(character, talents=(*character.talents, name or words))
    skill = f"{name} ({words})" if words else name
    if (mastery := _next_mastery(character, skill)) > _MOST_MASTERY:
        raise Refusal("heresy-creation-mastered", skill=Term(_SKILL, skill))
    return replace(character, skills={**character.skills, skill: mastery})


def _summary(character: Acolyte) -> list[Phrase]:
    strength, toughness, agility = (profile.bonus(character, name) for name in ("s", "t", "ag"))
    skills, talents = (
        tuple(map(profile.check_name, character.skills)),
        tuple(map(talent_name, character.talents)),
    )
    return [
        say(
            "heresy-creation-numbers",
            fate=character.fate,
            strength=strength,
            toughness=toughness,
            agility=agility,
        ),
        *([say("heresy-creation-skills", skills=skills)] if skills else []),
        *([say("heresy-creation-talents", talents=talents)] if talents else []),
    ]
