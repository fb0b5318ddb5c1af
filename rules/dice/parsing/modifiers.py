"""Parse the modifiers after dice or a set, such as `kh3` or `!`."""

import re
from math import inf

from rules.dice.computed import HIGHEST_FACE, is_endless
from rules.dice.errors import DiceError
from rules.dice.parsing.cursor import Cursor
from rules.dice.tree import CLAMPING, COUNTING, Effect, Modifier, Selector

_SIGN = r"[<>]=?|[=≤≥]"
_FORMS = (
    rf"(?:rr|ro|ra|[kpe])(?:[hl][0-9]*|(?:{_SIGN})?[0-9]+)",
    r"d(?:[hl][0-9]*|[0-9]+)",
    r"(?:mi|ma|tl)[0-9]+",
    rf"[tf](?:{_SIGN})?[0-9]+",
    # With any other number, `!p` is an explosion and then a drop: `2d6!p1`.
    r"!p(?![hl0-9]|[<=≤]=?[0-9])(?:(?:>=?|≥)[0-9]+)?",
    r"!!?(?![=!])(?:(?:[<>]=?|[≤≥])?[0-9]+)?",
    r"ie[0-9]*|ir[0-9]+",
    "e",
)
MODIFIER = "|".join(_FORMS)
_PARTS = rf"(?P<name>rr|ro|ra|mi|ma|tl|ie|ir|!!|!p|.)(?P<sign>[hl]|{_SIGN})?(?P<number>[0-9]*)"
_ADJACENT = re.compile(MODIFIER)
# After a space it must be modifiers to the end of the word, or "plead" would drop a die.
_SPACED = re.compile(rf"\s+(?!!\s)(?=(?:{MODIFIER})++(?![\w'’]|[.-][^\W\ddкд]))")
_SPLIT = re.compile(_PARTS)
_ASCII_SIGNS = {"≤": "<=", "≥": ">="}

_EFFECTS = {
    "k": Effect.KEEP,
    "p": Effect.DROP,
    "d": Effect.DROP,
    "rr": Effect.REROLL,
    "ro": Effect.REROLL_ONCE,
    "ra": Effect.ADD_ONE,
    "e": Effect.EXPLODE,
    "!": Effect.EXPLODE,
    "!!": Effect.COMPOUND,
    "!p": Effect.PENETRATE,
    "mi": Effect.AT_LEAST,
    "ma": Effect.AT_MOST,
    "t": Effect.SUCCEED,
    "tl": Effect.SUCCEED,
    "f": Effect.FAIL,
}
# Dice Maiden's "indefinite" explosion and reroll, with what a number after each means there.
_SYNONYMS = {"ie": ("e", ">="), "ir": ("rr", "<=")}
# What a bare number means, where it does not mean "equal to".
_DEFAULT_SIGNS = {"k": "h", "d": "l", "t": ">=", "tl": "<=", "f": "<=", "mi": "<", "ma": ">"}
_FOR_SETS = (Effect.KEEP, Effect.DROP, *COUNTING)
_SMALLEST_COMMON_DIE = 4


def read_modifiers(cursor: Cursor, count: int, faces: range | None) -> tuple[tuple[Modifier, ...], str]:
    """Read the modifiers of `count` dice (of a set, if `faces` is None) and their canonical spelling."""
    modifiers: list[Modifier] = []
    spelling = ""
    while parts := _match_next(cursor, count, faces):
        modifier, text = _build_modifier(cursor, parts, faces)
        spelling += " " + text if spelling.endswith("!") and text.startswith("!") else text
        last = modifiers[-1] if modifiers else None
        if last and last.effect in COUNTING and modifier.effect not in COUNTING:
            raise DiceError("dice-count-last", place=cursor.excerpt(parts.start()))
        if last and last.effect is modifier.effect and last.effect not in CLAMPING:
            modifier = Modifier(last.effect, modifiers.pop().selector | modifier.selector)
        if faces and is_endless(modifier, faces):
            raise DiceError("dice-endless", place=cursor.excerpt(parts.start()))
        modifiers.append(modifier)
    return tuple(modifiers), spelling


def _match_next(cursor: Cursor, count: int, faces: range | None) -> re.Match[str] | None:
    space = cursor.peek(_SPACED)
    found = _ADJACENT.match(cursor.plain, space.end() if space else cursor.position)
    parts = found and _SPLIT.fullmatch(cursor.plain, *found.span())
    if not parts:
        return None
    name, sign, number = parts.groups()
    # `1d20 d6` lacks a plus; it does not drop six dice.
    if name == "d" and not sign and int(number) >= (min(count, _SMALLEST_COMMON_DIE) if space else count):
        return None
    # No d6 shows 10, so `2d6!>=10` compares the total.
    if name[0] == "!" and sign in (">", ">=", "≥") and faces and int(number) + (sign == ">") > faces[-1]:
        parts = _SPLIT.fullmatch(cursor.plain, parts.start(), parts.end("name")) or parts
    cursor.position = parts.end()
    return parts


def _build_modifier(cursor: Cursor, parts: re.Match[str], faces: range | None) -> tuple[Modifier, str]:
    name, sign = parts["name"], _ASCII_SIGNS.get(parts["sign"], parts["sign"] or "")
    if name in _SYNONYMS:
        name, sign = _SYNONYMS[name][0], _SYNONYMS[name][1] if parts["number"] else ""
    effect = _EFFECTS[name]
    if faces is None and effect not in _FOR_SETS:
        raise DiceError("dice-only-for-dice", place=cursor.excerpt(parts.start()))
    unwritten = faces[-1] if faces and not sign else 1
    number = cursor.integer(parts, "number") if parts["number"] else unwritten
    meant = sign or _DEFAULT_SIGNS.get(name, "=")
    modifier = Modifier(effect, _selector(meant, number), number if effect in CLAMPING else 0)
    if not (parts["number"] or sign) and (name in ("!!", "!p") or number == HIGHEST_FACE):
        return modifier, name
    return modifier, f"{'e' if name == '!' else name}{meant if name in ('k', 'd') else sign}{number}"


def _selector(sign: str, number: int) -> Selector:
    if sign in ("h", "l"):
        return Selector(highest=number) if sign == "h" else Selector(lowest=number)
    return Selector(
        equal=frozenset([number] if "=" in sign else []),
        above=number if ">" in sign else inf,
        below=number if "<" in sign else -inf,
    )
