from bot.cogs.base import Cog


class MapCog(Cog):
    pass
