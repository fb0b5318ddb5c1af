"""A parsed Fluent message as a function of its arguments.

Fluent's own runtime cannot print a value as one thing and select by another, caps its length, and brings
7 MB of locale data for two plural rules. The tests hold this to the same results on every message.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, TypeAlias

from fluent.syntax import ast

from bot.text.arguments import Arguments, Word
from bot.text.functions import FUNCTIONS

Pattern: TypeAlias = Callable[[Arguments], str]


def _russian(count: int) -> str:
    if 10 < count % 100 < 15:
        return "many"
    return "one" if count % 10 == 1 else "few" if 1 < count % 10 < 5 else "many"


_PLURALS: dict[str, Callable[[int], str]] = {
    "ru": _russian,
    "en": lambda count: "one" if count == 1 else "other",
}


@dataclass(frozen=True)
class Compiler:
    language: str
    format_other: Callable[[str, Arguments, str | None], str]  # for a reference to a message

    def pattern(self, pattern: ast.Pattern) -> Pattern:
        holes = [self._expression(one) for one in pattern.elements if not isinstance(one, ast.TextElement)]
        template = "".join(
            one.value.replace("%", "%%") if isinstance(one, ast.TextElement) else "%s"
            for one in pattern.elements
        )
        if not holes:
            text = template % ()
            return lambda _args: text

        def fill(args: Arguments) -> str:
            texts = [value.text if type(value := hole(args)) is Word else value for hole in holes]
            return template % tuple(texts)

        return fill

    def _expression(self, node: ast.BaseNode) -> Callable[[Arguments], Any]:
        match node:
            case ast.StringLiteral():
                literal = node.parse()["value"]
                return lambda _args: literal
            case ast.Placeable():
                return self._expression(node.expression)
            case ast.VariableReference():
                return itemgetter(node.id.name)
            case ast.MessageReference():
                key, attribute = node.id.name, node.attribute.name if node.attribute else None
                return lambda args: self.format_other(key, args, attribute)
            case ast.FunctionReference() if not node.arguments.named:
                function, given = FUNCTIONS[node.id.name], [*map(self._expression, node.arguments.positional)]
                return lambda args: function(*[one(args) for one in given])
            case ast.SelectExpression():
                return self._selection(node)
        raise ValueError(f"a catalogue cannot use {type(node).__name__}")

    def _selection(self, node: ast.SelectExpression) -> Pattern:
        selector, plural = self._expression(node.selector), _PLURALS[self.language]
        variants = {_key(variant): self.pattern(variant.value) for variant in node.variants}
        default = next(variants[_key(variant)] for variant in node.variants if variant.default)

        def select(args: Arguments) -> str:
            key = value.key if isinstance(value := selector(args), Word) else value
            if isinstance(key, int) and key not in variants:
                key = plural(abs(key))
            return variants.get(key, default)(args)

        return select


def _key(variant: ast.Variant) -> str | int:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else int(variant.key.value)
