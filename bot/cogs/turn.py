from bot.cogs.base import Cog


class TurnCog(Cog):
    pass
