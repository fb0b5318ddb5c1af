"""What belongs to a server rather than to a campaign."""

import sqlalchemy as sa

from bot.storage.model.records import Campaign
from bot.storage.queries.statements import delete, upsert
from bot.storage.schema import campaigns, guilds, macros
from rules.text.names import fold


def creator_role(connection: sa.Connection, guild: int) -> int | None:
    role: int | None = connection.scalar(sa.select(guilds.c.creator_role_id).where(guilds.c.id == guild))
    return role


def keep_creator_role(connection: sa.Connection, guild: int, role: int | None) -> None:
    upsert(connection, guilds, [{"id": guild, "creator_role_id": role}])


def closed_campaigns(connection: sa.Connection, guild: int) -> list[tuple[int, str, list[int]]]:
    """The id, name and GMs of each, newest first."""
    columns = (campaigns.c.id, campaigns.c.name, campaigns.c.gms)
    query = sa.select(*columns).where(campaigns.c.guild_id == guild, campaigns.c.closed)
    return [(row.id, row.name, row.gms) for row in connection.execute(query.order_by(campaigns.c.id.desc()))]


def macros_of(connection: sa.Connection, guild: int, user: int) -> dict[str, str]:
    """Dice by name."""
    query = macros.select().where(macros.c.guild_id == guild, macros.c.user_id == user)
    return {row.name: row.dice for row in connection.execute(query.order_by(macros.c.name_key))}


def usable_macros(
    connection: sa.Connection, guild: int, user: int, campaign: Campaign | None
) -> dict[str, str]:
    """Their own, and those that an import brought to this campaign."""
    own = macros_of(connection, guild, user)
    brought, taken = campaign and campaign.macros.get(user), set(map(fold, own))
    return own | {
        name: dice for name, dice in (brought.dice if brought else {}).items() if fold(name) not in taken
    }


def keep_macro(connection: sa.Connection, guild: int, user: int, name: str, dice: str | None) -> None:
    key = {"guild_id": guild, "user_id": user, "name_key": fold(name)}
    if dice is None:
        delete(connection, macros, [key])
    else:
        upsert(connection, macros, [{**key, "name": name, "dice": dice}])
