"""/table roll, list and show."""

from functools import cache

from bot.services.autocomplete.choices import Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.random_tables.editing import find_table, load, require_table
from bot.storage.model.random_tables import StoredTable
from bot.storage.model.records import Kind, Secrecy
from bot.text.cards import Card, natural_sort_key, paginate
from rules.random_tables.model import RandomTable
from rules.random_tables.rolling import roll_table
from rules.text.phrases import Refusal


def roll(context: CallContext, name: str, modifier: int, secrecy: Secrecy, faces: str | None) -> Reply:
    draft = CampaignDraft(context)

    @cache
    def find(name: str) -> RandomTable | None:
        found = find_table(draft.start, name)
        return use(found) if found else None

    def use(stored: StoredTable) -> RandomTable:
        draft.show("table", next(number for number, other in draft.start.tables.items() if other is stored))
        return load(context, stored)

    stored = require_table(context.seen_campaign(), name)
    draft.scene.dice_state.hidden = secrecy is not Secrecy.OPEN
    draft.supply_faces(faces, bare="roll")
    draft.scene.tell(*roll_table(draft.scene.dice(), stored.name, use(stored), modifier, find))
    return record(draft, Kind.ROLL, secrecy=secrecy)


def list_all(context: CallContext) -> Reply:
    title = context.renderer("random-tables-title")
    if not (lines := [_summary(context, stored) for stored in _in_order(context)]):
        raise Refusal("no-random-tables")
    return Reply(private=[Card("\n".join(page), title=title) for page in paginate(lines)])


def show(context: CallContext, name: str) -> Reply:
    """Show a table. One too long for a message is also attached as a file that `/table add` reads."""
    stored, say = require_table(context.require_gm(), name), context.renderer
    table = load(context, stored)
    rows = [say("random-table-row", numbers=row.numbers, text=row.text) for row in table.rows]
    first, *further = paginate([_summary(context, stored), *rows])
    if not further:
        return Reply(private=[Card("\n".join(first))])
    text = "\n".join([*first, say("random-table-rest-in-file")])
    return Reply(private=[Card(text, files={"table.txt": table.as_text().encode()})])


def names(context: CallContext, typing: TypedOptions) -> Suggestions:
    return suggest_matching(context, typing.text, [stored.name for stored in _in_order(context)])


def _in_order(context: CallContext) -> list[StoredTable]:
    tables = context.seen_campaign().tables.values()
    return sorted(tables, key=lambda stored: natural_sort_key(stored.name))


def _summary(context: CallContext, stored: StoredTable) -> str:
    return context.renderer("random-table-summary", name=stored.name, dice=stored.dice, rows=stored.rows)
