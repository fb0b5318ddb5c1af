"""A panel's menus and buttons, fitted into Discord's five rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.services.panel import attacks, text
from bot.services.panel.contents import Contents, Prospect, Sight
from bot.services.panel.offers import Offer
from bot.services.panel.state import Control, Drawing, key_of
from bot.text.cards import Button, Card, Menu, Tone, route
from bot.views.entries import question_buttons
from rules.core.character import Stage
from rules.core.questions import Question
from rules.engine.turns import stage_of
from rules.engine.weapons import rounds_left
from rules.text.glossary import id_of
from rules.text.phrases import Phrase, Term, Value, say

_ROWS, _MOST_QUESTIONS = 5, 2


@dataclass(frozen=True)
class Page:
    """A menu, by its first kind of item, and where it starts."""

    menu: str = ""
    start: int = 0


@dataclass(frozen=True)
class _List:
    """A menu before it is worded: only the page that is shown ever is."""

    control: Control
    prompt: Phrase
    more: Phrase
    items: dict[str, Sequence[Value]]
    chosen: str | None = None
    hints: dict[str, Value] = field(default_factory=dict)

    def joined(self, other: "_List") -> "_List":
        prompt = say("panel-joined-prompt", first=self.prompt, second=other.prompt)
        return _List(
            self.control, prompt, other.more, self.items | other.items, self.chosen, self.hints | other.hints
        )


def panel_card(sight: Sight, contents: Contents, drawing: Drawing, notes: Sequence[str], page: Page) -> Card:
    lists = list(_lists(sight, contents, drawing))
    switching = sum(one.control is Control.ACTOR for one in lists)
    asked = sight.questions[: _MOST_QUESTIONS - switching]
    # The weapons, the moves and then the other actions share a menu when there is no room for each.
    while len(lists) > _ROWS - 1 - len(asked):
        at = switching + 1
        lists[at : at + 2] = [lists[at].joined(lists[at + 1])]
    rows: list[Sequence[Button | Menu]] = [
        *(_answers(sight, drawing, question, numbered=len(asked) > 1) for question in asked),
        *([_menu(sight, drawing, one, page)] for one in lists),
        list(_buttons(sight, contents, drawing)),
    ]
    tone = Tone.WAITING if asked else Tone.PLAIN
    return Card(text.panel_text(sight, contents, notes, asked), tone=tone, rows=[row for row in rows if row])


def _lists(sight: Sight, contents: Contents, drawing: Drawing) -> Iterator[_List]:
    if not contents.opened:
        if len(sight.cast) > 1:
            yield _actors(sight)
        found = (
            [_targets(sight, drawing.target)]
            if attacks.moves_of(sight.scene) and not sight.actor.dead
            else []
        )
        if prospect := contents.prospect:
            found += [_weapons(sight, prospect), _ways(sight, prospect)]
        yield from (one for one in found if one.items)
    if contents.offers:
        yield _others(contents, drawing.path.split(".") if contents.opened else [])


def _actors(sight: Sight) -> _List:
    return _List(
        Control.ACTOR,
        say("panel-actor-prompt"),
        say("more-characters"),
        {f"{Control.ACTOR}{one.id}": [one.who, *text.state_of(sight, one)] for one in sight.cast},
        f"{Control.ACTOR}{sight.actor.id}",
    )


def _targets(sight: Sight, chosen: int) -> _List:
    targets = attacks.targets_of(sight.scene, sight.actor)
    return _List(
        Control.TARGET,
        say("panel-target-prompt"),
        say("more-targets"),
        {f"{Control.TARGET}{one.id}": [one.who, *text.seen_from(sight, one)] for one in targets},
        f"{Control.TARGET}{chosen}",
    )


def _weapons(sight: Sight, prospect: Prospect) -> _List:
    actor = sight.actor
    loaded = {
        weapon.name: f"{rounds_left(actor, weapon)}/{weapon.capacity}"
        for weapon in actor.carried_weapons
        if weapon.capacity
    }
    return _List(
        Control.WEAPON,
        say("panel-weapon-prompt"),
        say("more-weapons"),
        {
            f"{Control.WEAPON}{attacks.weapon_key(id_of(name))}": [name, loaded.get(id_of(name))]
            for name in sight.scene.system.weapons(actor)
        },
        f"{Control.WEAPON}{attacks.weapon_key(prospect.attack.weapon)}",
    )


def _ways(sight: Sight, prospect: Prospect) -> _List:
    ways = {f"{Control.WAY}{attacks.way_key(one.order)}": (one, cost) for one, cost in prospect.ways}
    moves = {value: Term(one.order.verb.value, one.order.action) for value, (one, _) in ways.items()}
    return _List(
        Control.WAY,
        say("panel-way-prompt"),
        say("more-ways"),
        {value: [moves[value], one.detail, text.cost_words(cost)] for value, (one, cost) in ways.items()},
        f"{Control.WAY}{attacks.way_key(prospect.attack.order)}",
        {value: sight.renderer.help(moves[value]) for value, (one, _) in ways.items() if not one.detail},
    )


def _others(contents: Contents, path: list[str]) -> _List:
    def label(offer: Offer) -> list[Value]:
        *first, last = offer.labels or contents.opened[-1:]
        return [
            *first,
            last if offer.final else say("panel-further", label=last),
            text.cost_words(offer.cost),
        ]

    return _List(
        Control.OTHER,
        say("panel-choose-prompt") if path else say("panel-other-prompt"),
        say("more-choices"),
        {f"{Control.OTHER}{'.'.join((*path, *offer.path))}": label(offer) for offer in contents.offers},
    )


def _menu(sight: Sight, drawing: Drawing, listed: _List, page: Page) -> Menu:
    renderer = replace(sight.renderer, plain=True)

    def worded(parts: Sequence[Value]) -> str:
        label = " · ".join(filter(None, map(renderer.say, parts)))
        # A game's terms are in lower case, but a name stays as its owner wrote it.
        return label[:1].upper() + label[1:] if isinstance(parts[0], Term | Phrase) else label

    menu = Menu(
        renderer.say(listed.prompt),
        drawing.route(Control.MENU, listed.control),
        dict.fromkeys(listed.items, ""),
        chosen=[listed.chosen] if listed.chosen else [],
        hints={value: renderer.say(hint) for value, hint in listed.hints.items()},
        more=renderer.say(listed.more),
        start=page.start if page.menu == listed.control else 0,
    )
    labels = {value: worded(listed.items[value]) for value in menu.page() if value in listed.items}
    return replace(menu, options={**menu.options, **labels})


def _answers(sight: Sight, drawing: Drawing, question: Question, *, numbered: bool) -> list[Button]:
    """The buttons of the question's post, but an answer given here redraws the panel."""
    prefix = f"{question.id} · " if numbered else ""
    own = {
        route("answer", drawing.campaign, question.id, choice): drawing.route(
            Control.ANSWER, f"{question.id}.{index}"
        )
        for index, choice in enumerate(question.choices)
    }
    buttons = question_buttons(question, sight.campaign, replace(sight.renderer, plain=True), prefix)
    return [replace(button, route=own.get(button.route, button.route)) for button in buttons]


def _buttons(sight: Sight, contents: Contents, drawing: Drawing) -> Iterator[Button]:
    renderer, prospect = sight.renderer, contents.prospect
    if contents.opened:
        yield Button(renderer("button-back"), drawing.route(Control.OTHER))
        return
    can_attack, step = prospect is not None and not prospect.objection, prospect.step if prospect else None
    if prospect:
        yield Button(renderer("button-attack"), drawing.route(Control.ATTACK), can_attack)
    if step:
        label = renderer("button-step", act=Term(step.verb.value, step.action), cell=step.to)
        yield Button(label, drawing.route(Control.STEP, key_of(step)), not can_attack)
    if stage_of(sight.actor) is Stage.ACTING:
        yield Button(renderer("button-end-turn"), drawing.route(Control.END_TURN), not (can_attack or step))
    if sight.may_end_the_fight:
        yield Button(renderer("button-end-fight"), drawing.route(Control.END_FIGHT))
    elif sight.by_gm and any(
        one.npc and not one.hidden and stage_of(one) is Stage.ACTING for one in sight.cast
    ):
        yield Button(renderer("button-play-side"), drawing.route(Control.PLAY_SIDE))
    if sight.missed.more:
        yield Button(renderer("button-missed"), drawing.route(Control.LOG))
