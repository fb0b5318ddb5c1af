"""Convert weapons, skills, armour and traits from the notation of the books' stat blocks."""

import re
from collections.abc import Iterator
from pathlib import Path

from rules.core.book_style import BookStyle, PrintedField
from rules.sheets.lines.splitting import split_parts
from rules.text.glossary import Glossary
from rules.text.names import fold
from rules.text.phrases import Name, Term

_GLOSSARY = Glossary(Path(__file__).parent.parent / "locales")

_BRACKETED = re.compile(r"(?P<name>.+?) ?\((?P<inside>(?:[^()]|\([^()]*\))*)\)\.?")
_ALTERNATIVE = re.compile(r"(?<=\)),? (?:or|and|или|и) ")
_DAMAGE = re.compile(r"(?P<dice>\d*[dкд]\d+(?: ?[-+−–] ?\d+)?)(?P<mark>†?) ?(?P<type>[^\W\d]+)(?P<late>†?)")
_RANGE = re.compile(r"(\d+) ?[mм]\.?")
_THROWN_RANGE = re.compile(r"(?:sb|бс) ?[x×х*] ?(\d) ?[mм]?")
_RATE = re.compile(r"[sосo-](?:/[\d-]+){2}")
_RELOAD = re.compile(
    r"(?:reload|rld|перезарядка):? (?P<count>\d+)? ?"
    r"(?:(?P<half>half|полу\w*|пол)|full|полн\w*)(?: actions?| действи\w)?"
)
_NOT_GIVEN = re.compile(r"\w+:? -+")
_CLASS_BY_NAME = {
    "pistol": "pistol|revolver|hand cannon|stub auto|пистол|револьвер",
    "heavy": "heavy|cannon|launcher|тяжел|пушка|гранатомет",
}
_NONE = ("none", "нет")


def _weapons(field: PrintedField) -> str:
    listed = split_parts(_ALTERNATIVE.sub(", ", field.text))
    found = [_BRACKETED.fullmatch(weapon) for weapon in listed]
    if not any(match and _has_damage(split_parts(match["inside"])) for match in found):
        return _weapon(listed[0], listed[1:], field) if _has_damage(listed[1:]) else field.text
    return ", ".join(
        _weapon(match["name"], split_parts(match["inside"]), field) if match else weapon
        for weapon, match in zip(listed, found, strict=True)
    )


def _has_damage(parts: list[str]) -> bool:
    return any(map(_DAMAGE.fullmatch, parts))


def _weapon(name: str, parts: list[str], field: PrintedField) -> str:
    fields = [retyped for part in parts for retyped in _weapon_fields(part, field)]
    classes = {*_terms("class"), *_GLOSSARY.spellings(Term("field", "class"))}
    if not any(fold(part) in classes or fold(re.split("[: ]", part)[0]) in classes for part in parts):
        fields.append(f"class: {_class_of(name, parts)}")
    return f"{name[:1].upper()}{name[1:]} ({', '.join(fields)})"


def _weapon_fields(part: str, field: PrintedField) -> Iterator[str]:
    words, strength = fold(part).replace("−", "-"), _strength_bonus(field)
    if damage := _DAMAGE.fullmatch(part):
        # A dagger marks damage that includes the Strength Bonus, which an attack adds for itself.
        marked = damage["mark"] or damage["late"]
        yield f"damage: {_subtract_bonus(damage['dice'], strength) if marked else damage['dice']}"
        yield f"type: {damage['type']}"
    elif metres := _RANGE.fullmatch(words):
        yield f"range: {metres[1]}"
    elif (times := _THROWN_RANGE.fullmatch(words)) and strength is not None:
        yield f"range: {strength * int(times[1])}"
    elif _RATE.fullmatch(words):
        yield f'rate: "{re.sub("-+", "-", words).upper()}"'
    elif reload := _RELOAD.fullmatch(words):
        yield f"reload: {int(reload['count'] or 1) * (1 if reload['half'] else 2)}"
    elif not _NOT_GIVEN.fullmatch(words):
        yield part


def _class_of(name: str, parts: list[str]) -> str:
    """Guess the class, which stat blocks omit: a gun has a rate of fire, and its name gives its kind."""
    words = [fold(part) for part in parts]
    if any(map(_THROWN_RANGE.fullmatch, words)) or re.search(
        r"grenades?$|гранат[аы]?$|throwing|метат", fold(name)
    ):
        return "thrown"
    if not any(_RATE.search(word) for word in words):
        return "melee"
    return next((kind for kind, pattern in _CLASS_BY_NAME.items() if re.search(pattern, fold(name))), "basic")


def _strength_bonus(field: PrintedField) -> int | None:
    strength = (field.earlier.get("characteristics") or {}).get("s")
    bonus: int | None = (field.earlier.get("fixed") or {}).get("strength_bonus", strength and strength // 10)
    return bonus


def _subtract_bonus(dice: str, bonus: int | None) -> str:
    """Subtract the bonus from a formula. If it is unknown, keep the dagger, so that the sheet is refused."""
    if bonus is None:
        return f"{dice}†"
    dice_part, _, added = re.sub("[-−–]", "+-", dice.replace(" ", "")).partition("+")
    rest = int(added or 0) - bonus
    return f"{dice_part}{rest:+}" if rest else dice_part


def _skills(field: PrintedField) -> str:
    """Convert `Awareness (Per), Dodge (Ag) +10`: drop the characteristic, and read no number as 0."""
    characteristics = _terms("characteristic")
    text = re.sub(
        r" ?\(([^()]*)\)", lambda match: "" if fold(match[1]) in characteristics else match[0], field.text
    )
    listed = split_parts(text)
    if not listed or fold(text) in ("-", *_NONE) or any(not re.match(r"[^\W\d]", skill) for skill in listed):
        return text
    return ", ".join(skill if re.search(r"[\d:]", skill) else f"{skill} 0" for skill in listed)


def _armour(field: PrintedField) -> str:
    """Convert `Flak coat (Arms, Body 3, Legs 2)`."""
    if fold(field.text).rstrip(".") in _NONE:
        return "0"
    if not (found := _BRACKETED.fullmatch(field.text)) or re.search(r"\d", found["name"]):
        return field.text
    field.report_unused(found["name"])
    parts = split_parts(found["inside"])
    for index in reversed(range(len(parts) - 1)):
        if fold(parts[index]) in _terms("zone"):
            parts[index] += " " + parts[index + 1].split()[-1]
    return ", ".join(parts)


def _traits(text: str) -> dict[str, str]:
    """Move traits to their own fields: `Fear 2 (Frightening), Size (Hulking), Unnatural Toughness (×2)`."""
    fields: dict[str, list[str]] = {}
    for trait in split_parts(text):
        key, value = _trait_field(fold(trait)) or ("talents", trait)
        fields.setdefault(key, []).append(value)
    return {key: ", ".join(values) for key, values in fields.items()} if fields.keys() - {"talents"} else {}


def _trait_field(trait: str) -> tuple[str, str] | None:
    if fear := re.match(r"(?:fear|страх) ?\(?(\d)", trait):
        return "fear", fear[1]
    if size := re.match(r"(?:size|размер)\b:? ?\(?(\w+)", trait):
        return "size", size[1]
    found = re.match(r"(?:unnatural|(?:сверхъ|не)естественн\w+) (.+?) ?\([x×х]? ?(\d+)\)", trait)
    return (
        ("unnatural", f"{found[1]}: {found[2]}") if found and found[1] in _terms("characteristic") else None
    )


def _terms(kind: str) -> dict[str, Name]:
    return _GLOSSARY.index(Term(kind, term_id) for term_id in _GLOSSARY.ids(kind))


STYLE = BookStyle(
    converters={"weapons": _weapons, "skills": _skills, "armour": _armour},
    splitters={"talents": _traits},
    bracketed={"s": "strength_bonus", "t": "toughness_bonus"},
)
