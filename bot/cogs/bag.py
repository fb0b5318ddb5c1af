from bot.cogs.base import Cog


class BagCog(Cog):
    pass
