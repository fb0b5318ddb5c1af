"""What belongs to a server rather than to a campaign."""

import sqlalchemy as sa

from bot.storage.model.records import Campaign
from bot.storage.queries.statements import Queries
from bot.storage.schema import IS_ACTIVE, campaigns, guilds, macros
from rules.text.names import fold


class Servers(Queries):
    def creator_role(self, guild: int) -> int | None:
        query = sa.select(guilds.c.creator_role_id).where(guilds.c.id == guild)
        role: int | None = self.connection.scalar(query)
        return role

    def set_creator_role(self, guild: int, role: int | None) -> None:
        self.upsert(guilds, [{"id": guild, "creator_role_id": role}])

    def closed_campaigns(self, guild: int) -> list[tuple[int, str, list[int]]]:
        """Return the id, name and GMs of each, newest first."""
        query = (
            sa.select(campaigns.c.id, campaigns.c.name, campaigns.c.gms)
            .where(campaigns.c.guild_id == guild, campaigns.c.closed, IS_ACTIVE)
            .order_by(campaigns.c.id.desc())
        )
        return [(row.id, row.name, row.gms) for row in self.connection.execute(query)]

    def macros(self, guild: int, user: int, campaign: Campaign | None = None) -> dict[str, str]:
        """Return dice by name: the user's own macros, and those that were imported with the campaign."""
        query = macros.select().where(macros.c.guild_id == guild, macros.c.user_id == user)
        own = {row.name: row.dice for row in self.connection.execute(query.order_by(macros.c.name_key))}
        imported = campaign.macros[user].dice if campaign and user in campaign.macros else {}
        taken = set(map(fold, own))
        return own | {name: dice for name, dice in imported.items() if fold(name) not in taken}

    def set_macro(self, guild: int, user: int, name: str, dice: str | None) -> None:
        key = {"guild_id": guild, "user_id": user, "name_key": fold(name)}
        if dice is None:
            self.delete(macros, [key])
        else:
            self.upsert(macros, [{**key, "name": name, "dice": dice}])
