"""The message of /sheet build."""

from typing import Any

from bot.storage.model.drafts import SheetDraft
from bot.text.cards import Button, Card, Menu, paginate
from bot.views.building import OVERVIEW, BuilderView, Position, Rows, capitalised
from rules.core.things.belongings import money_name
from rules.core.things.catalogue import KIT, CatalogueEntry
from rules.creation.building import CharacterBuilder
from rules.engine.inventory.lots import lots_of
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import say


def new_character_card(
    view: BuilderView, builder: CharacterBuilder[Any], draft: SheetDraft, position: Position
) -> Card:
    """Show one page of a draft, or refuse if its character cannot be played."""
    renderer, plain = view.renderer, view.plain
    character, page = builder.character(draft.name, draft.chosen), view.page_at(position)
    lines, rows = view.content(page, position) if page else _overview(view, builder, character, position)
    title = capitalised(renderer, page.title if page else say("builder-overview"))
    present = page.id if page else OVERVIEW
    buttons = [
        Button(plain("builder-rename"), view.route("rename")),
        Button(plain("builder-random"), view.route("random", present)),
        Button(plain("builder-done"), view.route("done"), prominent=True),
    ]
    tabs = view.tabs(present, {OVERVIEW: plain("builder-overview")})
    return Card(
        "\n".join(paginate([*lines, "", *_outcome(view, builder, draft, character, in_full=bool(page))])[0]),
        title=f"{renderer.say(draft.name)} · {title}",
        footer=plain("builder-footer", again=max(0, draft.rolls - 1)),
        rows=[*rows, *([tabs] if tabs else []), buttons],
    )


def _overview(
    view: BuilderView, builder: CharacterBuilder[Any], character: Any, position: Position
) -> tuple[list[str], Rows]:
    renderer, kit = view.renderer, builder.kit
    things = [
        say("builder-thing", name=lot.name, count=lot.count) for lot in lots_of(builder.system, character)
    ]
    if character.money:
        things.append(say("builder-money", name=money_name(builder.settings), amount=character.money))
    lines = [
        *(
            [renderer("builder-kit", name=kit.name(renderer.language), about=_about(kit, renderer.language))]
            if kit
            else []
        ),
        *map(view.short_line, view.pages),
        *([renderer("builder-things", things=tuple(things))] if things else []),
    ]
    if not (kits := {entry.name(builder.language): entry for entry in builder.catalogue.of_group(KIT)}):
        return lines, []
    menu = Menu(
        view.plain("builder-other-kit"),
        view.route("kit"),
        {name: entry.name(renderer.language) for name, entry in kits.items()},
        hints={name: _about(entry, renderer.language) for name, entry in kits.items()},
        more=view.plain("builder-more"),
        start=position.start,
    )
    return lines, [[menu]]


def _about(kit: CatalogueEntry, language: str) -> str:
    return kit.about.get(language) or next(iter(kit.about.values()), "")


def _outcome(
    view: BuilderView, builder: CharacterBuilder[Any], draft: SheetDraft, character: Any, *, in_full: bool
) -> list[str]:
    """Show the numbers that follow from the choices, and anything that the saved sheet would warn of."""
    game, settings = builder.system, builder.settings
    creation = game.creation(settings, draft.chosen)
    lines = [
        say("builder-health", health=game.health(character, settings).counting_down().maximum),
        *creation.summary(character),
        *(creation.details(character) if in_full else ()),
        *(say("builder-warning", warning=warning) for warning in sheet_warnings(game, character, settings)),
    ]
    return [view.renderer.say(line) for line in lines]
