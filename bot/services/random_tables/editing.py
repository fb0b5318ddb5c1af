"""/table add and delete, and finding a table by its name."""

from hashlib import blake2b

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.random_tables import MOST_TABLES, StoredTable, from_file, rows_file
from bot.storage.model.records import Campaign, Kind
from bot.text.cards import Box, Form, discord_length, route
from rules.random_tables.model import MAX_TABLE_NAME_LENGTH, RandomTable, find_cycle
from rules.random_tables.reading import ParsedTable
from rules.text.markdown import one_line
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Refusal, say

_BOX_LENGTH = 4000


def find_table(campaign: Campaign, name: str) -> StoredTable | None:
    return next((stored for stored in campaign.tables.values() if fold(stored.name) == fold(name)), None)


def require_table(campaign: Campaign, name: str) -> StoredTable:
    if stored := find_table(campaign, name):
        return stored
    if not campaign.tables:
        raise Refusal("no-random-tables")
    names = {fold(other.name): other.name for other in campaign.tables.values()}
    raise unknown_name_refusal("random-table", name, names)


def load(context: CallContext, stored: StoredTable) -> RandomTable:
    data = context.store.files.read(context.require_campaign().id, stored.digest)
    if (table := from_file(stored, data)) is None:
        raise Refusal("random-table-damaged", name=stored.name)
    return table


def require_can_add(context: CallContext, name: str) -> tuple[Campaign, str]:
    """Return the campaign and the tidied name, or refuse. Call it before the GM types any rows."""
    context.require_gm()
    campaign, name = context.require_open(), one_line(name)
    if not fold(name) or discord_length(name) > MAX_TABLE_NAME_LENGTH:
        raise Refusal("name-length", limit=MAX_TABLE_NAME_LENGTH)
    if "[" in name or "]" in name:
        raise Refusal("random-table-name-brackets")
    if len(campaign.tables) >= MOST_TABLES and not find_table(campaign, name):
        raise Refusal("too-many-random-tables", limit=MOST_TABLES)
    return campaign, name


def form(context: CallContext, name: str, typed_before: str = "") -> Reply:
    """Open the form for a table's rows, filled with its present ones if they fit."""
    campaign, name = require_can_add(context, name)
    stored, render = find_table(campaign, name), context.plain_renderer
    text = typed_before or (load(context, stored).as_text() if stored else "")
    box = Box(
        render("random-table-form-rows"),
        text if discord_length(text) <= _BOX_LENGTH else "",
        render("random-table-form-hint"),
        long=True,
        required=True,
    )
    return Reply(form=Form(name, route("table", campaign.id, name), [box]))


def add(context: CallContext, name: str, read: ParsedTable) -> Reply:
    """Add a table, replacing any of the same name."""
    campaign, name = require_can_add(context, name)
    table, leads_to = read.table, read.table.leads_to
    links = {fold(other.name): other.leads_to for other in campaign.tables.values()} | {fold(name): leads_to}
    if circle := find_cycle(name, links):
        raise Refusal("random-table-circle", path=" → ".join(circle))
    if len(leads_to) > MOST_TABLES:
        raise Refusal("too-many-random-tables", limit=MOST_TABLES)

    draft = CampaignDraft(context)
    digest = context.transaction.files.save(campaign.id, rows_file(table))
    stored = StoredTable(name=name, dice=table.dice, rows=len(table.rows), digest=digest, leads_to=leads_to)
    others = _without(campaign, name)
    draft.update(tables={**others, _number(name): stored})
    replaced = len(others) < len(campaign.tables)
    draft.announce("random-table-added", name=name, dice=table.dice, rows=stored.rows, replaced=replaced)
    for remark in read.remarks:
        draft.scene.note(remark)
    if absent := tuple(linked for linked in leads_to if fold(linked) not in links):
        draft.scene.note(say("random-table-leads-nowhere", names=absent))
    return record(draft, Kind.GM)


def delete(context: CallContext, name: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    name = require_table(draft.start, name).name
    others = _without(draft.start, name)
    draft.update(tables=others)
    draft.announce("random-table-deleted", name=name)
    if users := tuple(other.name for other in others.values() if fold(name) in map(fold, other.leads_to)):
        draft.scene.note(say("random-table-still-named", names=users))
    return record(draft, Kind.GM)


def _without(campaign: Campaign, name: str) -> dict[int, StoredTable]:
    return {number: stored for number, stored in campaign.tables.items() if fold(stored.name) != fold(name)}


def _number(name: str) -> int:
    """Derive a table's number from its name, so that undo sees when two entries are about the same table."""
    return 1 + int.from_bytes(blake2b(fold(name).encode(), digest_size=6).digest())
