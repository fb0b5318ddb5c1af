"""Check that the names which a step uses exist at that point in the file."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from rules.dice.program import compile_single
from rules.dice.scene_rolls import starts_like_dice
from rules.games.own.file.model import GameFile
from rules.games.own.file.source import Faults
from rules.games.own.file.steps import Steps
from rules.games.own.formulas import ACTOR, BOOLEANS, KEYWORDS, OWNERS, TARGET, WEAPON, Formula, Reference
from rules.games.own.limits import MAX_NESTING
from rules.games.own.templates import Template
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Word

ACTIONS, DAMAGE, ROWS = "(actions)", "(damage)", "(rows)"
# A roll is tried with each of these for its formulas: `1d{n}!` is endless only for 1.
_SAMPLES = (2, 1, 10, 100)


@dataclass(kw_only=True)
class Scope:
    rules: GameFile
    faults: Faults
    names: dict[str, None]  # variables, in the order in which they were set
    # What `actor.` and `target.` have. Where it is empty, there is no actor, target or weapon.
    members: Collection[str] = ()
    may_hurt: bool = True
    # Variables that other blocks set, keyed by a marker that joins `names` once those may have run.
    elsewhere: Mapping[str, Collection[str]] = field(default_factory=dict)
    depth: int = 0
    # Shared by the whole file: the weapon's fields that must be numbers, and those that are rolled.
    counted: set[str] = field(default_factory=set)
    rolled: set[str] = field(default_factory=set)

    def with_names(self, *names: str) -> "Scope":
        return replace(self, names=dict.fromkeys(names))

    def check_steps(self, steps: Steps) -> None:
        for step in steps:
            step.check(self)

    def check_branches(self, line: int, *branches: Steps) -> None:
        """Check an `if`'s branches. Afterwards either's names may be read, as 0 if it did not run."""
        if self.depth == MAX_NESTING:
            self.faults.add(line, say("own-nested-too-deep", limit=MAX_NESTING))
            return
        inner, before, added = replace(self, depth=self.depth + 1), len(self.names), []
        for steps in branches:
            inner.check_steps(steps)
            added += [self.names.popitem() for _ in range(len(self.names) - before)]
        self.names.update(added)

    def define(self, name: str, line: int) -> None:
        if name in KEYWORDS or name in BOOLEANS or name.isdigit():
            self.faults.add(line, say("own-id-reserved", id=name))
        self.names[name] = None

    def check_formula(self, formula: Formula) -> None:
        for reference in formula.references:
            if not self._has(reference):
                self._report_unknown(reference, formula.line)
            elif reference.owner == WEAPON:
                self.counted.add(reference.id)
                if isinstance(self.rules.weapon_fields[reference.id], str):
                    self.faults.add(formula.line, say("own-dice-field", name=str(reference)))

    def check_text(self, text: Mapping[str, Template]) -> None:
        for written in text.values():
            for formula in written.formulas:
                self.check_formula(formula)

    def check_dice(self, dice: Template) -> None:
        fields = [self._check_dice_formula(dice, index) for index in range(len(dice.formulas))]
        refusals = []
        for sample in _SAMPLES:
            try:
                request = compile_single(dice.as_dice([default or sample for default in fields])).request
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if request.comment and "#" not in dice.text:
                self.faults.add(dice.line, say("own-dice-leftover", text=shorten_input(request.comment)))
            return
        self.faults.add(
            dice.line, say("own-dice-malformed", text=shorten_input(dice.text), cause=refusals[0].phrase)
        )

    def check_changeable(self, path: Word) -> None:
        self._check_path(path, "changeable", (*self.rules.pools, *self.rules.stats))

    def check_member(self, path: Word) -> None:
        self._check_path(path, "name", self.members)

    def check_owner(self, who: Word) -> None:
        if who and not _is_character(who):
            self.faults.unknown(who.line, "person", who, (ACTOR, TARGET))

    def check_condition(self, name: Word) -> None:
        if name not in self.rules.condition_ids:
            self.faults.unknown(name.line, "condition", name, self.rules.condition_ids)

    def check_table(self, name: Word) -> None:
        if name and name not in self.rules.tables:
            self.faults.unknown(name.line, "table", name, self.rules.tables)
        self.names[ROWS] = None

    def check_hurt(self, line: int) -> None:
        if not self.may_hurt:
            self.faults.add(line, say("own-hurt-in-damage"))
        self.names[DAMAGE] = self.names[ROWS] = None

    def _check_path(self, path: Word, what: str, among: Collection[str]) -> None:
        owner, _, name = path.partition(".")
        if path and not (_is_character(owner) and name in among):
            self.faults.unknown(path.line, what, path, _dotted(among))

    def _check_dice_formula(self, dice: Template, index: int) -> str | None:
        """Check one formula of a roll. Return the default dice if it names a weapon's dice field."""
        lone = dice.formulas[index].lone
        if lone and lone.owner == WEAPON and self._has(lone):
            default = self.rules.weapon_fields[lone.id]
            if isinstance(default, str) or dice.stands_apart(index):
                self.rolled.add(lone.id)
                return default if isinstance(default, str) else None
        self.check_formula(dice.formulas[index])
        return None

    def _has(self, reference: Reference) -> bool:
        if reference.owner == WEAPON:
            return bool(self.members) and reference.id in self.rules.weapon_fields
        if reference.owner:
            return reference.id in self.members
        return any(reference.id in names for names in self._variable_groups())

    def _variable_groups(self) -> list[Collection[str]]:
        return [self.names, *(names for mark, names in self.elsewhere.items() if mark in self.names)]

    def _report_unknown(self, reference: Reference, line: int) -> None:
        text = str(reference)
        if text[0].isdigit() or (starts_like_dice(text) and text[-1].isdigit()):
            self.faults.add(line, say("own-not-whole", text=shorten_input(text)))
            return
        weapon = [f"{WEAPON}.{name}" for name in self.rules.weapon_fields if self.members]
        dotted = [*_dotted(self.members), *weapon]
        owned = [name for name in dotted if name.startswith(f"{reference.owner}.")]
        bare = sorted({name for names in self._variable_groups() for name in names} - self.elsewhere.keys())
        self.faults.unknown(line, "name", text, owned or [*bare, *dotted])


def _is_character(word: str) -> bool:
    return OWNERS.get(word) in (ACTOR, TARGET)


def _dotted(names: Iterable[str]) -> list[str]:
    return [f"{owner}.{name}" for name in names for owner in (TARGET, ACTOR)]
