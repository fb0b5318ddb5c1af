"""/catalogue add and delete."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.services.catalogue.browsing import kinds_of, require_entries
from bot.services.core import Announced, CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Campaign, Kind, Secrecy
from bot.text.cards import CHECKED, Box, Checkbox, Choice, Form, route
from rules.catalogue.describing import typed_example
from rules.catalogue.files import read_catalogue, read_typed_entry
from rules.catalogue.shapes import kind_term
from rules.catalogue.starter import catalogue_with, number_of, starter_of
from rules.core.things.catalogue import CREATURE, ITEM, MAX_ENTRIES, MAX_OTHER_NAMES, CatalogueEntry
from rules.registry import get_game
from rules.text.phrases import Refusal, Secret, say

_NAMES_KEPT = 100  # in the journal, of a large file


def require_can_add(context: CallContext) -> Campaign:
    context.require_gm()
    return context.require_open()


def read_text(text: str, system: str, source: str, own: Sequence[CatalogueEntry]) -> list[CatalogueEntry]:
    """Read a catalogue's file. The game is passed by its id and source, since this may run in a worker."""
    game = get_game(system, source)
    return read_catalogue(game, text, catalogue_with(game, own))


def add_typed(context: CallContext, text: str) -> Reply:
    campaign = require_can_add(context)
    return add(context, campaign.game.key, read_catalogue(campaign.game, text, campaign.catalogue))


def form(context: CallContext, typed_before: Sequence[str] = ()) -> Reply:
    campaign, render = require_can_add(context), context.plain_renderer
    kind, name, price, numbers, secret = typed_before or (ITEM, "", "", "", "")
    kinds = {kind: render.say(kind_term(kind)) for kind in kinds_of(context)}
    fields: list[Box | Choice | Checkbox] = [
        Choice(render("catalogue-form-kind"), kinds, chosen=[kind], required=True),
        Box(render("catalogue-form-name"), name, required=True),
        Box(render("catalogue-form-price"), price, render("catalogue-form-price-hint")),
        Box(render("catalogue-form-numbers"), numbers, _example(context), long=True),
        Checkbox(render("catalogue-form-secret"), secret == CHECKED, render("catalogue-form-secret-hint")),
    ]
    return Reply(form=Form(render("catalogue-form-title"), route("catalogue-form", campaign.id), fields))


def submit(context: CallContext, texts: Sequence[str]) -> Reply:
    campaign = require_can_add(context)
    kind, name, price, numbers, secret = texts
    if (kind := kind or ITEM) not in kinds_of(context):
        raise Refusal("button-outdated")
    given = {"name": name.strip(), "price": price.strip(), "secret": secret}
    return add(
        context, campaign.game.key, read_typed_entry(campaign.game, kind, given, numbers, campaign.catalogue)
    )


def add(context: CallContext, game: str, entries: Sequence[CatalogueEntry]) -> Reply:
    """Add entries, replacing any of the same name. `game` is the key of the game that they were read for."""
    draft = CampaignDraft.of_gm(context)
    if draft.game.key != game:
        raise Refusal("button-outdated")
    own = _without(draft.start, entries) | {
        number_of(entry): _as_own(draft.start, entry) for entry in entries
    }
    if sum(not entry.deleted for entry in own.values()) > MAX_ENTRIES:
        raise Refusal("catalogue-full", limit=MAX_ENTRIES)
    if own == draft.start.catalogue_entries:
        return context.private_reply("nothing-changed")
    draft.update(catalogue_entries=own)
    return _record(draft, "catalogue-added", entries)


def delete(context: CallContext, name: str) -> Reply:
    """Delete the entries of this name. A starter entry stays hidden until one of its name is added."""
    draft = CampaignDraft.of_gm(context)
    entries, starter = require_entries(draft.start.catalogue, name), starter_of(draft.game)
    own = _without(draft.start, entries)
    for entry in entries:
        if any(starter.find(spelling, entry.group) for spelling in entry.names.values()):
            hiding = CatalogueEntry(kind=entry.kind, names=entry.names, secret=entry.secret, deleted=True)
            own[number_of(entry)] = hiding
    numbers = set(map(number_of, entries))
    revelations = {
        number: record for number, record in draft.start.revelations.items() if number not in numbers
    }
    draft.update(catalogue_entries=own, revelations=revelations)
    return _record(draft, "catalogue-deleted", entries)


def _without(campaign: Campaign, entries: Iterable[CatalogueEntry]) -> dict[int, CatalogueEntry]:
    """Return the campaign's own entries, but for those that share a name with one of these."""
    keys_of = campaign.catalogue.keys_of
    keys = {key for entry in entries for key in keys_of(entry)}
    return {
        number: old for number, old in campaign.catalogue_entries.items() if keys.isdisjoint(keys_of(old))
    }


def _as_own(campaign: Campaign, entry: CatalogueEntry) -> CatalogueEntry:
    """Mark an entry as a GM's. If it replaces a starter entry, that one's other names still find it."""
    starter = starter_of(campaign.game)
    old = starter.find(entry.name(""), entry.group)
    if old is None or starter.keys_of(old).isdisjoint(starter.keys_of(entry)):
        return replace(entry, own=True)
    also = [name for name in dict.fromkeys((*entry.also, *old.spellings)) if name not in entry.names.values()]
    return replace(entry, own=True, also=tuple(also[:MAX_OTHER_NAMES]), id=entry.id or old.id)


def _record(draft: CampaignDraft, key: str, entries: Sequence[CatalogueEntry]) -> Reply:
    """Journal a change. Players are told nothing of creatures and secret things, not even their number."""
    for_gm = [entry for entry in entries if entry.secret or entry.kind == CREATURE]
    for_all = [entry for entry in entries if not (entry.secret or entry.kind == CREATURE)]
    for group in filter(None, (for_all, for_gm)):
        names = tuple(entry.name(draft.start.language) for entry in group[:_NAMES_KEPT])
        line = say(key, names=names, count=len(group), secret=group is for_gm)
        draft.scene.events.append(Announced(line) if group is for_all else Secret(Announced(line)))
        if for_all and group is for_gm:
            draft.scene.note(line)
    return record(draft, Kind.GM, secrecy=Secrecy.OPEN if for_all else Secrecy.HIDDEN)


def _example(context: CallContext) -> str:
    campaign = context.require_campaign()
    return typed_example(campaign.game, starter_of(campaign.game), context.caller.language)
