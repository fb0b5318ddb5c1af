"""Parse labels and comments. A comment without `#` is refused if it seems to hold part of the roll."""

import re

from rules.dice.errors import DiceError
from rules.dice.parsing.cursor import Cursor, normalize_characters
from rules.dice.parsing.patterns import DIE, LEADS_TO_DICE, LETTER, OPERAND, TERM
from rules.text.names import shorten_input

_END = re.compile(r"\s*(?:;[;\s]*|$)")
_MARKED = re.compile(r"(?:\s*#|\s+!\s)(?P<comment>.*)", re.DOTALL)
_SPACED = re.compile(rf"\s+!?(?P<comment>.*?)(?:;\s*(?={LEADS_TO_DICE})|$)", re.DOTALL)
_DASH_AND_WORD = re.compile(rf"\s+(?P<dash>-)\s+(?!{OPERAND})[^\W\d]")

# A hyphen joins a name, as in «Мумия-2», unless dice follow it.
_WORD = rf"[^\W\d]++(?:['’][^\W\d]+|-(?![0-9]*{DIE})\w++)*+"
_WORDS = rf"{_WORD}(?:\s++{_WORD}){{0,2}}+"
_SIGN = r"(?:\s*\+\s*|\s+-(?!\s)|\s*(?:[<>]=|[≤≥])\s*)"
# After several words, a number with more words behind it is likely prose: "attack with a +1 sword".
_LABEL_BEFORE_TERM = re.compile(
    rf"\s++(?P<label>{_WORD}(?={_SIGN}{TERM})|{_WORDS}(?={_SIGN}(?![0-9]+\s+[^\W\d]){TERM}))"
)
_LAST_LABEL = re.compile(rf"\s++(?P<label>{_WORD})(?=\s*(?:[)}}\];#]|$))")

_OPERATOR = rf"""
    \+ | [≤≥]
    | (?<!\w)- | -(?=[0-9]*{DIE})                      # but not the hyphen of a name
    | (?<![0-9])\*
    | (?<=\s)(?<![0-9]\s)//? | (?<=[^\W\d])/(?!\s)     # but not "5/10" or "w/ 2 swords"
    | (?<![-=0-9])[<>]=?                               # but not an arrow, or the end of a mention
    | (?<!\w)(?: x(?=[0-9]+(?!\w)) | plus | minus | плюс | минус )
"""
_STRAY_MODIFIER = r"""
    (?: [kd][hl] | r[ro] | c[sf] | i[er] | km | adv | dis ) [<>=]*[0-9]+
    | (?: keep | drop ) \s+ (?:the\s+)? (?: (?:high|low)(?:est)? | best | worst | [0-9]$ )
    | reroll\s+[0-9]s? | eadv | elven\s+accuracy | помехами | преимуществами
"""
_NOTATION_IN_COMMENT = re.compile(
    rf"""
    (?P<end> \# | \s!\s )
    | https?://\S+ | <3(?![0-9])                       # passed over
    | (?P<sign>{_OPERATOR}) \s* (?P<term>{TERM}[^\s,;]*)
    | (?<![\w-]) (?P<dice>[0-9]*{DIE}[^\s,;]*)
    | (?<![\w-]) (?P<modifier>{_STRAY_MODIFIER}) (?!\w)
    """,
    re.VERBOSE,
)
_SIGN_WORDS = {"x": "*", "plus": "+", "плюс": "+", "minus": "-", "минус": "-"}
_NAME_LIKE_A_DIE = re.compile(r"[DКДВ][0-9]{1,2}\W*")  # such as the cell D4

_BARE_REROLL = re.compile(r"\s*r(?P<selector>[<>=]{0,2}[0-9]{1,7})")
_SECOND_LETTER = re.compile(rf"{LETTER}(?P<number>[0-9]{{1,7}})")
_BROKEN_MODIFIER = re.compile(
    r"\s+(?:(?:[kpd][hl]?|r[roa]|m[ia]|tl?|[ef])[<>=]*[0-9]|(?:k|r[roa]|m[ia])\s+[0-9])"
    r"|\s+(?:!!|(?:[kd][hl]|rr|k)\s*(?:[-+;]|$))"
    r"|(?<=[kd][hl])\s+[0-9]|(?:k|p|r[roa]?|m[ia]|tl?|f|!)(?![^\W\d])"
)
_MISTAKES = {
    "dice-times": re.compile(r"\s*x\s*[0-9]"),
    "dice-decimal-comma": re.compile(r"(?<=[0-9]),[0-9]"),
    "dice-unopened": re.compile(r"\s*[)}\]]"),
    "dice-operator-expected": re.compile(rf"\s+(?:{LEADS_TO_DICE}|[0-9.]+\s*(?:[-+*/;]|$))"),
    "dice-broken-modifier": _BROKEN_MODIFIER,
}
# Modifiers of Roll20, Foundry, Dice Maiden and Avrae. Case-sensitive: capitals are more likely names.
_FOREIGN_MODIFIER = re.compile(
    r"\s*(?:(?:b|c[sf]|d[fs]|i[er]|km|m[st]|min|max|sf|xo)[<>=]*[0-9]+"
    r"|(?:c[sf]|ea|i[er]|mt|ro|s[ad]?|uo?|xo?|![!a-z]|explod(?:e|ing))(?=\s*(?:[-+;#]|$)))(?!\w)"
)


def read_comment(cursor: Cursor) -> str:
    """Read the comment, up to the start of the next roll."""
    if cursor.take(_END):
        return ""
    if found := cursor.take(_MARKED):
        return cursor.quote(found, "comment").strip()
    start = cursor.position
    if dash := at_dash_comment(cursor):
        cursor.position = dash.end("dash")
    else:
        _refuse_notation(cursor)
    if not (found := cursor.take(_SPACED)):
        raise DiceError("dice-leftover", place=cursor.excerpt())
    comment = " ".join(cursor.quote(found, "comment").split())
    refuse_terms_in_comment(cursor.typed[:start], comment)
    return comment


def read_label(cursor: Cursor, *, last: bool) -> str | None:
    """Read a bare label, as in `2d6 fire + 1d4`. With `last`, no term needs to follow it."""
    found = cursor.peek(_LABEL_BEFORE_TERM) or (cursor.peek(_LAST_LABEL) if last else None)
    if not found:
        return None
    _refuse_notation(cursor)
    label = cursor.quote(found, "label")
    if _find_notation(cursor.typed[found.start("label") : found.end()] + " 0"):
        return None
    cursor.position = found.end()
    return label


def at_dash_comment(cursor: Cursor) -> re.Match[str] | None:
    """Match a long dash that starts a comment, as in «1d20 — атака»."""
    found = cursor.peek(_DASH_AND_WORD)
    return found if found and cursor.quote(found, "dash") in "–—" else None


def refuse_terms_in_comment(roll: str, comment: str) -> None:
    """Raise `DiceError`, offering both readings, if a comment holds a term or a modifier."""
    if not (found := _find_notation(comment)):
        return
    roll, lost = roll.strip(), comment[found.start() : found.end()]
    if found["modifier"]:
        raise DiceError("dice-foreign-modifier", place=f"{shorten_input(roll)} … ►{lost}")
    sign = _SIGN_WORDS.get(found["sign"], found["sign"]) or "+"
    term = comment[slice(*found.span("term" if found["term"] else "dice"))]
    if term.count(")") > term.count("("):
        term = term[: term.rindex(")")]
    raise DiceError(
        "dice-term-in-comment",
        signed="yes" if found["sign"] else "no",
        term=shorten_input(lost),
        counted=f"{shorten_input(roll)} {sign}{shorten_input(term)}",
        comment=f"{shorten_input(roll)} # {shorten_input(comment)}",
    )


def _find_notation(words: str) -> re.Match[str] | None:
    for found in _NOTATION_IN_COMMENT.finditer(normalize_characters(words)):
        if found["end"]:
            break
        if found.lastgroup and not _NAME_LIKE_A_DIE.fullmatch(words, *found.span()):
            return found
    return None


def _refuse_notation(cursor: Cursor) -> None:
    """Refuse text that directly follows a roll and looks like faulty notation."""
    excerpt = cursor.excerpt()
    if found := cursor.peek(_BARE_REROLL):
        raise DiceError("dice-bare-reroll", place=excerpt, selector=found["selector"])
    if found := cursor.peek(_SECOND_LETTER):
        raise DiceError("dice-second-letter", place=excerpt, number=found["number"])
    for key, pattern in _MISTAKES.items():
        if cursor.peek(pattern):
            raise DiceError(key, place=excerpt)
    if _FOREIGN_MODIFIER.match(cursor.typed, cursor.position):
        raise DiceError("dice-foreign-modifier", place=excerpt)
