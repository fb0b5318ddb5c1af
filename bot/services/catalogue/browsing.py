"""/catalogue list and show, and their suggestions."""

from bot.secrecy.catalogue import known_catalogue
from bot.services.autocomplete.choices import MAX_CHOICES, Suggestions, TypedOptions, suggest_terms
from bot.services.core import CallContext, Reply
from bot.text.cards import Button, Card, clip, paginate, route
from rules.catalogue.describing import describe_entry, summarise_entry
from rules.catalogue.shapes import kind_term
from rules.core.things.catalogue import CREATURE, KIT, THING, Catalogue, CatalogueEntry
from rules.text.names import fold, shorten_input, unknown_name_refusal

_PAGE_LINES = 30
_LONGEST_SEARCH = 40  # it must fit in a button's route


def kinds_of(context: CallContext) -> list[str]:
    return [*context.require_campaign().game.thing_kinds, *([CREATURE] if context.is_gm else []), KIT]


def list_entries(
    context: CallContext, kind: str | None, search: str | None, page: int | None = None
) -> Reply:
    """List a page of the entries that the caller may know. A button gives `page`."""
    campaign, renderer = context.require_campaign(), context.renderer
    order = [*campaign.game.thing_kinds, CREATURE, KIT]
    kind = kind and campaign.game.glossary.resolve("entry_kind", kind, order)
    search = clip((search or "").strip(), _LONGEST_SEARCH).removesuffix("…")
    found = [
        entry for entry in known_catalogue(context.viewer).search(search) if not kind or entry.kind == kind
    ]
    if not found:
        return context.private_reply("catalogue-nothing", gm=context.is_gm)
    ranks = {name: rank for rank, name in enumerate(order)}
    found.sort(key=lambda entry: (ranks.get(entry.kind, 0), entry.name(renderer.language).casefold()))
    last = (len(found) - 1) // _PAGE_LINES
    shown = min(page or 0, last)
    entries = found[shown * _PAGE_LINES : (shown + 1) * _PAGE_LINES]
    lines = [renderer.say(summarise_entry(entry, renderer.language)) for entry in entries]
    buttons = [
        Button(renderer(label), route("catalogue", campaign.id, number, kind or "", search))
        for label, number in (("catalogue-button-back", shown - 1), ("button-further", shown + 1))
        if 0 <= number <= last
    ]
    heading = renderer("catalogue-found", count=len(found), page=shown + 1, pages=last + 1)
    card = Card("\n".join([heading, *lines]), rows=[buttons] if buttons else [])
    return Reply(private=[card], in_place=page is not None)


def show(context: CallContext, name: str) -> Reply:
    """Show each entry of this name: a thing, a creature and a kit may share one."""
    campaign, renderer, catalogue = (
        context.require_campaign(),
        context.renderer,
        known_catalogue(context.viewer),
    )
    cards = []
    for entry in require_entries(catalogue, name):
        lines = describe_entry(campaign.game, catalogue, entry, renderer.language, campaign.settings)
        cards.append(Card("\n".join(paginate(map(renderer.say, lines))[0])))
    return Reply(private=cards)


def require_entries(catalogue: Catalogue, name: str) -> list[CatalogueEntry]:
    if found := [entry for group in (THING, CREATURE, KIT) if (entry := catalogue.find(name, group))]:
        return found
    names = {fold(spelling): spelling for entry in catalogue.entries for spelling in entry.spellings}
    raise unknown_name_refusal("catalogue_entry", shorten_input(name), names)


def names(context: CallContext, typing: TypedOptions) -> Suggestions:
    found, renderer = (
        known_catalogue(context.viewer).search(typing.text)[:MAX_CHOICES],
        context.plain_renderer,
    )
    return [
        (f"{name} · {renderer.say(kind_term(entry.kind))}", name)
        for entry in found
        for name in [entry.name(renderer.language)]
    ]


def kinds(context: CallContext, typing: TypedOptions) -> Suggestions:
    return suggest_terms(context, typing, "entry_kind", kinds_of(context))
