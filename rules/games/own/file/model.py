"""The model of a whole game file. The descriptions of its parts reach an editor through the JSON Schema."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Annotated

from propcache import cached_property
from pydantic import ConfigDict, Field

from rules.core.character import DEAD, DISARMED
from rules.core.orders import Verb
from rules.games.own.file.dependencies import Dependencies
from rules.games.own.file.formulas import ITEMS, NO_WORD, Formula, Scalar, constant
from rules.games.own.file.keys import BUILT_IN_LISTS, LOCATION_LISTS, PURSES, TYPE_LISTS
from rules.games.own.file.play_parts import (
    ActionRule,
    CatalogueRule,
    Cover,
    Example,
    Exploring,
    Rule,
    Table,
    Thing,
    When,
)
from rules.games.own.file.sheet_parts import (
    ConditionRule,
    Creation,
    Derived,
    Feature,
    Numbered,
    Pool,
    Stat,
    Stored,
    WeaponField,
    WordList,
)
from rules.games.own.file.steps import Ask, Choice, Do, Drop, Hurt, LookUp, Step, Steps, walk
from rules.games.own.file.values import (
    LIST,
    MAPPING,
    ById,
    Count,
    Dice,
    Mention,
    Named,
    Number,
    Part,
    Prose,
    Sheet,
    Title,
)
from rules.text.names import fold

NPC, UNCONSCIOUS = "npc", "unconscious"
ALWAYS_HELPLESS = (DEAD, UNCONSCIOUS)
# What every character has, unless the file takes the name for something of its own.
IDENTITY, FIGHTING = ("id", "номер"), ("fighting", "в_бою")
RANGE, RANGE_IN_RUSSIAN = "range", "дальность"
# The names that the runtime gives to steps.
MODIFIER, ADVANTAGE, DISTANCE, COVER = "modifier", "advantage", "distance", "cover"
VALUE, STAT, AMOUNT, RESTING = "value", "stat", "amount", "resting"


class GameFile(Part):
    """A game for Rentgen."""

    # Built on import, since the first two files may be read in two threads at once.
    model_config = ConfigDict(defer_build=False)

    game: Title = Field(description="The title")
    help: Prose | None = Field(None, description="What /rule says of the game")
    words: ById[WordList] = Field({}, description="Lists of words, such as `type` and `location`")
    stats: ById[Stat]
    derived: ById[Derived] = Field({})
    pools: ById[Pool]
    health: Mention = Field(description="The pool that the tracker shows")
    shared: ById[Pool] = Field({}, description="Pools of the whole group")
    weapon: ById[WeaponField] = Field({}, description="A weapon's fields: a number, dice or a word for each")
    features: ById[Feature] = Field({})
    conditions: ById[ConditionRule] = Field({})
    initiative: Dice | None = None
    actions: Number = Field(constant(1), description="The actions in a turn")
    speed: Number = Field(constant(5), description="The cells in a move")
    round_seconds: Count = Field(6, description="The game time that one round stands for")
    check: Steps | None = Field(None, description="Steps for /roll STAT, with `value` and `stat`")
    rules: ById[Rule] = Field({}, description="Named steps, which `do` runs")
    attack: ById[ActionRule] = Field({}, description="The moves of /attack. The first is the default")
    heal: ById[ActionRule] = Field({}, description="The treatments of /heal")
    act: ById[ActionRule] = Field({}, description="The actions of /act")
    damage: Steps | None = Field(None, description="Steps that `hurt` runs on `target`, with `amount`")
    round: Steps = Field((), description="Steps for each living fighter at a round's end")
    day: Steps = Field((), description="Steps for each full day, with `resting`")
    when: Annotated[dict[When, Steps], MAPPING] = Field(
        {}, description="Steps for fight_start, turn_start, turn_end, fight_end, every 1h and rest 8h"
    )
    cover: Cover | None = None
    fire: Steps | None = Field(None, description="Steps for someone in a fire on the map, with `amount`")
    radiation: Steps | None = Field(None, description="The same for radiation, and for /gm radiation")
    exploring: Exploring | None = None
    tables: ById[Table] = Field({})
    catalogue: CatalogueRule | None = None
    creation: Creation | None = None
    examples: Annotated[tuple[Example, ...], LIST] = ()
    party: Annotated[tuple[Sheet, ...], LIST] = Field((), description="Sheets that `rentgen play` seats")

    # The sheet.

    @cached_property
    def numbers(self) -> Mapping[str, Numbered]:
        """The stats, derived values, pools and pools' limits. The file's own `max_hp` wins over a limit."""
        limits = {f"max_{name}": pool for name, pool in self.pools.items()}
        return {**limits, **self.pools, **self.stats, **self.derived}

    @cached_property
    def rollable(self) -> tuple[str, ...]:
        stats = (name for name, stat in self.stats.items() if not stat.of)
        return (*stats, *self.derived, *(name for name, pool in self.pools.items() if pool.rollable))

    @cached_property
    def disarms(self) -> bool:
        """Whether `disarmed` keeps a weapon from being used. Without a `drop` it is only a label."""
        return any(isinstance(step, Drop) for step in self.every_step())

    @cached_property
    def condition_ids(self) -> Collection[str]:
        return dict.fromkeys((*self.conditions, *ALWAYS_HELPLESS, *([DISARMED] if self.disarms else [])))

    @cached_property
    def helpless(self) -> frozenset[str]:
        declared = (name for name, rule in self.conditions.items() if rule.helpless)
        return frozenset((*declared, *ALWAYS_HELPLESS))

    @cached_property
    def public_names(self) -> frozenset[str]:
        """The names whose values players can see even for an NPC."""
        return frozenset((*self.condition_ids, NPC, *self.given_names))

    @cached_property
    def given_names(self) -> tuple[str, ...]:
        taken = {*self.numbers, *self.features, *self.conditions}
        return tuple(name for name in (*IDENTITY, *FIGHTING) if name not in taken)

    @cached_property
    def things(self) -> tuple[Thing, ...]:
        return self.catalogue.things if self.catalogue else ()

    @cached_property
    def thing_ids(self) -> Mapping[str, str]:
        """The id of each thing that has one, by every folded spelling of its name."""
        return {fold(name): thing.id for thing in self.things if thing.id for name in thing.spellings}

    @cached_property
    def usual_stats(self) -> Mapping[str, Stored]:
        return {name: stat.usual for name, stat in self.stats.items() if stat.usual != NO_WORD}

    @cached_property
    def automatic_conditions(self) -> Mapping[str, Formula]:
        return {name: rule.holds for name, rule in self.conditions.items() if rule.holds}

    @cached_property
    def following(self) -> frozenset[str]:
        """The names whose values may move when another on the sheet is changed."""
        return frozenset((*self.derived, *self.automatic_conditions))

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.numbers, self.pools, [*self.features.values(), *self.conditions.values()])

    @cached_property
    def purses(self) -> Mapping[str, str]:
        """The stats that are a character's `money` and `xp`, by the field that each stands for."""
        plain = (name for name, stat in self.stats.items() if not (stat.of or stat.per))
        return {PURSES[fold(name)]: name for name in plain if fold(name) in PURSES}

    @cached_property
    def weight(self) -> int:
        """The most work that recomputing a character's numbers takes."""
        sources = (*self.conditions.values(), *self.features.values())
        shared = (
            *self.automatic_conditions.values(),
            *(amount for source in sources for amount in source.modifiers.values()),
        )
        each: list[tuple[Numbered, Formula]] = [
            (derived, derived.formula) for derived in self.derived.values()
        ]
        each += [(pool, limit) for pool in self.pools.values() for limit in (pool.min, pool.max)]
        by_word = sum((len(formula.text) + 5) * (1 + len(self.words_of(part.per))) for part, formula in each)
        return len(self.stats) + len(sources) + sum(len(formula.text) for formula in shared) + by_word

    @cached_property
    def range_field(self) -> str:
        return RANGE_IN_RUSSIAN if RANGE_IN_RUSSIAN in self.weapon and RANGE not in self.weapon else RANGE

    @cached_property
    def weapon_defaults(self) -> dict[str, Scalar]:
        return {name: field.usual for name, field in self.weapon.items()}

    @cached_property
    def weapon_fields(self) -> dict[str, Scalar]:
        """The default of each weapon field, including the range, which every weapon has."""
        return self.weapon_defaults | {self.range_field: self.weapon_defaults.get(self.range_field, 1)}

    # Words.

    @cached_property
    def lists(self) -> Mapping[str, Collection[str]]:
        """The words of each list that `of` and `per` may name."""
        built_in: dict[str, Collection[str]] = {
            "stats": dict.fromkeys(self.rollable),
            "pools": self.pools,
            "conditions": self.condition_ids,
            "features": self.features,
            ITEMS: dict.fromkeys(thing.id for thing in self.things if thing.id),
        }
        return built_in | {russian: built_in[name] for russian, name in BUILT_IN_LISTS.items()} | self.words

    @cached_property
    def used_lists(self) -> Collection[str]:
        """The file's own lists, and the built-in ones that its sheet names."""
        per = (part.per for part in self.numbers.values())
        of = [*(stat.of for stat in self.stats.values()), *(field.of for field in self.weapon.values())]
        return dict.fromkeys(filter(None, (*self.words, *per, *of)))

    @cached_property
    def word_names(self) -> Mapping[str, Mapping[str, str]]:
        """The names of words by language. Where several parts name one word, its own list wins."""
        things = {thing.id: thing.title for thing in self.things if thing.id}
        choices = {word: choice.title for ask in self.asks for word, choice in ask.choices.items()}
        groups: list[Mapping[str, Named]] = [
            self.conditions,
            self.features,
            self.pools,
            self.stats,
            self.derived,
        ]
        parts = [pair for group in (*groups, *self.words.values()) for pair in group.items()]
        titles = [*things.items(), *choices.items(), *((word, part.name) for word, part in parts)]
        return {word: title for word, title in titles if title}

    def words_of(self, name: str | None) -> Collection[str]:
        return self.lists.get(name or "", ())

    @cached_property
    def location_list(self) -> str | None:
        return next((name for name in LOCATION_LISTS if name in self.words), None)

    @cached_property
    def type_list(self) -> str | None:
        return next((name for name in TYPE_LISTS if name in self.words), None)

    def choices_of(self, ask: Ask) -> Mapping[str, Choice | None]:
        return dict.fromkeys(self.words_of(ask.of)) | ask.choices

    # Steps.

    @cached_property
    def critical_tables(self) -> tuple[str, ...]:
        return tuple(name for name, table in self.tables.items() if table.critical)

    @property
    def actions_by_verb(self) -> dict[Verb, dict[str, ActionRule]]:
        return {Verb.ATTACK: self.attack, Verb.HEAL: self.heal, Verb.ACT: self.act}

    @cached_property
    def outer_blocks(self) -> Mapping[str, Steps]:
        """Every list of steps that is inside no other, by its address. A waiting action stores addresses."""
        blocks = {key: getattr(self, key) for key in ("check", "damage", "round", "day", "fire", "radiation")}
        blocks[COVER] = self.cover.steps if self.cover else None
        for verb, group in self.actions_by_verb.items():
            blocks |= {address(verb, name): rule.steps for name, rule in group.items()}
        blocks |= {address("rules", name): rule.steps for name, rule in self.rules.items()}
        blocks |= {address("when", when.text): steps for when, steps in self.when.items()}
        blocks |= {address("ends", name): rule.ends for name, rule in self.conditions.items()}
        blocks |= {address("use", index): thing.use for index, thing in enumerate(self.things)}
        for name, table in self.tables.items():
            blocks |= {address("tables", name, span): row.steps for span, row in table.rows.items()}
        return {key: steps for key, steps in blocks.items() if steps}

    @cached_property
    def blocks(self) -> Mapping[str, Steps]:
        """The same, with the branches of their steps."""
        found = list(self.outer_blocks.items())
        for outer, steps in found:
            for index, step in enumerate(steps):
                found += [(address(outer, index, key), inner) for key, inner in step.branches().items()]
        return {key: steps for key, steps in found if steps}

    @cached_property
    def branches(self) -> Mapping[tuple[str, int, str], str]:
        """The address of each branch that has steps, by its step's block and position, and its key."""
        return {
            (outer, index, key): address(outer, index, key)
            for outer, steps in self.blocks.items()
            for index, step in enumerate(steps)
            for key, inner in step.branches().items()
            if inner
        }

    @cached_property
    def row_addresses(self) -> list[str]:
        return [key for key in self.outer_blocks if key.startswith("tables/")]

    def every_step(self) -> Iterator[Step]:
        return chain.from_iterable(map(walk, self.outer_blocks.values()))

    @cached_property
    def asks(self) -> list[Ask]:
        return [step for step in self.every_step() if isinstance(step, Ask)]

    def own_steps(self, block: str) -> list[Step]:
        """List the steps at an address with those of the rules that they run, but no `damage` or rows."""
        if block not in self._own_steps:
            self._own_steps[block] = self.reachable(block, through=Do)
        return self._own_steps[block]

    @cached_property
    def _own_steps(self) -> dict[str, list[Step]]:
        return {}

    def called_by(self, step: Step) -> Iterable[str]:
        """Return the addresses of the steps that this one may run."""
        if isinstance(step, Do):
            return [address("rules", step.do)]
        if isinstance(step, LookUp) and (table := self.tables.get(step.table.name)):
            return [address("tables", step.table.name, span) for span in table.rows]
        return ["damage"] if isinstance(step, Hurt) else []

    def addresses_from(self, block: str) -> frozenset[str]:
        """Return an address with those of all the steps that it may run."""
        if block not in self._addresses_from:
            self._addresses_from[block] = frozenset({block}).union(
                *map(self.called_by, self.reachable(block))
            )
        return self._addresses_from[block]

    @cached_property
    def _addresses_from(self) -> dict[str, frozenset[str]]:
        return {}

    def reachable(self, *starts: str, through: type[Step] = Step) -> list[Step]:
        """List the steps at these addresses, and those that they may run `through` steps of one kind."""
        addresses, found = list(dict.fromkeys(starts)), []
        seen = set(addresses)
        for outer in addresses:
            for step in walk(self.outer_blocks.get(outer, ())):
                found.append(step)
                called = (
                    [key for key in self.called_by(step) if key not in seen]
                    if isinstance(step, through)
                    else []
                )
                seen.update(called)
                addresses += called
        return found


def address(*parts: object) -> str:
    return "/".join(map(str, parts))
