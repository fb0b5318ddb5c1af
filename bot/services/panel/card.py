"""A panel's menus and buttons, fitted into Discord's five rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.services.panel import attacks, text
from bot.services.panel.contents import AttackPreview, Contents, PanelView
from bot.services.panel.state import Control, PanelState, key_of
from bot.text.cards import Button, Card, Menu, Tone, button_rows, route
from bot.views.entries import question_buttons, question_prefix
from rules.core.character import Stage
from rules.core.questions import Question
from rules.engine.turns import stage_of
from rules.engine.weapons import rounds_left
from rules.text.glossary import id_of
from rules.text.phrases import Phrase, Term, Value, say

_ROWS, _MOST_QUESTIONS = 5, 2


@dataclass(frozen=True)
class Page:
    """The page shown of one menu, which is named by its first kind of item."""

    menu: str = ""
    start: int = 0


@dataclass(frozen=True)
class _MenuSpec:
    """A menu before translation, so that only the page shown needs translating."""

    control: Control
    prompt: Phrase
    more: Phrase
    chosen: str | None = None
    items: dict[str, Sequence[Value]] = field(default_factory=dict)
    hints: dict[str, Value] = field(default_factory=dict)

    def joined(self, other: "_MenuSpec") -> "_MenuSpec":
        prompt = say("panel-joined-prompt", first=self.prompt, second=other.prompt)
        items, hints = self.items | other.items, self.hints | other.hints
        return _MenuSpec(self.control, prompt, other.more, self.chosen, items, hints)


def panel_card(
    view: PanelView, contents: Contents, state: PanelState, notes: Sequence[str], page: Page
) -> Card:
    specs = list(_menu_specs(view, contents, state))
    switching = sum(menu.control is Control.ACTOR for menu in specs)
    asked = view.questions[: _MOST_QUESTIONS - switching]
    # The weapons, the moves and then the other actions share a menu when there is no room for each.
    # Doors and passages keep a row of buttons, unless a question needs it.
    while len(specs) > _ROWS - 1 - (len(asked) or any(offer.button for offer in contents.offers)):
        index = switching + 1
        specs[index : index + 2] = [specs[index].joined(specs[index + 1])]
    rows: list[Sequence[Button | Menu]] = [
        *(_answer_buttons(view, state, question, numbered=len(asked) > 1) for question in asked),
        *([_menu(view, state, menu, page)] for menu in specs),
        list(_buttons(view, contents, state)),
    ]
    rows = [row for row in rows if row]
    rows[len(asked) : len(asked)] = button_rows(list(_offer_buttons(view, contents, state)))[
        : _ROWS - len(rows)
    ]
    tone = Tone.WAITING if asked else Tone.PLAIN
    return Card(text.panel_text(view, contents, notes, asked), tone=tone, rows=rows, drawing=view.drawing)


def _menu_specs(view: PanelView, contents: Contents, state: PanelState) -> Iterator[_MenuSpec]:
    if not contents.opened:
        if len(view.controlled) > 1:
            yield _actors(view)
        can_attack = attacks.attack_actions(view.scene) and not view.actor.dead
        found = [_targets(view, state.target)] if can_attack else []
        if preview := contents.preview:
            found += [_weapons(view, preview), _attack_variants(view, preview)]
        yield from (menu for menu in found if menu.items)
    if contents.offers:
        yield _other_actions(contents, state.path.split(".") if contents.opened else [])


def _actors(view: PanelView) -> _MenuSpec:
    chosen = f"{Control.ACTOR}{view.actor.id}"
    spec = _MenuSpec(Control.ACTOR, say("panel-actor-prompt"), say("more-characters"), chosen)
    for actor in view.controlled:
        spec.items[f"{Control.ACTOR}{actor.id}"] = [actor.who, *text.describe_own(view, actor)]
    return spec


def _targets(view: PanelView, chosen: int) -> _MenuSpec:
    spec = _MenuSpec(
        Control.TARGET, say("panel-target-prompt"), say("more-targets"), f"{Control.TARGET}{chosen}"
    )
    for target in attacks.targets_of(view.scene, view.actor):
        spec.items[f"{Control.TARGET}{target.id}"] = [target.who, *text.describe_target(view, target)]
    return spec


def _weapons(view: PanelView, preview: AttackPreview) -> _MenuSpec:
    actor, chosen = view.actor, f"{Control.WEAPON}{attacks.weapon_key(preview.attack.weapon)}"
    with_ammo = [weapon for weapon in actor.carried_weapons if weapon.capacity]
    loaded = {weapon.name: f"{rounds_left(actor, weapon)}/{weapon.capacity}" for weapon in with_ammo}
    spec = _MenuSpec(Control.WEAPON, say("panel-weapon-prompt"), say("more-weapons"), chosen)
    for name in view.scene.system.weapons(actor):
        spec.items[f"{Control.WEAPON}{attacks.weapon_key(id_of(name))}"] = [name, loaded.get(id_of(name))]
    return spec


def _attack_variants(view: PanelView, preview: AttackPreview) -> _MenuSpec:
    chosen = f"{Control.VARIANT}{attacks.variant_key(preview.attack.order)}"
    spec = _MenuSpec(Control.VARIANT, say("panel-way-prompt"), say("more-ways"), chosen)
    for variant, cost in preview.variants:
        value = f"{Control.VARIANT}{attacks.variant_key(variant.order)}"
        action = Term(variant.order.verb.value, variant.order.action)
        spec.items[value] = [action, variant.detail, text.cost_phrase(cost)]
        if not variant.detail:
            spec.hints[value] = view.renderer.help(action)
    return spec


def _other_actions(contents: Contents, path: list[str]) -> _MenuSpec:
    prompt = say("panel-choose-prompt") if path else say("panel-other-prompt")
    spec = _MenuSpec(Control.OTHER, prompt, say("more-choices"))
    for offer in contents.offers:
        *first, last = offer.labels or [offer.alone]
        last = last if offer.final else say("panel-further", label=last)
        value = f"{Control.OTHER}{'.'.join((*path, *offer.path))}"
        spec.items[value] = [*first, last, text.cost_phrase(offer.cost)]
    return spec


def _menu(view: PanelView, state: PanelState, spec: _MenuSpec, page: Page) -> Menu:
    renderer = replace(view.renderer, plain=True)

    def label_of(parts: Sequence[Value]) -> str:
        label = " · ".join(filter(None, map(renderer.say, parts)))
        # A game's terms are in lower case, but a name stays as its owner wrote it.
        return label[:1].upper() + label[1:] if isinstance(parts[0], Term | Phrase) else label

    menu = Menu(
        renderer.say(spec.prompt),
        state.route(Control.MENU, spec.control),
        dict.fromkeys(spec.items, ""),
        chosen=[spec.chosen] if spec.chosen else [],
        hints={value: renderer.say(hint) for value, hint in spec.hints.items()},
        more=renderer.say(spec.more),
        start=page.start if page.menu == spec.control else 0,
    )
    labels = {value: label_of(spec.items[value]) for value in menu.page() if value in spec.items}
    return replace(menu, options={**menu.options, **labels})


def _answer_buttons(
    view: PanelView, state: PanelState, question: Question, *, numbered: bool
) -> list[Button | Menu]:
    """Build the buttons of a question's post, routed so that an answer redraws the panel."""
    prefix = question_prefix(question, view.campaign) if numbered else ""
    own = {}
    for index, choice in enumerate(question.choices):
        posted = route("answer", state.campaign, question.id, choice)
        own[posted] = state.route(Control.ANSWER, f"{question.id}.{index}")
    buttons = question_buttons(question, view.campaign, replace(view.renderer, plain=True), prefix)
    return [replace(button, route=own.get(button.route, button.route)) for button in buttons]


def _offer_buttons(view: PanelView, contents: Contents, state: PanelState) -> Iterator[Button]:
    renderer = replace(view.renderer, plain=True)
    for offer in (offer for offer in contents.offers if offer.button):
        yield Button(renderer.say(offer.labels), state.route(Control.OTHER, ".".join(offer.path)))


def _buttons(view: PanelView, contents: Contents, state: PanelState) -> Iterator[Button]:
    renderer, preview = view.renderer, contents.preview
    if contents.opened:
        yield Button(renderer("button-back"), state.route(Control.OTHER))
        return
    can_attack, step = preview is not None and not preview.objection, preview.step if preview else None
    if preview:
        yield Button(renderer("button-attack"), state.route(Control.ATTACK), can_attack)
    if step:
        label = renderer("button-step", act=Term(step.verb.value, step.action), cell=step.to)
        yield Button(label, state.route(Control.STEP, key_of(step)), not can_attack)
    if stage_of(view.actor) is Stage.ACTING:
        yield Button(renderer("button-end-turn"), state.route(Control.END_TURN), not (can_attack or step))
    if view.may_end_the_fight:
        yield Button(renderer("button-end-fight"), state.route(Control.END_FIGHT))
    elif view.viewer.is_gm and any(
        character.npc and not character.hidden and stage_of(character) is Stage.ACTING
        for character in view.controlled
    ):
        yield Button(renderer("button-play-side"), state.route(Control.PLAY_SIDE))
    if view.missed.more:
        yield Button(renderer("button-missed"), state.route(Control.LOG))
