"""Parsing what a user typed to roll. Every command that takes a roll reads it through `expand_macro`."""

import re
from typing import NamedTuple

from bot.services.core import CallContext
from rules.dice.advantage import ADVANTAGE_WORD, split_advantage
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_CHARACTERS
from rules.dice.parsing.comments import refuse_terms_in_comment
from rules.dice.parsing.patterns import TERM
from rules.dice.parsing.wrappers import strip_wrappers
from rules.dice.scene_rolls import normalize_notation, require_dice, starts_like_dice
from rules.text.names import fold

_SIGN = "[-+−–—]"
_MODIFIERS = re.compile(rf"(?:\s*{_SIGN}\s*[0-9]{{1,4}}%?)++$")
_MODIFIER = re.compile(rf"({_SIGN})\s*([0-9]+)")
_WORDS_AFTER_MODIFIER = re.compile(
    rf"(?:{_SIGN}\s*[0-9]{{1,4}}%?|(?<=\s){ADVANTAGE_WORD})\s+(?:!\s+)?(?!{ADVANTAGE_WORD})(?P<comment>[^\W\d].*)",
    re.IGNORECASE,
)
_AFTER_MACRO = re.compile(rf"\s*(?:#|$|{_SIGN}\s*{TERM})|(?<=\S)[\s,(]+{ADVANTAGE_WORD}", re.IGNORECASE)
_PER_CENT = re.compile(r"(?<=[0-9])%(?!\s*[0-9(])")
_ADVANTAGE_WORDS = {1: " adv", 0: "", -1: " dis"}
LONGEST_MACRO_NAME = 32


class Check(NamedTuple):
    name: str
    modifier: int
    advantage: int
    comment: str


def expand_macro(context: CallContext, text: str) -> str:
    """Return dice notation, or a check with its comment marked by `#`. A macro is replaced by its text."""
    if starts_like_dice(text):
        require_dice(text)
        return text
    text = strip_wrappers(text)
    macro = _macro_at_start(context, text)
    return _expand(*macro) if macro else mark_comment(text)


def macros_of(context: CallContext) -> dict[str, str]:
    caller = context.caller
    return context.store.servers.macros(caller.guild, caller.user, context.campaign)


def names_a_macro(context: CallContext, text: str) -> bool:
    return _macro_at_start(context, strip_wrappers(text)) is not None


def mark_comment(text: str) -> str:
    """Put `#` before the words after a check's modifier. With no modifier they may be part of its name."""
    if len(text.partition("#")[0]) > MAX_CHARACTERS:
        raise DiceError("dice-too-long", limit=MAX_CHARACTERS)
    roll, comment, advantage = _split_check(text)
    unmarked, _, marked = comment.partition("#")
    refuse_terms_in_comment(roll, unmarked)
    comment = comment if unmarked.strip() else marked
    return _with_comment(roll + _ADVANTAGE_WORDS[advantage], " ".join(comment.split()))


def read_check(text: str) -> Check:
    roll, comment, advantage = _split_check(text)
    found = _MODIFIERS.search(roll[:MAX_CHARACTERS])
    terms = _MODIFIER.findall(found[0]) if found else []
    modifier = sum(int(size) if sign == "+" else -int(size) for sign, size in terms)
    return Check(roll[: found.start()] if found else roll, modifier, advantage, comment.lstrip("#").strip())


def _split_check(text: str) -> tuple[str, str, int]:
    """Split a check into its name with modifiers, the text that follows, and the advantage."""
    head = text.partition("#")[0]
    found = _WORDS_AFTER_MODIFIER.search(head)
    start = found.start("comment") if found and not starts_like_dice(found["comment"]) else len(head)
    blanked, advantage = split_advantage(text)
    # A skill may itself be called Advantage.
    if not any(map(str.isalpha, blanked[:start])):
        blanked, advantage = text, 0
    return " ".join(blanked[:start].rstrip(" !").split()), blanked[start:], advantage


def _macro_at_start(context: CallContext, text: str) -> tuple[str, str, str] | None:
    """Find the longest macro that only terms, advantage or a comment follow: its name, dice and the rest."""
    macros = {fold(name): dice for name, dice in macros_of(context).items()}
    for end in range(min(len(text), 2 * LONGEST_MACRO_NAME) if macros else 0, 0, -1):
        if _AFTER_MACRO.match(text, end) and (dice := macros.get(fold(text[:end]))):
            return text[:end].strip(), dice, text[end:]
    return None


def _expand(name: str, dice: str, rest: str) -> str:
    if not starts_like_dice(dice):
        roll, own_comment, advantage = _split_check(dice)
        whole = mark_comment(f"{roll}{_ADVANTAGE_WORDS[advantage]} {rest}")
        return whole if "#" in whole else _with_comment(whole, own_comment.lstrip("#").strip() or name)
    rest, advantage = split_advantage(rest)
    terms, mark, marked = rest.partition("#")
    notation, own_comment = normalize_notation(dice, advantage)
    notation, comment = normalize_notation(f"{notation} {_PER_CENT.sub('', terms)}{mark}{marked}")
    return _with_comment(notation, comment or own_comment or name)


def _with_comment(roll: str, comment: str) -> str:
    return f"{roll} # {comment}" if comment else roll
