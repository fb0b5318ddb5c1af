from bot.cogs.base import Cog


class TableCog(Cog):
    pass
