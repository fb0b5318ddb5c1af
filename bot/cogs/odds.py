from bot.cogs.base import Cog


class OddsCog(Cog):
    pass
