"""`options`: a game's rarer choices, as `key=value` and bare flags. Names and values may have spaces."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.options import Flag, Option
from rules.core.orders import Choices
from rules.text.glossary import Glossary, id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Name, Refusal, Term

_WORD = re.compile(r'"[^"]*"|«[^»]*»|“[^”]*”|=|[^\s=,;]+')
_LONGEST_NAME = 5


def parse_options(text: str, options: Sequence[Option[Any]], glossary: Glossary) -> Choices:
    declared = {option.id: option for option in options}
    names = glossary.index(Term("option", name) for name in declared)
    words, chosen = _WORD.findall(text), {}
    while words:
        size = _name_length(words, names)
        if not size:
            raise unknown_name_refusal("option", words[0], names)
        option, words = declared[id_of(names[fold(" ".join(words[:size]))])], words[size:]
        if option.id in chosen:
            raise Refusal("option-repeated", option=Term("option", option.id))
        if words[:1] == ["="] and words[1:]:
            end = _value_end(words, names, declared)
            chosen[option.id] = option.parse(" ".join(words[1:end]).strip('"«»“”'), glossary)
            words = words[end:]
        elif isinstance(option, Flag):
            chosen[option.id] = True
        else:
            raise Refusal("option-needs-value", option=Term("option", option.id))
    return chosen


def _name_length(words: Sequence[str], names: Mapping[str, Name]) -> int:
    """Count the most leading words that spell an option's name, or return 0."""
    sizes = range(min(_LONGEST_NAME, len(words)), 0, -1)
    return next((size for size in sizes if fold(" ".join(words[:size])) in names), 0)


def _value_end(words: Sequence[str], names: Mapping[str, Name], declared: Mapping[str, Option[Any]]) -> int:
    """Find where a value ends: at the next option, or after a number, so that a typo there is reported."""
    if words[1].lstrip("+-−").isdigit():
        return 2
    for start in range(2, len(words)):
        size = _name_length(words[start:], names)
        name = names.get(fold(" ".join(words[start : start + size])))
        is_flag = name is not None and isinstance(declared[id_of(name)], Flag)
        if is_flag or words[start + max(1, size) :][:1] == ["="]:
            return start
    return len(words)
