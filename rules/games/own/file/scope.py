"""Check a formula at one point in the file: its names must exist, and words must not mix with numbers."""

import ast
from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field, replace
from enum import Flag, auto

from rules.dice.program import compile_single
from rules.dice.scene_rolls import starts_like_dice
from rules.games.own.file.formulas import (
    ACTOR,
    COUNT,
    DICE_FUNCTIONS,
    ITEMS,
    MOST,
    NO_WORD,
    SHARED,
    TARGET,
    WEAPON,
    WORD,
    Formula,
    Reference,
    parse,
)
from rules.games.own.file.keys import GENERAL_SPELLINGS
from rules.games.own.file.model import GameFile
from rules.games.own.file.source import Faults
from rules.games.own.file.templates import Template, parse_template
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, say

# A roll is tried with each of these for its formulas: `1d{n}!` is endless only for 1.
_SAMPLES = (2, 1, 10, 100)
_NAME_WORDS = ("name", "имя", "название")


class Kind(Flag):
    """What a name or a formula may give."""

    UNKNOWN = 0
    NUMBER = auto()
    WORD = auto()
    EITHER = NUMBER | WORD


@dataclass(kw_only=True)
class Facts:
    """What the checks of one file share."""

    rules: GameFile
    faults: Faults
    words: Collection[str]  # every word that may stand for itself
    rolls: Collection[str]  # the names of all rolls
    comparisons: set[str] = field(default_factory=set)  # those whose dice end in `<= 45` or the like
    # The weapon's fields that must be numbers, and those that are rolled.
    counted: set[str] = field(default_factory=set)
    rolled: set[str] = field(default_factory=set)
    variables_read: set[str] = field(default_factory=set)


@dataclass(kw_only=True)
class Scope:
    facts: Facts
    # The variables: those set here, and then those of the steps around and of the steps that were called.
    names: ChainMap[str, Kind] = field(default_factory=ChainMap)
    members: Collection[str] = ()  # what `actor.` and `target.` have; nothing in a sheet's own formulas
    bare_members: Collection[str] = ()  # the character's names that may stand bare
    people: Collection[str] = (ACTOR, TARGET, WEAPON, SHARED)  # the owners that `members` allows
    depth: int = 0

    def with_names(self, *names: MutableMapping[str, Kind]) -> "Scope":
        return replace(self, names=ChainMap({}, *names))

    def check(self, formula: Formula | None, want: Kind = Kind.NUMBER) -> Kind:
        """Check a formula, decide what its bare names mean, and return what it gives."""
        return self._check_node(formula, formula.tree, want) if formula else want

    def check_test(self, formula: Formula | None) -> None:
        if formula:
            self._check_truth(formula, formula.tree)

    def check_text(self, text: Mapping[str, Template] | None) -> None:
        for written in {id(written): written for written in (text or {}).values()}.values():
            for formula in written.formulas:
                # A word that stands alone in braces is a slip for a variable or for `actor.might`.
                self.check(formula, Kind.NUMBER if formula.lone and not self.guess(formula) else Kind.EITHER)

    def check_dice(self, dice: Template) -> bool:
        """Check a roll, and return whether it ends in a comparison."""
        fields = [self._check_dice_formula(dice, index) for index in range(len(dice.formulas))]
        refusals, faults = [], self.facts.faults
        for sample in _SAMPLES:
            try:
                request = compile_single(dice.as_dice([default or sample for default in fields])).request
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if request.comment and "#" not in dice.text:
                faults.add(dice.line, say("own-dice-leftover", text=shorten_input(request.comment)))
            return request.goal is not None
        faults.add(
            dice.line, say("own-dice-malformed", text=shorten_input(dice.text), cause=refusals[0].phrase)
        )
        return False

    def guess(self, formula: Formula, node: ast.expr | None = None) -> Kind:
        """Tell what a formula gives, without checking it. A bare word may be a slip, so is unknown."""
        match node or formula.tree:
            case ast.Name(id=name):
                return self._kind_of(formula.references[int(name[1:])])
            case ast.IfExp(body=first, orelse=second):
                return self.guess(formula, first) | self.guess(formula, second)
            case ast.BoolOp(op=ast.Or(), values=[*_, last]):
                return self.guess(formula, last)
        return Kind.NUMBER

    # The parts of a formula.

    def _check_node(self, formula: Formula, node: ast.expr, want: Kind) -> Kind:
        if want is Kind.EITHER and (guessed := self.guess(formula, node)):
            want = guessed
        match node:
            case ast.Name(id=name):
                found = self._check_reference(formula, int(name[1:]), want)
            case ast.IfExp(test=test, body=first, orelse=second):
                self._check_truth(formula, test)
                found = self._check_alike(formula, [first, second], want)
            case ast.BoolOp(op=ast.Or(), values=values) if want is not Kind.NUMBER:
                found = self._check_alike(formula, values, want)
            case _:
                self._check_operands(formula, node)
                found = Kind.NUMBER
        if found and not found & want:
            self.facts.faults.add(formula.line, say("own-kinds-mixed", text=shorten_input(formula.text)))
        return found

    def _check_operands(self, formula: Formula, node: ast.expr) -> None:
        operands = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        parts = [part for part in operands if isinstance(part, ast.expr)]
        if isinstance(node, ast.Compare) and all(isinstance(sign, ast.Eq | ast.NotEq) for sign in node.ops):
            self._tell_namesakes_apart(formula, parts)
            self._check_alike(formula, parts, Kind.EITHER)
            return
        tests = isinstance(node, ast.BoolOp) or (
            isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        )
        for part in parts:
            if tests:
                self._check_truth(formula, part)
            else:
                self._check_node(formula, part, Kind.NUMBER)

    def _tell_namesakes_apart(self, formula: Formula, sides: list[ast.expr]) -> None:
        """Read `push == push`, where a question is named after one of its choices, as `push == 'push'`."""
        match sides:
            case [ast.Name(id=left), ast.Name(id=right)]:
                first, second = (formula.references[int(name[1:])] for name in (left, right))
                is_both = first.id in self.facts.words and self.names.get(first.id) is Kind.WORD
                if first == second and not first.owner and is_both:
                    formula.references[int(right[1:])] = Reference(WORD, first.id)

    def _check_alike(self, formula: Formula, nodes: list[ast.expr], want: Kind) -> Kind:
        """Check parts that must be all words or all numbers."""
        if want is Kind.EITHER:
            guesses = [self.guess(formula, node) for node in nodes]
            want = next((kind for kind in (Kind.WORD, Kind.NUMBER) if kind in guesses), want)
        found = Kind.UNKNOWN
        for node in nodes:
            found |= self._check_node(formula, node, want)
        return found & want

    def _check_truth(self, formula: Formula, node: ast.expr) -> None:
        """Check a test. A word may be one only if it can be missing, as `location` can."""
        rules, want = self.facts.rules, Kind.NUMBER
        if isinstance(node, ast.Name):
            reference = formula.references[int(node.id[1:])]
            if self._kind_of(reference) is Kind.WORD and (reference.owner or reference.id in rules.words):
                want = Kind.WORD
            if not reference.owner and reference.id in self.facts.comparisons:
                self.facts.faults.warn(formula.line, say("own-comparison-as-test", name=reference.id))
        self._check_node(formula, node, want)

    # Names.

    def _kind_of(self, reference: Reference) -> Kind:
        owner, name, rules = reference.owner, reference.id, self.facts.rules
        if not owner and name in self.names:
            return self.names[name]
        if not owner and name not in self.bare_members:
            return Kind.UNKNOWN
        part = rules.weapon.get(name) if owner == WEAPON else rules.stats.get(name)
        is_word = owner == WORD or (owner in ("", ACTOR, TARGET, WEAPON) and part is not None and part.of)
        return Kind.WORD if is_word else Kind.NUMBER

    def _check_reference(self, formula: Formula, index: int, want: Kind) -> Kind:
        reference = formula.references[index] = self._resolved(formula, formula.references[index], want)
        owner, name, line, facts = reference.owner, reference.id, formula.line, self.facts
        if owner in DICE_FUNCTIONS:
            formula.references[index] = self._check_dice_function(reference, line)
        elif not self._has(reference):
            self._report_unknown(reference, line, want)
            return Kind.UNKNOWN
        elif owner == WEAPON and self._kind_of(reference) is Kind.NUMBER:
            facts.counted.add(name)
            if isinstance(facts.rules.weapon_fields[name], str):
                facts.faults.add(line, say("own-dice-field", name=str(reference)))
        elif not owner:
            facts.variables_read.add(name)
        if reference.inner and owner not in DICE_FUNCTIONS:
            self._check_index(reference, reference.inner)
        return self._kind_of(reference)

    def _resolved(self, formula: Formula, reference: Reference, want: Kind) -> Reference:
        """Give a bare name its owner, and write `armour.head` as `armour[head]`."""
        owner, name, inner = reference
        base, dot, word = name.partition(".")
        if dot and inner is None and (part := self.facts.rules.numbers.get(base)) and part.per:
            name, inner = base, parse(f"'{word}'" if word.isidentifier() else word, formula.line)
        is_word = inner is None and (name in self.facts.words or name in GENERAL_SPELLINGS)
        known = self._kind_of(Reference(owner, name))
        if owner == WORD or (not owner and is_word and not known & want and (Kind.WORD in want or not known)):
            if Kind.WORD in want or owner == WORD or name not in self.facts.rules.numbers:
                return Reference(WORD, NO_WORD if is_word and name not in self.facts.words else name)
        elif not owner and name not in self.names and known:
            owner = ACTOR
        return Reference(owner, name, inner)

    def _has(self, reference: Reference) -> bool:
        owner, name, rules = reference.owner, reference.id, self.facts.rules
        if owner == WORD:
            return name == NO_WORD or name in self.facts.words
        if not owner:
            return name in self.names
        if owner == ACTOR and name in self.bare_members:
            return True
        if not self.members or owner not in self.people:
            return False
        if owner in (WEAPON, SHARED):
            return name in (rules.weapon_fields if owner == WEAPON else rules.shared)
        return name in self.members or (reference.inner is not None and name in ("", ITEMS))

    def _check_index(self, reference: Reference, index: Formula) -> None:
        rules, faults = self.facts.rules, self.facts.faults
        part = rules.numbers.get(reference.id) if reference.owner in (ACTOR, TARGET) else None
        if part and part.per:
            words = rules.words_of(part.per)
        elif not part and reference.owner in (ACTOR, TARGET) and reference.id in ("", ITEMS):
            words = rules.words_of(ITEMS) if reference.id else self.members
        else:
            faults.add(index.line, say("own-no-index", name=str(reference._replace(inner=None))))
            return
        self.check(index, Kind.EITHER if words and all(map(str.isdigit, words)) else Kind.WORD)
        if (lone := index.lone) and lone.owner == WORD and lone.id and lone.id not in words:
            faults.unknown(index.line, "word", lone.id, words)

    def _check_dice_function(self, reference: Reference, line: int) -> Reference:
        """Check `count`, `highest`, `lowest` or `most`, and note which roll it reads."""
        if not self.members:
            self._report_unknown(reference, line, Kind.NUMBER)
        elif (inner := reference.inner) is None:
            self._check_most(reference.id, line)
        else:
            self.check_test(inner) if reference.owner == COUNT and not inner.lone else self.check(inner)
            names = (
                found.id for found in inner.references if not found.owner and found.id in self.facts.rolls
            )
            if (roll := next(names, None)) and (reference.owner == COUNT or inner.lone):
                return reference._replace(id=roll)
            self.facts.faults.add(line, say("own-roll-expected", text=shorten_input(str(reference))))
        return reference

    def _check_most(self, text: str, line: int) -> None:
        if text in self.names and text in self.facts.rolls:
            return
        try:
            dice = dice_in_most(text, line)
            if any(found.owner == MOST for formula in dice.formulas for found in formula.all_references()):
                raise Refusal("own-formula-malformed", text=shorten_input(text))
            self.check_dice(dice)
        except Refusal as refusal:
            self.facts.faults.add(line, refusal.phrase)

    def _check_dice_formula(self, dice: Template, index: int) -> str | None:
        """Check one formula of a roll. Return the default dice if it names a weapon's dice field."""
        lone = dice.formulas[index].lone
        if lone and lone.owner == WEAPON and self._has(lone) and self._kind_of(lone) is Kind.NUMBER:
            default = self.facts.rules.weapon_fields[lone.id]
            if not lone.inner and (isinstance(default, str) or dice.stands_apart(index)):
                self.facts.rolled.add(lone.id)
                return default if isinstance(default, str) else None
        self.check(dice.formulas[index])
        return None

    def _report_unknown(self, reference: Reference, line: int, want: Kind) -> None:
        text, rules, faults = str(reference._replace(inner=None)), self.facts.rules, self.facts.faults
        if text[0].isdigit() and "." in text:
            faults.add(line, say("own-fraction", text=shorten_input(text)))
        elif text[0].isdigit() or (starts_like_dice(text) and text[-1].isdigit()):
            faults.add(line, say("own-not-whole", text=shorten_input(text)))
        elif reference.owner and reference.id in _NAME_WORDS:
            faults.add(line, say("own-name-unreadable", text=text))
        elif reference.owner in (TARGET, WEAPON, SHARED) and not (
            self.members and reference.owner in self.people
        ):
            faults.add(line, say("own-not-on-sheet", text=text))
        elif reference.owner == WORD or (want is Kind.WORD and not reference.owner):
            faults.unknown(line, "word", text, self.facts.words)
        else:
            weapon = [f"{WEAPON}.{name}" for name in rules.weapon_fields]
            shared = [f"{SHARED}.{name}" for name in rules.shared]
            dotted = [*with_owners(self.members), *weapon, *shared] if self.members else []
            owned = [name for name in dotted if name.startswith(f"{reference.owner}.")]
            words = self.facts.words if Kind.WORD in want else ()
            faults.unknown(
                line, "name", text, owned or [*sorted(self.names), *self.bare_members, *dotted, *words]
            )


def dice_in_most(text: str, line: int) -> Template:
    """Parse what stands in `most(…)`: dice, or a weapon's field without its braces."""
    is_name = "." in text and "{" not in text and not starts_like_dice(text)
    return parse_template(f"{{{text}}}" if is_name else text, line)


def with_owners(names: Iterable[str]) -> list[str]:
    return [f"{owner}.{name}" for name in names for owner in (TARGET, ACTOR)]
