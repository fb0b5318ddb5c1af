from bot.cogs.base import Cog


class ChronicleCog(Cog):
    pass
