"""Write values as a person would type them, in a form that the reader of pasted lines accepts."""

import json
import re
from dataclasses import dataclass
from typing import Any

from rules.sheets.lines.splitting import split_count, split_pair
from rules.sheets.schema import COUNT, Keyed, ListOf, MapOf, Record, Shape, Slot, Text, option, shape_of_value
from rules.sheets.values import filled_parts, is_empty
from rules.text.glossary import Glossary, id_of
from rules.text.names import fold
from rules.text.phrases import Name, Term

# Words with nothing that could be taken for a bullet, a separator or a blank.
_SAFE = re.compile(r"(?!\d{1,3}\.|(?i:null|none|нет)$)[^\W_](?:[\w+/'’%!?№]|-(?! )|\.(?![. ])| (?!-))*")
_PLAIN_KEY = 60  # a longer key is found only in quotes


@dataclass(frozen=True)
class Writer:
    glossary: Glossary
    language: str

    def label(self, slot: Slot, within: Keyed) -> str:
        if isinstance(within, MapOf):
            return self._text(within.key, slot.id, as_key=True)
        name = self.glossary.name(slot.label, self.language)
        return name if within.keys.get(fold(name)) is slot and _SAFE.fullmatch(name) else slot.id

    def pair(self, slot: Slot, within: Keyed, value: Any) -> str:
        """Write a key and its value: «Сила 5», but «навык: фехтование», since words need a colon."""
        label, text = self.label(slot, within), self.inline(slot.shape, value, nested=True)
        is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
        return f"{label} {text}" if is_number and isinstance(slot.label, Term) else f"{label}: {text}"

    def inline(self, shape: Shape, value: Any, *, nested: bool = False) -> str:
        if is_empty(value):
            return "-"
        if isinstance(value, bool):
            return self.glossary.name(Term("switch", "on" if value else "off"), self.language)
        may_be_name, shape = option(shape, Text) is not None, shape_of_value(shape, value)
        if isinstance(shape, Text):
            return self._text(shape, value)
        if isinstance(shape, ListOf):
            items = ", ".join(self.inline(shape.item, item, nested=True) for item in value)
            return f"[{items}]" if nested and (len(value) > 1 or not isinstance(value[0], str)) else items
        if isinstance(shape, (Record, MapOf)):
            # Braces tell a record that has only its name from that name as a text.
            only_name = may_be_name and len(filled_parts(shape, value)) == 1
            return self._parts(shape, value, nested=nested or only_name)
        return f"{value:.10g}" if isinstance(value, float) else str(value)

    def _parts(self, shape: Keyed, value: Any, *, nested: bool) -> str:
        title = shape.title if isinstance(shape, Record) else None
        filled = {slot.id: (slot, part) for slot, part in filled_parts(shape, value) if slot is not title}
        count = filled.pop(COUNT, None) if isinstance(shape, Record) and shape.freely_named else None
        parts = [self.pair(slot, shape, part) for slot, part in filled.values()]
        if title:
            name = self.inline(title.shape, getattr(value, title.attribute))
            begins_like_key = not name.startswith('"') and split_pair(name, shape)[2] is not None
            ends_like_count = isinstance(shape, Record) and shape.counted and bool(split_count(name)[1])
            name = _quoted(name) if begins_like_key or ends_like_count else name
            parts.insert(0, f"{name} ×{count[1]}" if count else name)
        return f"{{{', '.join(parts)}}}" if nested else ", ".join(parts)

    def _text(self, shape: Text, value: str, *, as_key: bool = False) -> str:
        name: Name = shape.name_of(value)
        text = self.glossary.name(name, self.language)
        if isinstance(name, Term) and (words := name.split()[1]):
            return text if _SAFE.fullmatch(words.strip(" ()")) and len(text) <= _PLAIN_KEY else _quoted(text)
        if isinstance(name, Term):
            return text if shape.terms.get(fold(text)) == name and _SAFE.fullmatch(text) else id_of(name)
        return text if _SAFE.fullmatch(text) and not (as_key and len(text) > _PLAIN_KEY) else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
